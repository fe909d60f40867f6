// The header of a chunk: its first and last time, the size and CRC of its records, its compression, and the size of its
// data.
import type { ByteWindow } from "@pj/format-kit";
import type { ChunkHeader } from "@pj/format-kit/container";
import { parseFields, readText } from "./fields.js";
import { OPCODE, PREFIX_BYTES } from "./opcodes.js";

/** Enough for the fields of a chunk, if its compression has a name of any sensible length. */
export const CHUNK_HEADER_BYTES = 96;

/** The fields of a chunk record. */
export interface McapChunk extends ChunkHeader {
  /** Of the records when decompressed. 0 means none. */
  readonly crc: number;
  readonly compression: string;
}

/** Gives `undefined` unless the header of a chunk stands at `at`. */
export function chunkAt(window: ByteWindow, at: number): McapChunk | undefined {
  if (window.uint8(at) !== OPCODE.chunk) return undefined;
  return parseFields(window.bytes(at, at + CHUNK_HEADER_BYTES), (fields): McapChunk => {
    // Its first and last time come next.
    fields.skip(PREFIX_BYTES + 16);
    const [statedBytes, crc, compression, dataBytes] = [
      fields.size64(),
      fields.uint32(),
      readText(fields),
      fields.size64(),
    ];
    const codec = compression === "zstd" || compression === "lz4" || compression === "bz2" ? compression : undefined;
    const dataStart = at + fields.offset;
    return { byteOffset: at, dataStart, dataEnd: dataStart + dataBytes, codec, statedBytes, crc, compression };
  });
}
