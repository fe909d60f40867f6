import { viewOf } from "../decoding/bytes.js";
import { demand } from "../decoding/faults.js";
import type { Output } from "./output.js";

const LITERAL = 0;
const COPY_WITH_1_BYTE = 1;
const COPY_WITH_2_BYTES = 2;
const LONGEST_INLINE_LENGTH = 60;

/** Decodes one Snappy block, which has no framing and no checksum. */
export function decodeSnappy(input: Uint8Array, output: Output): void {
  const view = viewOf(input);
  let at = 0;
  // The block starts with its full length, as a varint. The container's is checked instead.
  while (view.getUint8(at) >= 0x80) at++;
  for (at++; at < input.length;) {
    const tag = view.getUint8(at++);
    const kind = tag & 3;
    let length = (tag >> 2) + 1;
    if (kind === LITERAL) {
      if (length > LONGEST_INLINE_LENGTH) {
        const lengthBytes = length - LONGEST_INLINE_LENGTH;
        length = 1;
        for (let i = 0; i < lengthBytes; i++) length += view.getUint8(at++) * 256 ** i;
      }
      demand(at + length <= input.length, "literals run past their block");
      output.append(input, view, at, length);
      at += length;
      continue;
    }
    let distance: number;
    if (kind === COPY_WITH_1_BYTE) {
      length = ((tag >> 2) & 7) + 4;
      distance = ((tag >> 5) << 8) | view.getUint8(at++);
    } else {
      distance = kind === COPY_WITH_2_BYTES ? view.getUint16(at, true) : view.getUint32(at, true);
      at += kind === COPY_WITH_2_BYTES ? 2 : 4;
    }
    demand(distance > 0 && distance <= output.length, "a match starts before its block");
    output.repeat(distance, length);
  }
}
