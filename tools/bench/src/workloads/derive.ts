import { assert, type Field, unwrap } from "@pj/base";
import { DataEngine } from "@pj/datastore";
import { createBuiltIn, DerivedEngine, type NodeInfo } from "@pj/derived";
import { makeSignal, makeTimes } from "../signals.js";
import { race, type Side } from "../timing.js";
import type { Workload } from "../workload.js";

const ROWS = 1_000_000;
const LATE_ROWS = 200;

/** An engine with a topic for each signal. */
function store(times: BigInt64Array, signals: readonly Float64Array[]): { engine: DataEngine; inputs: Field[] } {
  const engine = new DataEngine();
  const writer = engine.createWriter();
  const dataset = unwrap(engine.createDataset({ name: "bench" }));
  const inputs = signals.map((values, index) => {
    const field = unwrap(writer.registerScalarSeries(dataset, `signal${index}`));
    unwrap(writer.appendColumns(field.topic, times, [{ field, values }]));
    return field;
  });
  unwrap(engine.commitChunks(writer.flushAll()));
  return { engine, inputs };
}

function derive(derived: DerivedEngine, name: string, inputs: readonly Field[], parameters: number[] = []): NodeInfo {
  const node = unwrap(derived.addMimoTransform(inputs, unwrap(createBuiltIn(name, parameters)), { name }));
  derived.scheduleAll();
  return node;
}

/** What a plain loop gives. */
interface Columns {
  readonly times: BigInt64Array;
  readonly values: readonly Float64Array[];
}

/** Races a built-in, from stored inputs to a committed topic, against a plain loop, which also checks it. */
function raceBuiltIn(
  name: string,
  inputCount: number,
  loop: (input: Columns) => Columns,
): ReturnType<Workload["measure"]> {
  const input = { times: makeTimes(ROWS), values: Array.from({ length: inputCount }, (_, c) => makeSignal(ROWS, c)) };
  const { engine, inputs } = store(input.times, input.values);
  const derived = new DerivedEngine(engine);
  const expected = loop(input);
  const check = ({ times, values }: Columns): void => {
    assert(
      times.length === expected.times.length && times.every((time, i) => time === expected.times[i]),
      "times match",
    );
    const isClose = (column: Float64Array, c: number): boolean =>
      column.every((value, i) => Math.abs(value - expected.values[c]![i]!) < 1e-6);
    assert(values.every(isClose), "values match");
  };
  const ours: Side<NodeInfo> = {
    run: () => derive(derived, name, inputs),
    check({ id, outputs }) {
      const series = outputs.map((field) => unwrap(engine.createReader().series(field)));
      check({ times: series[0]!.readTimes(), values: series.map((one) => one.readDoubles()) });
      unwrap(derived.removeNode(id));
    },
  };
  return race(ROWS, ours, { run: () => loop(input), check });
}

function plainDerivative({ times, values }: Columns): Columns {
  const signal = values[0]!;
  const stamps = new BigInt64Array(times.length - 1);
  const slopes = new Float64Array(stamps.length);
  for (let i = 1; i < times.length; i++) {
    stamps[i - 1] = times[i]!;
    slopes[i - 1] = (signal[i]! - signal[i - 1]!) / (Number(times[i]! - times[i - 1]!) * 1e-9);
  }
  return { times: stamps, values: [slopes] };
}

function plainAngles({ times, values: [ws, xs, ys, zs] }: Columns): Columns {
  const roll = new Float64Array(times.length);
  const pitch = new Float64Array(times.length);
  const yaw = new Float64Array(times.length);
  for (let i = 0; i < times.length; i++) {
    const norm = Math.sqrt(ws![i]! ** 2 + xs![i]! ** 2 + ys![i]! ** 2 + zs![i]! ** 2);
    const w = ws![i]! / norm;
    const x = xs![i]! / norm;
    const y = ys![i]! / norm;
    const z = zs![i]! / norm;
    roll[i] = Math.atan2(2 * (w * x + y * z), 1 - 2 * (x * x + y * y));
    pitch[i] = Math.asin(Math.max(-1, Math.min(1, 2 * (w * y - z * x))));
    yaw[i] = Math.atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z));
  }
  return { times: times.slice(), values: [roll, pitch, yaw] };
}

