import { viewOf } from "../decoding/bytes.js";
import { demand } from "../decoding/faults.js";
import { checkWithin, forEachFrame } from "./frames.js";
import type { Output } from "./output.js";
import { xxh64Low } from "./xxhash.js";
import { BLOCK_BYTES, MARGIN_BYTES } from "./zstd-bits.js";
import { Literals } from "./zstd-literals.js";
import { Sequences } from "./zstd-sequences.js";

const MAGIC = 0xfd2fb528;
const FLAG = { singleSegment: 0x20, reserved: 0x08, checksum: 0x04 };
const BLOCK = { raw: 0, run: 1, compressed: 2 };

// Decoding is synchronous, so all calls can share these.
const block = new Uint8Array(BLOCK_BYTES + 2 * MARGIN_BYTES);
const blockView = viewOf(block);
const literals = new Literals();

/** Decodes Zstandard frames (RFC 8878) that need no dictionary. The output is the window, so none is allocated. */
export function decodeZstd(input: Uint8Array, output: Output): void {
  forEachFrame(input, MAGIC, (at) => decodeFrame(input, at, output));
}

function decodeFrame(input: Uint8Array, start: number, output: Output): number {
  const view = viewOf(input);
  const readUint = (from: number, byteCount: number): number =>
    byteCount === 0 ? 0 : view.getUint8(from) + 256 * readUint(from + 1, byteCount - 1);

  const flags = view.getUint8(start);
  demand(!(flags & FLAG.reserved), "a frame has an unknown flag");
  let at = start + (flags & FLAG.singleSegment ? 1 : 2);
  const dictionaryBytes = (1 << (flags & 3)) >> 1;
  demand(readUint(at, dictionaryBytes) === 0, "a frame needs a dictionary");
  const sizeBytes = flags >> 6 || flags & FLAG.singleSegment ? 1 << (flags >> 6) : 0;
  const contentBytes = readUint(at + dictionaryBytes, sizeBytes) + (sizeBytes === 2 ? 256 : 0);
  at += dictionaryBytes + sizeBytes;

  const frameStart = output.length;
  const sequences = new Sequences(output);
  literals.reset();
  for (let header = 0; !(header & 1);) {
    header = readUint(at, 3);
    at += 3;
    const kind = (header >> 1) & 3;
    const size = header >> 3;
    demand(size <= BLOCK_BYTES && kind <= BLOCK.compressed, "a block has a wrong header");
    const end = at + (kind === BLOCK.run ? 1 : size);
    checkWithin(input, end);
    if (kind === BLOCK.raw) output.append(input, view, at, size);
    else if (kind === BLOCK.run) output.fill(input[at]!, size);
    else decodeBlock(input.subarray(at, end), sequences);
    at = end;
  }
  demand(sizeBytes === 0 || contentBytes === output.length - frameStart, "a frame is not of the size that it says");
  if (!(flags & FLAG.checksum)) return at;
  demand(view.getUint32(at, true) === xxh64Low(output.since(frameStart)), "a frame fails its checksum");
  return at + 4;
}

function decodeBlock(bytes: Uint8Array, sequences: Sequences): void {
  block.set(bytes, MARGIN_BYTES);
  sequences.run(blockView, literals.read(blockView, MARGIN_BYTES), MARGIN_BYTES + bytes.length, literals);
}
