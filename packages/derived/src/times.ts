import { isTimestamp, type Timestamp } from "@pj/base";

/** Times as pairs of 32-bit words, low word first. Arithmetic on these allocates no bigint. */
export function wordsOf(times: BigInt64Array): Int32Array {
  return new Int32Array(times.buffer, times.byteOffset, times.length * 2);
}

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
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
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
