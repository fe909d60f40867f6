// Loops over arrays of times that make no bigint for each sample.
import { isTimestamp, type Timestamp, wordsOf } from "@pj/base";

/** Fills `seconds` with the time from each sample's predecessor to it. The first is NaN if there is no `previous`. */
export function fillIntervals(seconds: Float64Array, times: BigInt64Array, previous: Timestamp | undefined): void {
  const words = wordsOf(times);
  seconds[0] = previous === undefined ? NaN : Number(times[0]! - previous) / 1e9;
  let lastLow = words[0]! >>> 0;
  let lastHigh = words[1]!;
  for (let i = 1, count = times.length; i < count; i++) {
    const low = words[2 * i]! >>> 0;
    const high = words[2 * i + 1]!;
    seconds[i] = ((high - lastHigh) * 2 ** 32 + (low - lastLow)) / 1e9;
    lastLow = low;
    lastHigh = high;
  }
}

/** Whether two arrays hold the same times. */
export function isSameTimes(a: BigInt64Array, b: BigInt64Array): boolean {
  if (a.length !== b.length) return false;
  const [wordsA, wordsB] = [wordsOf(a), wordsOf(b)];
  for (let i = 0; i < wordsA.length; i += 2) {
    if (((wordsA[i]! ^ wordsB[i]!) | (wordsA[i + 1]! ^ wordsB[i + 1]!)) !== 0) return false;
  }
  return true;
}

/** Whether any of some sorted times appears twice. */
export function hasRepeats(times: BigInt64Array): boolean {
  const words = wordsOf(times);
  for (let i = 2; i < words.length; i += 2) if (words[i] === words[i - 2] && words[i + 1] === words[i - 1]) return true;
  return false;
}

/** The sorted times of two sorted arrays, each as often as the array that has it most. */
export function mergeTimes(a: BigInt64Array, b: BigInt64Array): BigInt64Array {
  if (isSameTimes(a, b)) return a;
  const merged = new BigInt64Array(a.length + b.length);
  let [i, k, count] = [0, 0, 0];
  while (i < a.length && k < b.length) {
    if (b[k]! < a[i]!) merged[count++] = b[k++]!;
    else {
      if (a[i] === b[k]) k++;
      merged[count++] = a[i++]!;
    }
  }
  const rest = i < a.length ? a.subarray(i) : b.subarray(k);
  merged.set(rest, count);
  return merged.subarray(0, count + rest.length);
}

/** How many of some sorted times lie before a time. */
export function countBefore(times: BigInt64Array, time: Timestamp): number {
  let start = 0;
  for (let end = times.length; start < end;) {
    const middle = (start + end) >>> 1;
    if (times[middle]! < time) start = middle + 1;
    else end = middle;
  }
  return start;
}

/** Sorted times, moved. Throws if that takes one outside int64. */
export function shiftTimes(times: BigInt64Array, shiftNs: bigint): BigInt64Array {
  if (shiftNs === 0n || times.length === 0) return times;
  if (!isTimestamp(times[0]! + shiftNs) || !isTimestamp(times.at(-1)! + shiftNs)) {
    throw new Error(`a time offset of ${shiftNs} ns takes a sample outside int64; use a smaller one`);
  }
  const shifted = new BigInt64Array(times.length);
  for (let i = 0; i < times.length; i++) shifted[i] = times[i]! + shiftNs;
  return shifted;
}

/** Seconds as the nearest number of nanoseconds. */
export function toNanoseconds(seconds: number): bigint {
  const whole = Math.trunc(seconds);
  return BigInt(whole) * 1_000_000_000n + BigInt(Math.round((seconds - whole) * 1e9));
}
