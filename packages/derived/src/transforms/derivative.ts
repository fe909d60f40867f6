// The slope of a series from each sample to the next.
import { type Sample, type TransformArray, type TransformDefinition, wordsOf } from "@pj/base";
import { gather } from "../samples.js";
import { createScratch, defineBuiltIn, saverOf } from "./define.js";

/** Multiplying first saves a division and a rounding, wherever it does not overflow. */
function perSecond(change: number, intervalNs: number): number {
  return Math.abs(change) < 1e299 ? (change * 1e9) / intervalNs : change / (intervalNs / 1e9);
}

/** Fills in the slope at every sample but the first, and gives whether no two of them have the same time. */
function fillSlopes(slopes: Float64Array, timeWords: Int32Array, values: Float64Array): boolean {
  let allApart = true;
  let lastLow = timeWords[0]! >>> 0;
  let lastHigh = timeWords[1]! | 0;
  let lastValue = +values[0]!;
  for (let i = 1, count = values.length; i < count; i++) {
    const low = timeWords[2 * i]! >>> 0;
    const high = timeWords[2 * i + 1]!;
    const value = values[i]!;
    const intervalNs = (high - lastHigh) * 2 ** 32 + (low - lastLow);
    if (intervalNs === 0) allApart = false;
    slopes[i] = perSecond(value - lastValue, intervalNs);
    lastLow = low;
    lastHigh = high;
    lastValue = value;
  }
  return allApart;
}

/** The same, but subtracts before it rounds, so that a large counter keeps its small steps. */
function fillExactSlopes(slopes: Float64Array, times: BigInt64Array, values: BigInt64Array | BigUint64Array): boolean {
  let allApart = true;
  for (let i = 1; i < values.length; i++) {
    if (times[i] === times[i - 1]) allApart = false;
    slopes[i] = slopeBetween({ time: times[i - 1]!, value: values[i - 1]! }, { time: times[i]!, value: values[i]! });
  }
  return allApart;
}

function slopeBetween(a: Sample, b: Sample): number {
  const change = typeof b.value === "bigint" ? Number(b.value - BigInt(a.value)) : b.value - Number(a.value);
  return perSecond(change, Number(b.time - a.time));
}

/** Change per second, stamped at the later sample. The first sample, and one at its predecessor's time, give nothing. */
export const derivative: TransformDefinition = defineBuiltIn({
  name: "derivative",
  create() {
    const state: { last: Sample | undefined } = { last: undefined };
    const scratch = createScratch();
    return {
      saveState: saverOf(state),
      run({ times, columns }, output) {
        const values = columns[0] as Exclude<TransformArray, readonly string[]>;
        const slopes = scratch(times.length);
        const allApart =
          values instanceof Float64Array
            ? fillSlopes(slopes, wordsOf(times), values)
            : fillExactSlopes(slopes, times, values);
        const first = { time: times[0]!, value: values[0]! };
        const before = state.last ?? first;
        slopes[0] = slopeBetween(before, first);
        state.last = { time: times.at(-1)!, value: values.at(-1)! };
        const start = before.time === first.time ? 1 : 0;
        if (allApart) return output.emitBatch({ times: times.subarray(start), columns: [slopes.subarray(start)] });
        const rows = Int32Array.from(times.keys()).filter((row) => times[row] !== (times[row - 1] ?? before.time));
        output.emitBatch({ times: gather(times, rows) as BigInt64Array, columns: [gather(slopes, rows)] });
      },
    };
  },
});
