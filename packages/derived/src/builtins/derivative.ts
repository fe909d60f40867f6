import type { Timestamp, TransformArray, TransformDefinition, TransformValue } from "@pj/base";
import { gather } from "../samples.js";
import { fillIntervals } from "../times.js";
import { createScratch, defineBuiltIn, saverOf } from "./define.js";

/** Turns each interval into the slope over it. */
function fillSlopes(intervals: Float64Array, values: Float64Array, previous: number): void {
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    intervals[i] = (value - previous) / intervals[i]!;
    previous = value;
  }
}

/** Subtracts before it rounds, so that a large counter keeps its small steps. */
function fillExactSlopes(intervals: Float64Array, values: BigInt64Array | BigUint64Array, previous: bigint): void {
  for (let i = 0; i < values.length; i++) {
    intervals[i] = Number(values[i]! - previous) / intervals[i]!;
    previous = values[i]!;
  }
}

/** The rows whose interval is above 0, or nothing if that is all from `start` on. */
function rowsWithInterval(intervals: Float64Array, start: number): Int32Array | undefined {
  if (!intervals.includes(0, start)) return undefined;
  return Int32Array.from(intervals.keys()).filter((row) => intervals[row]! > 0);
}

/** Change per second, stamped at the later sample. The first sample, and one at its predecessor's time, give nothing. */
export const derivative: TransformDefinition = defineBuiltIn({
  name: "derivative",
  create() {
    const last: { time?: Timestamp; value?: TransformValue } = { time: undefined, value: undefined };
    const scratch = createScratch();
    return {
      saveState: saverOf(last),
      run({ times, columns }, output) {
        const values = columns[0] as Exclude<TransformArray, readonly string[]>;
        const slopes = scratch(times.length);
        const start = last.time === undefined ? 1 : 0;
        fillIntervals(slopes, times, last.time);
        const rows = rowsWithInterval(slopes, start);
        if (values instanceof Float64Array) fillSlopes(slopes, values, Number(last.value));
        else fillExactSlopes(slopes, values, BigInt(last.value ?? 0));
        last.time = times.at(-1);
        last.value = values.at(-1);
        if (rows) output.emitBatch({ times: gather(times, rows) as BigInt64Array, columns: [gather(slopes, rows)] });
        else output.emitBatch({ times: times.subarray(start), columns: [slopes.subarray(start)] });
      },
    };
  },
});
