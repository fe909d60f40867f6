import type { Timestamp, TransformArray, TransformDefinition, TransformValue } from "@pj/base";
import { gather } from "../samples.js";
import { fillIntervals } from "../times.js";
import { createScratch, defineBuiltIn, saverOf } from "./define.js";

/** Gives whether every interval was above 0. */
function fillSlopes(slopes: Float64Array, intervals: Float64Array, values: Float64Array, previous: number): boolean {
  let allApart = true;
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    const interval = intervals[i]!;
    if (interval === 0) allApart = false;
    slopes[i] = (value - previous) / interval;
    previous = value;
  }
  return allApart;
}

/** The same, but subtracts before it rounds, so that a large counter keeps its small steps. */
function fillExactSlopes(
  slopes: Float64Array,
  intervals: Float64Array,
  values: BigInt64Array | BigUint64Array,
  previous: bigint,
): boolean {
  for (let i = 0; i < values.length; i++) {
    slopes[i] = Number(values[i]! - previous) / intervals[i]!;
    previous = values[i]!;
  }
  return !intervals.includes(0);
}

/** Change per second, stamped at the later sample. The first sample, and one at its predecessor's time, give nothing. */
export const derivative: TransformDefinition = defineBuiltIn({
  name: "derivative",
  create() {
    const last: { time?: Timestamp; value?: TransformValue } = { time: undefined, value: undefined };
    const [slopeScratch, intervalScratch] = [createScratch(), createScratch()];
    return {
      saveState: saverOf(last),
      run({ times, columns }, output) {
        const values = columns[0] as Exclude<TransformArray, readonly string[]>;
        const [slopes, intervals] = [slopeScratch(times.length), intervalScratch(times.length)];
        const start = last.time === undefined ? 1 : 0;
        fillIntervals(intervals, times, last.time);
        const allApart =
          values instanceof Float64Array
            ? fillSlopes(slopes, intervals, values, Number(last.value))
            : fillExactSlopes(slopes, intervals, values, BigInt(last.value ?? 0));
        last.time = times.at(-1);
        last.value = values.at(-1);
        if (allApart) return output.emitBatch({ times: times.subarray(start), columns: [slopes.subarray(start)] });
        const rows = Int32Array.from(intervals.keys()).filter((row) => intervals[row]! > 0);
        output.emitBatch({ times: gather(times, rows) as BigInt64Array, columns: [gather(slopes, rows)] });
      },
    };
  },
});
