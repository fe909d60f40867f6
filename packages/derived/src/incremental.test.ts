import { type Transform, unwrap } from "@pj/base";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { type Row, runRows } from "../test/run-transform.js";
import { slowJoin, slowUnion } from "../test/slow-join.js";
import { createWorkbench } from "../test/workbench.js";
import { BUILT_INS, createBuiltIn, fromStreamProcessor, planDefinitions } from "./index.js";

// With a checkpoint every few rows, short histories cross many of them.
vi.mock(import("./graph/limits.js"), async (original) => ({
  ...(await original()),
  CHECKPOINT_ROWS: 3,
  RECENT_CHECKPOINTS: 2,
  PREVIEW_ROWS: 5,
}));

const TICK = 250_000_000n;

const commits = fc.array(
  fc.record({
    rows: fc.array(
      fc.record({
        input: fc.nat(3),
        step: fc.nat(2),
        late: fc.oneof(fc.constant(0), fc.nat(3), fc.nat(30)),
        value: fc.integer({ min: -9, max: 9 }),
      }),
      { maxLength: 9 },
    ),
    window: fc.option(fc.nat(12), { freq: 2 }),
    schedules: fc.boolean(),
  }),
  { maxLength: 12, size: "max" },
);

/** Plays commits into inputs `in0`, `in1`, …, and gives what each accepted, sorted, and the last floor. */
function play(bench, fields, history, evicts = true) {
  const accepted: Row[][] = fields.map(() => []);
  let [clock, floor] = [0n, -1000n * TICK];
  for (const { rows, window, schedules } of history) {
    for (const { input, step, late, value } of rows) {
      const row: Row = [(clock += BigInt(step) * TICK) - BigInt(late) * TICK, value];
      bench.derived.onSourceCommitted(bench.write(fields[input % fields.length], [row]));
      if (row[0] >= floor) accepted[input % fields.length]!.push(row);
    }
    if (schedules) bench.derived.scheduleAll();
    const cutoff = window === null ? floor : clock - BigInt(window) * TICK;
    if (evicts && cutoff > floor) unwrap(bench.engine.evictBefore((floor = cutoff)));
  }
  bench.derived.scheduleAll();
  expect(
    bench.derived
      .listNodes()
      .map(({ failure }) => failure)
      .filter(Boolean),
  ).toEqual([]);
  return { floor, sorted: accepted.map((rows) => rows.toSorted((a, b) => Number(a[0] - b[0]))) };
}

/** Random inputs often have no time in common, which loses nothing. */
const losses = (bench) => bench.warnings().filter(([code]) => code !== "no-overlap");

function expectOneBatch(create: () => Transform, inputCount, join, history, evicts = true) {
  const bench = createWorkbench();
  const fields = Array.from({ length: inputCount }, (_, i) => bench.field(`in${i}`));
  const { outputs } = unwrap(bench.derived.addMimoTransform(fields, create(), { name: "out", join }));
  const { floor, sorted } = play(bench, fields, history, evicts);
  const expected = runRows(create(), slowJoin(sorted, join)).rows.toSorted((a, b) => Number(a[0] - b[0]));
  outputs.forEach(({ path }, i) => {
    const stored = bench.read(`out/${path}`).filter(([time]) => time >= floor);
    expect(stored).toEqual(expected.filter(([time]) => time >= floor).map((row) => [row[0], row[i + 1]]));
  });
  expect(losses(bench)).toEqual([]);
}

/** Every earlier row shows in each output, so no wrong rewind goes unseen. */
function checksum(canSave = true): Transform {
  let sum = 0;
  const saveState = () => {
    const saved = sum;
    return () => void (sum = saved);
  };
  return {
    outputs: [{ path: "value", type: "float64" }],
    reset: () => void (sum = 0),
    process: (time, values, output) =>
      output.emit(time, [(sum = values.reduce<number>((all, value) => (all * 3 + Number(value)) % 1009, sum))]),
    saveState: canSave ? saveState : undefined,
  };
}

const gaps = fc.constantFrom(undefined, 0n, 2n * TICK);
const MODES = ["exact", "previous", "nearest", "linear"] as const;

const NEED_RATE = /butter|notch|resample/;

test.each(BUILT_INS.filter(({ name }) => !NEED_RATE.test(name)))(
  "$name equals one batch run, however rows are split, late and evicted",
  ({ name, inputCount }) => {
    const parameters =
      name === "scale"
        ? fc.constantFrom([2], [2, 1, 0.5], [2, 1, -0.5])
        : fc.constant(/moving|low|count/.test(name) ? [3] : []);
    const property = fc.property(commits, parameters, (history, given) => {
      expectOneBatch(() => unwrap(createBuiltIn(name, given)), inputCount, { mode: "previous" }, history);
    });
    fc.assert(property);
  },
);

test.each(MODES)("the %s join equals one batch run, however rows are split, late and evicted", (mode) => {
  const property = fc.property(commits, gaps, fc.constantFrom(2, 3), (history, maxGapNs, inputCount) => {
    expectOneBatch(checksum, inputCount, { mode, maxGapNs }, history);
  });
  fc.assert(property);
});