/** Commits rows 1 s behind the newest, one at a time, under a derivative with so much history. */
function lateRows(historyRows: number): Side<void> {
  const times = makeTimes(historyRows);
  const { engine, inputs } = store(times, [makeSignal(historyRows, 0)]);
  const [writer, derived] = [engine.createWriter(), new DerivedEngine(engine)];
  const slope = derive(derived, "derivative", inputs).outputs[0]!;
  let lateCount = 0;
  const lateTime = (): bigint => times.at(-1001)! + BigInt(lateCount);
  return {
    run() {
      for (let i = 0; i < LATE_ROWS; i++) {
        lateCount++;
        unwrap(writer.appendRow(inputs[0]!.topic, lateTime(), inputs, [lateCount]));
        unwrap(engine.commitChunks(writer.flushAll()));
        derived.scheduleAll();
      }
    },
    check() {
      const series = unwrap(engine.createReader().series(slope));
      assert(series.size === historyRows - 1 + lateCount, "each late row gives a slope");
      assert(
        Math.abs(Number(series.sampleAtOrBeforeTime(lateTime())?.value) - 1e9) < 1,
        "the slope is 1 per nanosecond",
      );
    },
  };
}

/** The derivative of one series. */
export const deriveSiso: Workload = {
  name: "derive_siso",
  kind: "speed",
  unit: "ns/row",
  target: 1.3,
  measure: () => raceBuiltIn("derivative", 1, plainDerivative),
};

/** A quaternion, whose parts are four topics, as angles. */
export const deriveMimo: Workload = {
  name: "derive_mimo",
  kind: "speed",
  unit: "ns/row",
  target: 0.8,
  measure: () => raceBuiltIn("quat_to_rpy", 4, plainAngles),
};

/** What a late row costs after a long history, against a short one. */
export const growLateDerive: Workload = {
  name: "grow_late_derive",
  kind: "growth",
  unit: "ns/late row",
  target: 2,
  measure: () => race(LATE_ROWS, lateRows(10_000_000), lateRows(100_000)),
};

/** A moving median of 2M rows, with a window of 1M against one of 1,000. */
export const growMedian: Workload = {
  name: "grow_median",
  kind: "growth",
  unit: "ns/row",
  target: 3,
  measure() {
    const values = makeSignal(2 * ROWS, 0);
    const { engine, inputs } = store(makeTimes(values.length), [values]);
    const derived = new DerivedEngine(engine);
    const [hard, easy] = [1_000_000, 1000].map((size): Side<NodeInfo> => {
      const expected = [values.length, 1_234_567].map((end) => {
        const sorted = values.subarray(end - size, end).toSorted();
        return { row: end - 1, median: sorted[size / 2 - 1]! / 2 + sorted[size / 2]! / 2 };
      });
      return {
        run: () => derive(derived, "moving_median", inputs, [size]),
        check({ id, outputs }) {
          const series = unwrap(engine.createReader().series(outputs[0]!));
          for (const { row, median } of expected) assert(series.sampleAt(row)?.value === median, "it is the median");
          unwrap(derived.removeNode(id));
        },
      };
    });
    return race(values.length, hard!, easy!);
  },
};

/** A fourth-order Butterworth low-pass at 1 kHz, as two biquads that start settled. */
function plainLowPass(values: Float64Array, hz: number): Float64Array {
  const k = Math.tan((Math.PI * hz) / 1000);
  return [1, 3].reduce((input, pole) => {
    const damping = 2 * Math.sin((pole * Math.PI) / 8);
    const [a0, a1, a2] = [1 + damping * k + k * k, 2 * (k * k - 1), 1 - damping * k + k * k];
    let [x1, x2, y1, y2] = [input[0]!, input[0]!, input[0]!, input[0]!];
    return input.map((x) => {
      [x1, x2, y1, y2] = [x, x1, (k * k * (x + 2 * x1 + x2) - a1 * y1 - a2 * y2) / a0, y1];
      return y1;
    });
  }, values);
}

/** A fourth-order filter against the derivative, each from a stored input to a committed topic. */
export const growFilter: Workload = {
  name: "grow_filter",
  kind: "growth",
  unit: "ns/row",
  target: 3,
  measure() {
    const input = { times: makeTimes(ROWS), values: [makeSignal(ROWS, 0)] };
    const { engine, inputs } = store(input.times, input.values);
    const derived = new DerivedEngine(engine);
    const side = (name: string, parameters: number[], expected: Float64Array): Side<NodeInfo> => ({
      run: () => derive(derived, name, inputs, parameters),
      check({ id, outputs }) {
        const values = unwrap(engine.createReader().series(outputs[0]!)).readDoubles();
        assert(
          expected.every((value, i) => Math.abs(value - values[i]!) < 1e-6),
          "values match",
        );
        unwrap(derived.removeNode(id));
      },
    });
    const filter = side("butter_low", [50, 4], plainLowPass(input.values[0]!, 50));
    return race(ROWS, filter, side("derivative", [], plainDerivative(input).values[0]!));
  },
};
