import { viewOf } from "../decoding/bytes.js";

const [P1, P2, P3, P4, P5] = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f, 0x165667b1];

const rotate32 = (value: number, by: number): number => (value << by) | (value >>> (32 - by));
const round32 = (sum: number, lane: number): number => Math.imul(rotate32((sum + Math.imul(lane, P2)) | 0, 13), P1);

/** XXH32 with seed 0, the checksum of LZ4 frames. */
export function xxh32(bytes: Uint8Array): number {
  const view = viewOf(bytes);
  let at = 0;
  let hash = P5;
  if (bytes.length >= 16) {
    let a = (P1 + P2) | 0;
    let b = P2 | 0;
    let c = 0;
    let d = -P1 | 0;
    for (; at + 16 <= bytes.length; at += 16) {
      a = round32(a, view.getInt32(at, true));
      b = round32(b, view.getInt32(at + 4, true));
      c = round32(c, view.getInt32(at + 8, true));
      d = round32(d, view.getInt32(at + 12, true));
    }
    hash = rotate32(a, 1) + rotate32(b, 7) + rotate32(c, 12) + rotate32(d, 18);
  }
  hash += bytes.length;
  for (; at + 4 <= bytes.length; at += 4) {
    hash = Math.imul(rotate32(hash + Math.imul(view.getInt32(at, true), P3), 17), P4);
  }
  for (; at < bytes.length; at++) hash = Math.imul(rotate32(hash + Math.imul(bytes[at]!, P5), 11), P1);
  hash = Math.imul(hash ^ (hash >>> 15), P2);
  hash = Math.imul(hash ^ (hash >>> 13), P3);
  return (hash ^ (hash >>> 16)) >>> 0;
}

const Q1 = 0x9e3779b185ebca87n;
const Q2 = 0xc2b2ae3d27d4eb4fn;
const Q3 = 0x165667b19e3779f9n;
const Q4 = 0x85ebca77c2b2ae63n;
const Q5 = 0x27d4eb2f165667c5n;

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotate64 = (value: bigint, by: bigint): bigint => wrap((wrap(value) << by) | (wrap(value) >> (64n - by)));
const round64 = (sum: bigint, lane: bigint): bigint => wrap(rotate64(sum + lane * Q2, 31n) * Q1);

/** The low half of XXH64 with seed 0, the checksum of Zstandard frames. */
export function xxh64Low(bytes: Uint8Array): number {
  const view = viewOf(bytes);
  let at = bytes.length - (bytes.length % 32);
  let hash = Q5;
  if (at > 0) {
    const sums = sumStripes(bytes.subarray(0, at));
    hash = rotate64(sums[0]!, 1n) + rotate64(sums[1]!, 7n) + rotate64(sums[2]!, 12n) + rotate64(sums[3]!, 18n);
    for (const sum of sums) hash = wrap((hash ^ round64(0n, sum)) * Q1 + Q4);
  }
  hash += BigInt(bytes.length);
  for (; at + 8 <= bytes.length; at += 8) {
    hash = rotate64(hash ^ round64(0n, view.getBigUint64(at, true)), 27n) * Q1 + Q4;
  }
  for (; at + 4 <= bytes.length; at += 4) {
    hash = rotate64(hash ^ (BigInt(view.getUint32(at, true)) * Q1), 23n) * Q2 + Q3;
  }
  for (; at < bytes.length; at++) hash = rotate64(hash ^ (BigInt(bytes[at]!) * Q5), 11n) * Q1;
  hash = wrap(hash);
  hash = wrap((hash ^ (hash >> 33n)) * Q2);
  hash = wrap((hash ^ (hash >> 29n)) * Q3);
  return Number(BigInt.asUintN(32, hash ^ (hash >> 32n)));
}

// `round64` spelt out, from one typed array to another, which V8 compiles to machine words with no bigint allocated.
function sumStripes(bytes: Uint8Array): BigUint64Array {
  const aligned = bytes.byteOffset % 8 === 0 ? bytes : bytes.slice();
  const lanes = new BigUint64Array(aligned.buffer, aligned.byteOffset, aligned.length / 8);
  const sums = BigUint64Array.of(Q1 + Q2, Q2, 0n, -Q1);
  for (let i = 0; i < lanes.length; i++) {
    const sum = BigInt.asUintN(64, sums[i & 3]! + BigInt.asUintN(64, lanes[i]! * 0xc2b2ae3d27d4eb4fn));
    const rotated = BigInt.asUintN(64, BigInt.asUintN(64, sum << 31n) | BigInt.asUintN(64, sum >> 33n));
    sums[i & 3] = BigInt.asUintN(64, rotated * 0x9e3779b185ebca87n);
  }
  return sums;
}