test.each([true, false])(
  "a call has a row at each sample of each input not in previous(); saves state: %s",
  (canSave) => {
    const roles = fc.array(fc.boolean(), { minLength: 2, maxLength: 4 }).filter((leads) => leads.includes(true));
    const property = fc.property(commits, roles, (history, leads) => {
      const bench = createWorkbench();
      const fields = leads.map((_, i) => bench.field(`in${i}`));
      const args = leads.map((isLead, i) => (isLead ? `{in${i}}` : `previous({in${i}})`));
      const sum = { name: "sum", inputCount: leads.length, create: () => checksum(canSave) };
      unwrap(bench.derived.define(unwrap(planDefinitions([`out = sum(${args.join()})`], [sum])), bench.resolve));
      const { floor, sorted } = play(bench, fields, history, canSave);
      const expected = runRows(checksum(), slowUnion(sorted, leads)).rows;
      expect(bench.read("out").filter(([time]) => time >= floor)).toEqual(expected.filter(([time]) => time >= floor));
      expect(losses(bench)).toEqual([]);
    });
    fc.assert(property);
  },
);

test("a formula inside a call has a row at each sample of each input, in whatever order they are named", () => {
  const property = fc.property(commits, fc.boolean(), (history, isSwapped) => {
    const bench = createWorkbench();
    const fields = [0, 1, 2].map((i) => bench.field(`in${i}`));
    const terms = ["{in0}", "100 * {in1}", "10000 * previous({in2})"];
    bench.define(`out = integral(${(isSwapped ? terms.toReversed() : terms).join(" + ")})`);
    const { floor, sorted } = play(bench, fields, history);
    const sums = slowUnion(sorted, [true, true, false]).map(([time, a, b, c]): Row => [
      time,
      Number(a) + 100 * Number(b) + 10000 * Number(c),
    ]);
    const expected = runRows(unwrap(createBuiltIn("integral")), sums).rows;
    expect(bench.read("out").filter(([time]) => time >= floor)).toEqual(expected.filter(([time]) => time >= floor));
  });
  fc.assert(property);
});

test("a transform that cannot save its state equals one batch run while nothing is evicted", () => {
  const property = fc.property(
    commits,
    fc.constantFrom(...MODES),
    fc.constantFrom(1, 2),
    (history, mode, inputCount) => {
      expectOneBatch(() => checksum(false), inputCount, { mode }, history, false);
    },
  );
  fc.assert(property);
});

test("a stream processor that gives any number of samples, out of order, equals one batch run", () => {
  const scatter = () =>
    fromStreamProcessor({
      reset() {},
      saveState: () => () => undefined,
      push: ({ time, value }) =>
        [-2, 3].slice(0, Math.abs(Number(value)) % 3).map((ticks) => ({ time: time + BigInt(ticks) * TICK, value })),
    });
  fc.assert(fc.property(commits, (history) => expectOneBatch(scatter, 1, { mode: "exact" }, history)));
});

test.each([
  "integral({step} + moving_average(derivative({in1}), 2))",
  "butter_low({in0}, 0.02, 3)",
  "butter_high({step}, 0.02, 4)",
  "integral(notch({in0}, 0.02, 2))",
  "resample({in0}, 3)",
  "integral(resample({step}, 4))",
  "integral({in0} - linear({in1}))",
  "{in0} - linear(resample({in1}, 1.5))",
  "integral({in0} - nearest({in1}))",
  "integral({in0} - within({in1}, 0.5))",
  "integral(where({in0}, {step} > 0))",
  "bits({in0}, 1, 3) + bit(previous({in1}), 2)",
])("%s equals one batch run, however rows are split, late and evicted", (expression) => {
  const definitions = [`out = ${expression}`, "step = {in0} - low_pass({in1}, 1)"];
  const property = fc.property(commits, (history) => {
    const [live, batch] = [createWorkbench(), createWorkbench()];
    const fields = [live.field("in0"), live.field("in1")];
    live.define(...definitions);
    const { floor, sorted } = play(live, fields, history);
    sorted.forEach((rows, i) => batch.write(batch.field(`in${i}`), rows));
    batch.define(...definitions);
    batch.derived.scheduleAll();
    expect(live.read("out").filter(([time]) => time >= floor)).toEqual(
      batch.read("out").filter(([time]) => time >= floor),
    );
  });
  fc.assert(property);
});

test.each(MODES)("a node follows what the %s join before it gives or corrects below their floor", (mode) => {
  const property = fc.property(commits, fc.constantFrom(0, -1, 1), (history, shift) => {
    const [live, batch] = [createWorkbench(), createWorkbench()];
    const [fields, sameFields] = [live, batch].map(({ field, derived }) => {
      const inputs = [field("in0"), field("in1")];
      const joined = unwrap(derived.addMimoTransform(inputs, checksum(), { name: "joined", join: { mode } }));
      const move = unwrap(createBuiltIn("scale", [1, 0, shift]));
      const moved = unwrap(derived.addSisoTransform(joined.outputs[0]!, move, { name: "moved" }));
      unwrap(derived.addSisoTransform(moved.outputs[0]!, checksum(), { name: "out" }));
      return inputs;
    });
    const { floor, sorted } = play(live, fields, history);
    sorted.forEach((rows, i) => batch.write(sameFields![i]!, rows));
    batch.derived.scheduleAll();
    const [got, expected] = [live, batch].map(({ read }) => read("out").filter(([time]) => time >= floor));
    expect([got, losses(live)]).toEqual([expected, []]);
  });
  fc.assert(property);
});
