// Snappy blocks, by hysnappy's WebAssembly. It takes the length on trust, so that is checked here first.
import { messageOf, PjError, viewOf } from "@pj/base";
import { snappyUncompressor } from "hysnappy";
import { assertValid } from "../errors.js";
import type { Output } from "./output.js";
import { startWasm } from "./start-wasm.js";

/** At best, three bytes stand for 64. */
const MOST_RATIO = 22;
/** A WebAssembly memory never shrinks, so a larger block gets a decoder of its own, which is then collected. */
const MOST_SHARED_BYTES = 16 << 20;

const start = (): ReturnType<typeof snappyUncompressor> => startWasm("Snappy", snappyUncompressor);
let shared: ReturnType<typeof start> | undefined;

/** Decodes one block, which starts with its full length as a varint, and has no framing and no checksum. */
export function decodeSnappy(input: Uint8Array, output: Output): void {
  const view = viewOf(input);
  let length = 0;
  for (let at = 0, byte = 0x80; byte >= 0x80 && at < 5; at++) {
    byte = view.getUint8(at);
    length += (byte & 0x7f) * 128 ** at;
  }
  assertValid(length <= input.length * MOST_RATIO, "it is too short for its length");
  output.checkRoom(length);
  const decode = length + input.length > MOST_SHARED_BYTES ? start() : (shared ??= start());
  try {
    output.adopt(decode(input, length));
  } catch (thrown) {
    throw new PjError("corrupt", messageOf(thrown));
  }
}
