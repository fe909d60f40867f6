// The checksum that LZ4 frames carry.
import { viewOf } from "@pj/base";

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
