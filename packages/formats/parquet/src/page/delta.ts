// Parquet's encodings that store differences.
import { LIMITS } from "@pj/base";
import { assertValid, type ByteCursor } from "@pj/format-kit";
import { bitsAt } from "./bit-packing.js";

/** Value `i` is `bytes` from `starts[i]` up to `ends[i]`. */
export interface ByteStrings {
  readonly bytes: Uint8Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

/** DELTA_BINARY_PACKED: a first value, then blocks of differences, each a least one plus a bit-packed rest. Sums wrap. */
export function readDeltas(reader: ByteCursor, count: number): BigInt64Array {
  const [perBlock, miniblocks, stated] = [reader.varint(), reader.varint(), reader.varint()];
  const perMiniblock = perBlock / miniblocks;
  assertValid(perMiniblock > 0 && perMiniblock % 8 === 0 && stated === count, "a page of differences has a bad header");
  const values = new BigInt64Array(count);
  let value = reader.zigzag64();
  values[0] = value;
  for (let filled = 1; filled < count;) {
    const least = reader.zigzag64();
    for (const width of reader.take(miniblocks)) {
      const length = Math.min(perMiniblock, count - filled);
      if (length === 0) break;
      assertValid(width <= 64, "a page has differences of more than 64 bits");
      const packed = reader.take(
        Math.max(Math.ceil((length * width) / 8), Math.min((perMiniblock * width) / 8, reader.left)),
      );
      for (let i = 0; i < length; i++) {
        let rest = BigInt(bitsAt(packed, i * width, Math.min(width, 32)));
        if (width > 32) rest |= BigInt(bitsAt(packed, i * width + 32, width - 32)) << 32n;
        values[filled++] = value = BigInt.asIntN(64, value + least + rest);
      }
    }
  }
  return values;
}

export function readDeltas32(reader: ByteCursor, count: number): Int32Array {
  const words = new Int32Array(readDeltas(reader, count).buffer);
  return new Int32Array(count).map((_, i) => words[2 * i]!);
}

/** DELTA_LENGTH_BYTE_ARRAY: all lengths, then all bytes. */
export function readLengthsThenBytes(reader: ByteCursor, count: number): ByteStrings {
  const lengths = readDeltas32(reader, count);
  const starts = lengths.map((length) => reader.skip(length));
  return { bytes: reader.bytes, starts, ends: starts.map((start, i) => start + lengths[i]!) };
}

/** DELTA_BYTE_ARRAY: how many bytes each value shares with the one before, then the rest of each. */
export function readPrefixed(reader: ByteCursor, count: number): ByteStrings {
  const shared = readDeltas32(reader, count);
  const rests = readLengthsThenBytes(reader, count);
  const starts = new Int32Array(count);
  const ends = new Int32Array(count);
  for (let i = 0, end = 0, length = 0; i < count; i++) {
    assertValid(shared[i]! >= 0 && shared[i]! <= length, "a value shares more than the one before it has");
    length = shared[i]! + rests.ends[i]! - rests.starts[i]!;
    assertValid(end + length <= LIMITS.blockBytes, "the values of a page come to more than the limit of 1 GiB");
    starts[i] = end;
    ends[i] = end += length;
  }
  const bytes = new Uint8Array(ends.at(-1) ?? 0);
  for (const [i, start] of starts.entries()) {
    if (i > 0) bytes.copyWithin(start, starts[i - 1]!, starts[i - 1]! + shared[i]!);
    bytes.set(rests.bytes.subarray(rests.starts[i], rests.ends[i]), start + shared[i]!);
  }
  return { bytes, starts, ends };
}
