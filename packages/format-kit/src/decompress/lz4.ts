// LZ4. A block is a series of sequences, each some literal bytes and then a copy of earlier output.
import { viewOf } from "@pj/base";
import { assertValid } from "../errors.js";
import { checkWithin, type Output } from "./output.js";
import { xxh32 } from "./xxh32.js";

const MAGIC = 0x184d2204;
/** The first 28 bits of the magic number of a frame that holds no data. */
const SKIPPABLE_MAGIC = 0x184d2a5;
const FLAG = { blockChecksum: 0x10, contentSize: 0x08, contentChecksum: 0x04, dictionary: 0x01 };
const MIN_MATCH = 4;

/** Decodes LZ4 frames, with linked or independent blocks. */
export function decodeLz4(input: Uint8Array, output: Output): void {
  const view = viewOf(input);
  let at = 0;
  while (at < input.length) {
    const magic = view.getUint32(at, true);
    assertValid(magic === MAGIC || magic >>> 4 === SKIPPABLE_MAGIC, "a frame has the wrong magic number");
    at = magic === MAGIC ? decodeFrame(input, at + 4, output) : at + 8 + view.getUint32(at + 4, true);
  }
  checkWithin(input, at);
}

function decodeFrame(input: Uint8Array, start: number, output: Output): number {
  const view = viewOf(input);
  const flags = view.getUint8(start);
  assertValid(flags >> 6 === 1, "a frame has an unknown version");
  assertValid(!(flags & FLAG.dictionary), "a frame needs a dictionary");
  let at = start + (flags & FLAG.contentSize ? 10 : 2);
  assertValid(view.getUint8(at) === ((xxh32(input.subarray(start, at++)) >> 8) & 0xff), "a header fails its checksum");

  const frameStart = output.length;
  for (let header; (header = view.getUint32(at, true)) !== 0;) {
    const end = (at += 4) + (header & 0x7fffffff);
    if (header >>> 31) output.append(input, view, at, Math.min(end, input.length) - at);
    else decodeBlock(input.subarray(at, end), end > input.length, output, frameStart);
    checkWithin(input, end);
    if (flags & FLAG.blockChecksum) {
      assertValid(view.getUint32(end, true) === xxh32(input.subarray(at, end)), "a block fails its checksum");
    }
    at = flags & FLAG.blockChecksum ? end + 4 : end;
  }
  if (!(flags & FLAG.contentChecksum)) return at + 4;
  assertValid(view.getUint32(at + 4, true) === xxh32(output.since(frameStart)), "a frame fails its checksum");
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
    assertValid(isCutOff || at + literals <= block.length, "literals run past their block");
    output.append(block, view, at, Math.min(literals, block.length - at));
    at += literals;
    if (at >= block.length) return;

    const distance = view.getUint16(at, true);
    at += 2;
    let length = token & 15;
    if (length === 15) for (let more = 255; more === 255; length += more) more = view.getUint8(at++);
    assertValid(distance > 0 && distance <= output.length - frameStart, "a match starts before its frame");
    output.repeat(distance, length + MIN_MATCH);
  }
}
