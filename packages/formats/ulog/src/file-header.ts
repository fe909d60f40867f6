// The start of a log: its magic, a version and a start time (16 bytes), then perhaps a record with 8 bytes each of
// compatible and incompatible flags, and three offsets of appended data (uint64).
import { type ByteSource, fail, ok, type ReportView, type Result, viewOf } from "@pj/base";
import { HEADER_BYTES, MAGIC, RECORD } from "./records.js";

const FILE_HEADER_BYTES = 16;
const FLAGS_BYTES = 40;
const DATA_APPENDED = 1n;

/** What the start of a log says about the rest. */
export interface FileHeader {
  readonly startUs: number;
  /** Where the records start, then where each appended section does, and last the end of the file. */
  readonly sectionBounds: readonly number[];
}

/** Reads the header, and the record of flags that follows it in all but the oldest logs. */
export async function readFileHeader(source: ByteSource, report: ReportView): Promise<Result<FileHeader>> {
  const flagsAt = FILE_HEADER_BYTES + HEADER_BYTES;
  const bytes = await source.read(0, Math.min(source.size, flagsAt + FLAGS_BYTES));
  if (bytes.length === 0) return fail("empty-file", "the file is empty");
  if (!MAGIC.startsWith(String.fromCharCode(...bytes.subarray(0, MAGIC.length)))) {
    return fail("unknown-format", 'it is not a ULog file: it does not start with "ULog"');
  }
  if (bytes.length < FILE_HEADER_BYTES) {
    return fail("truncated", `the file ends at byte ${bytes.length}, inside the ULog header; it holds no data`);
  }
  const view = viewOf(bytes);
  const version = view.getUint8(MAGIC.length);
  if (version > 1) report.warn("unsupported", `ULog version ${version} is unknown, and is read as version 1`);
  const statedUs = Number(view.getBigUint64(8, true));
  const startUs = Number.isSafeInteger(statedUs) ? statedUs : 0;

  const flagsBytes = bytes[flagsAt - 1] === RECORD.flags ? view.getUint16(FILE_HEADER_BYTES, true) : 0;
  if (flagsBytes < FLAGS_BYTES || bytes.length < flagsAt + FLAGS_BYTES) {
    return ok({ startUs, sectionBounds: [FILE_HEADER_BYTES, source.size] });
  }
  const incompatible = view.getBigUint64(flagsAt + 8, true);
  if (incompatible & ~DATA_APPENDED) {
    const flags = `0x${incompatible.toString(16)}`;
    return fail("unsupported", `the log sets unknown incompatible flags (${flags}), so it needs a newer ULog reader`);
  }
  // The record may grow in later versions, but a size far beyond that is damage.
  const sectionBounds = [flagsAt + (flagsBytes <= 256 ? Math.min(flagsBytes, source.size - flagsAt) : FLAGS_BYTES)];
  for (const at of incompatible ? [16, 24, 32] : []) {
    const offset = Number(view.getBigUint64(flagsAt + at, true));
    if (offset > source.size) {
      report.warn("truncated", `the file ends at byte ${source.size}, before the data appended at byte ${offset}`);
    } else if (offset > sectionBounds.at(-1)!) sectionBounds.push(offset);
  }
  return ok({ startUs, sectionBounds: [...sectionBounds, source.size] });
}
