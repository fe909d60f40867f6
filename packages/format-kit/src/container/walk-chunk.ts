// Reads a chunk: a record that holds other records, perhaps compressed.
import { LIMITS, ok, PjError, type SourceView, unwrap } from "@pj/base";
import { type Codec, decompress, decompressCutOff } from "../decompress/decompress.js";
import { ByteWindow } from "../records/byte-window.js";
import { type RecordFormat, walkRecords } from "../records/read-records.js";

/** What the record of a chunk says about the records in it. */
export interface ChunkHeader {
  /** Where the chunk's own record starts. */
  readonly byteOffset: number;
  /** Where in the file its stored records start, and end. */
  readonly dataStart: number;
  readonly dataEnd: number;
  /** `undefined` if they are not compressed. */
  readonly codec: Codec | undefined;
  /** The size of the records when decompressed. */
  readonly statedBytes: number;
}

/** A function of its own, so that the closure, which lazy objects keep, cannot hold a chunk in memory. */
function unpacker(codec: Codec, statedBytes: number): (stored: Uint8Array) => Uint8Array {
  return (stored) => unwrap(decompress(codec, stored, statedBytes));
}

/** Reads the records in a chunk. If they cannot be had or fail `passesCrc`, it warns and gives `false`. */
export async function walkChunk(
  file: ByteWindow,
  { byteOffset, dataStart, dataEnd, codec, statedBytes }: ChunkHeader,
  format: RecordFormat,
  view: SourceView,
  passesCrc?: (records: Uint8Array) => boolean,
): Promise<boolean> {
  const chunk = `the chunk at byte ${byteOffset}`;
  const overLimit = (): PjError => new PjError("limit", `${chunk} is over the limit of 1 GiB; write smaller chunks`);
  if (dataEnd - dataStart > LIMITS.blockBytes) throw overLimit();
  view.progress(byteOffset, file.size);
  await file.load(byteOffset, dataEnd);
  const stored = file.bytes(dataStart, dataEnd);
  const records = codec ? decompress(codec, stored, statedBytes) : ok(stored);
  if (!records.ok && records.error.code === "limit") throw overLimit();
  if (!records.ok || passesCrc?.(records.value) === false) {
    view.warn("corrupt", `${chunk} is left out: ${records.ok ? "it fails its CRC" : records.error.message}`);
    return false;
  }
  const unpack = codec && unpacker(codec, statedBytes);
  const range = { source: file.stored.source, byteOffset: dataStart, byteLength: stored.length, unpack };
  const cutAt = await walkRecords(ByteWindow.onChunk(range, records.value, byteOffset), format, view);
  if (cutAt !== undefined) view.warn("corrupt", `${chunk} is damaged; its last record runs past its end`);
  return true;
}

/** Reads the whole records in what is left of a chunk in which the file ends. */
export async function walkCutOffChunk(
  file: ByteWindow,
  { byteOffset, dataStart, codec }: ChunkHeader,
  format: RecordFormat,
  view: SourceView,
): Promise<void> {
  const dataEnd = Math.min(file.size, dataStart + LIMITS.blockBytes);
  await file.load(dataStart, dataEnd);
  const stored = file.bytes(dataStart, dataEnd);
  const unpack = codec && decompressCutOff.bind(undefined, codec);
  const range = { source: file.stored.source, byteOffset: dataStart, byteLength: stored.length, unpack };
  await walkRecords(ByteWindow.onChunk(range, unpack?.(stored) ?? stored, byteOffset), format, view);
}
