import { LIMITS, ok, PjError, type SourceView } from "@pj/base";
import { type Codec, decompress, decompressCutOff } from "../decompress/decompress.js";
import { ByteWindow } from "./byte-window.js";
import { unpacker } from "./refetch.js";
import { type RecordFormat, walkRecords } from "./walk-records.js";

/** What the record of a chunk says about the records in it. */
export interface ChunkHeader {
  /** Where the chunk's own record starts. */
  readonly byteOffset: number;
  readonly dataStart: number;
  readonly dataEnd: number;
  readonly codec: Codec | undefined;
  /** The size of the records when decompressed. */
  readonly statedBytes: number;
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
  const stretch = { source: file.stretch.source, byteOffset: dataStart, byteLength: stored.length, unpack };
  const cutAt = await walkRecords(ByteWindow.onChunk(stretch, records.value, byteOffset), format, view);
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
  const stretch = { source: file.stretch.source, byteOffset: dataStart, byteLength: stored.length, unpack };
  await walkRecords(ByteWindow.onChunk(stretch, unpack?.(stored) ?? stored, byteOffset), format, view);
}
