// bzip2, as old ROS 1 bags use it: blocks that are each a Burrows-Wheeler transform, with a CRC.
import { assertValid } from "../errors.js";
import { BitReader, readLastColumn } from "./bz2-symbols.js";
import type { Output } from "./output.js";

const STREAM_MAGIC = 0x425a68;
const BLOCK_MAGIC = 0x314159265359;
const END_MAGIC = 0x177245385090;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
  return crc;
});

/** Decodes bzip2 streams. */
export function decodeBz2(input: Uint8Array, output: Output): void {
  const bits = new BitReader(input);
  let column = new Int32Array();
  while (bits.alignToByte()) {
    assertValid(bits.read(24) === STREAM_MAGIC, "a stream has the wrong magic number");
    const level = bits.read(8) - 0x30;
    assertValid(level >= 1 && level <= 9, "a stream has an unknown block size");
    if (column.length < level * 100_000) column = new Int32Array(level * 100_000);
    for (let streamCrc = 0; ;) {
      const magic = bits.read(24) * 2 ** 24 + bits.read(24);
      const crc = (bits.read(16) << 16) | bits.read(16);
      if (magic === END_MAGIC) {
        assertValid(crc === streamCrc, "a stream fails its checksum");
        break;
      }
      assertValid(magic === BLOCK_MAGIC && bits.read(1) === 0, "a block has a wrong header");
      const origin = bits.read(24);
      const count = readLastColumn(bits, column);
      assertValid(origin < count, "a block starts outside itself");
      const start = output.length;
      unsort(column.subarray(0, count), origin, output);
      assertValid(crc === crcOf(output.since(start)), "a block fails its checksum");
      streamCrc = ((streamCrc << 1) | (streamCrc >>> 31)) ^ crc;
    }
  }
}

/** Undoes the Burrows-Wheeler transform, and the run-length coding in which four equal bytes are followed by a count. */
function unsort(column: Int32Array, origin: number, output: Output): void {
  const starts = new Int32Array(257);
  for (let i = 0; i < column.length; i++) starts[column[i]! + 1]!++;
  for (let byte = 1; byte < 256; byte++) starts[byte]! += starts[byte - 1]!;
  // Each entry gets the place of the next above its byte, so that a step costs one cache miss and not two.
  for (let i = 0; i < column.length; i++) column[starts[column[i]! & 0xff]!++]! |= i << 8;

  for (let left = column.length, entry = column[origin]!, last = -1, run = 0; left > 0; left--) {
    entry = column[entry >> 8]!;
    const byte = entry & 0xff;
    if (run === 4) {
      output.fill(last, byte);
      run = 0;
    } else {
      run = byte === last ? run + 1 : 1;
      output.reserve(1);
      output.bytes[output.length++] = last = byte;
    }
  }
}

function crcOf(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = (crc << 8) ^ CRC_TABLE[(crc >>> 24) ^ bytes[i]!]!;
  return ~crc;
}
