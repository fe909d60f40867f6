// Before Arrow 0.15 a stream had no mark at its start, only the length of its schema and then that as a FlatBuffer.
import { viewOf } from "@pj/base";

/** The newest metadata version, V5, and the header type of a schema, as in Schema.fbs and Message.fbs. */
const NEWEST_VERSION = 4;
const SCHEMA_HEADER = 1;

/** Whether a file's first bytes are those of such a stream: a length, and the start of a message that holds a schema. */
export function isUnmarkedStream(firstBytes: Uint8Array): boolean {
  const view = viewOf(firstBytes);
  try {
    const length = view.getUint32(0, true);
    // The root table starts with the distance back to its list of member offsets, which follow two sizes.
    const table = 4 + view.getUint32(4, true);
    const offsets = table - view.getInt32(table, true) + 4;
    const [version, headerType] = [0, 2].map((at) => table + view.getUint16(offsets + at, true)) as [number, number];
    if (length % 4 !== 0 || length < table || length >= 2 ** 24 || version === table || headerType === table)
      return false;
    return view.getUint16(version, true) <= NEWEST_VERSION && view.getUint8(headerType) === SCHEMA_HEADER;
  } catch {
    // An offset leads out of the bytes.
    return false;
  }
}
