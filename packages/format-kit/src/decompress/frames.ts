import { viewOf } from "../decoding/bytes.js";
import { demand } from "../decoding/faults.js";

const SKIPPABLE_MAGIC = 0x184d2a5;

/**
 * Walks the frames of LZ4 or Zstandard data, and steps over the skippable ones that both formats share. `decodeFrame`
 * gets the offset after a frame's magic number, and gives the offset of the frame's end.
 */
export function forEachFrame(input: Uint8Array, magic: number, decodeFrame: (at: number) => number): void {
  const view = viewOf(input);
  let at = 0;
  while (at < input.length) {
    const found = view.getUint32(at, true);
    demand(found === magic || found >>> 4 === SKIPPABLE_MAGIC, "a frame has the wrong magic number");
    at = found === magic ? decodeFrame(at + 4) : at + 8 + view.getUint32(at + 4, true);
  }
  checkWithin(input, at);
}

/** Throws as a `DataView` does if `end` is past the input. */
export function checkWithin(input: Uint8Array, end: number): void {
  if (end > input.length) throw new RangeError("past the end of the input");
}
