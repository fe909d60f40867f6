/** The file that makes a folder a journal. */
export const IDENTITY_FILE = "pj-journal.json";

/** The file in which the writer publishes the durable offset. */
export const MARK_FILE = "durable";

/** The subfolder with a file for each cursor. */
export const CURSOR_FOLDER = "cursors";

/** Twenty digits hold any 64-bit offset, and make names sort as offsets do. */
export function padOffset(offset: bigint): string {
  return String(offset).padStart(20, "0");
}

/** A segment is named for its first offset. */
export function segmentName(firstOffset: bigint): string {
  return `${padOffset(firstOffset)}.mcap`;
}

/** The first offsets of the segments among some files, in order. */
export function segmentsAmong(names: readonly string[] = []): bigint[] {
  const segments = names.filter((name) => /^\d{20}\.mcap$/.test(name));
  return segments.sort().map((name) => BigInt(name.slice(0, 20)));
}
