import { viewOf } from "../decoding/bytes.js";
import { demand } from "../decoding/faults.js";
import { checkWithin, forEachFrame } from "./frames.js";
import type { Output } from "./output.js";
import { xxh32 } from "./xxhash.js";

const MAGIC = 0x184d2204;
const FLAG = { blockChecksum: 0x10, contentSize: 0x08, contentChecksum: 0x04, dictionary: 0x01 };
const MIN_MATCH = 4;

/** Decodes LZ4 frames, with linked or independent blocks. */
export function decodeLz4(input: Uint8Array, output: Output): void {
  forEachFrame(input, MAGIC, (at) => decodeFrame(input, at, output));
}

function decodeFrame(input: Uint8Array, start: number, output: Output): number {
  const view = viewOf(input);
  const flags = view.getUint8(start);
  demand(flags >> 6 === 1, "a frame has an unknown version");
  demand(!(flags & FLAG.dictionary), "a frame needs a dictionary");
  let at = start + (flags & FLAG.contentSize ? 10 : 2);
  demand(view.getUint8(at) === ((xxh32(input.subarray(start, at++)) >> 8) & 0xff), "a header fails its checksum");

  const frameStart = output.length;
  for (let header; (header = view.getUint32(at, true)) !== 0;) {
    const end = (at += 4) + (header & 0x7fffffff);
    if (header >>> 31) output.append(input, view, at, Math.min(end, input.length) - at);
    else decodeBlock(input.subarray(at, end), end > input.length, output, frameStart);
    checkWithin(input, end);
    if (flags & FLAG.blockChecksum) {
      demand(view.getUint32(end, true) === xxh32(input.subarray(at, end)), "a block fails its checksum");
    }
    at = flags & FLAG.blockChecksum ? end + 4 : end;
  }
  if (!(flags & FLAG.contentChecksum)) return at + 4;
  demand(view.getUint32(at + 4, true) === xxh32(output.since(frameStart)), "a frame fails its checksum");
  return at + 8;
}

/** Decodes one LZ4 block that has no frame around it. */
export function decodeLz4Block(input: Uint8Array, output: Output): void {
  decodeBlock(input, false, output, 0);
}

function decodeBlock(block: Uint8Array, isCutOff: boolean, output: Output, frameStart: number): void {
  const view = viewOf(block);
  for (let at = 0; ;) {
    const token = view.getUint8(at++);
    let literals = token >> 4;
    if (literals === 15) for (let more = 255; more === 255; literals += more) more = view.getUint8(at++);
    demand(isCutOff || at + literals <= block.length, "literals run past their block");
    output.append(block, view, at, Math.min(literals, block.length - at));
    at += literals;
    if (at >= block.length) return;

    const distance = view.getUint16(at, true);
    at += 2;
    let length = token & 15;
    if (length === 15) for (let more = 255; more === 255; length += more) more = view.getUint8(at++);
    demand(distance > 0 && distance <= output.length - frameStart, "a match starts before its frame");
    output.repeat(distance, length + MIN_MATCH);
  }
}
