/** Writes one column of a chunk: its table, validity, zone map and encoded values. */
import { is64BitInteger, wordsOf } from "@pj/base";
import type { ByteWriter } from "../encoding/byte-writer.js";
import { chooseEncoding, ENCODINGS } from "../encoding/encodings.js";
import { profileValues } from "../encoding/profile.js";
import { ZONE_VALUES } from "../kernels/kernels.js";
import type { Scratch } from "../kernels/scratch.js";
import type { ColumnBuffer } from "../rows/column-buffer.js";
import { Entry, Flag, TYPES } from "./layout.js";
import { buildZoneMap, indexOfExtreme, MAX, MIN } from "./zone-map.js";
import { toOffsets } from "./offsets.js";
import { writeTextTable } from "./text-table.js";
import { markRows, validityBytes } from "./validity.js";

/** With no more values or runs than this, reading them all is as quick as reading an index. */
const MOST_WITHOUT_ZONE_MAP = 2 * ZONE_VALUES;

function writeValidity(out: ByteWriter, column: ColumnBuffer, rowStart: number, rowEnd: number): void {
  const byteOffset = out.zeros(validityBytes(rowEnd - rowStart));
  const { bytes } = out;
  const [start, end] = [column.rank(rowStart), column.rank(rowEnd)];
  const [first, last] = [column.rowOf(start) - rowStart, column.rowOf(end - 1) - rowStart];
  // A field that came or went within the chunk has one run of rows.
  if (last - first === end - 1 - start) return markRows(bytes, byteOffset, first, last + 1);
  for (let i = start; i < end; i++) {
    const row = column.rowOf(i) - rowStart;
    bytes[byteOffset + (row >>> 3)]! |= 1 << (row & 7);
  }
}

/** Writes the distinct values in rising order, so that their places, which go to `codes`, compare as they do. */
function writeSortedTable(out: ByteWriter, values: BigInt64Array | BigUint64Array, codes: Float64Array): void {
  const places = new Map<bigint, number>();
  for (const value of values.toSorted()) {
    if (places.has(value)) continue;
    places.set(value, places.size);
    const byteOffset = out.reserve(8);
    out.view.setBigInt64(byteOffset, value, true);
  }
  for (let i = 0; i < values.length; i++) codes[i] = places.get(values[i]!)!;
}

/** Puts doubles that stand for the values in `codes`, writes what turns them back, and gives the flags for that. */
function writeTable(out: ByteWriter, column: ColumnBuffer, start: number, end: number, codes: Float64Array): number {
  if (column.type === "string") {
    writeTextTable(out, column.texts, start, end, codes);
  } else if (!is64BitInteger(column.type)) {
    codes.set(column.numbers.subarray(start, end));
  } else if (toOffsets(wordsOf(column.bigints), start, end - start, column.type === "int64", codes)) {
    const byteOffset = out.reserve(8);
    out.view.setBigInt64(byteOffset, column.bigints[start]!, true);
  } else {
    const bits = column.bigints.subarray(start, end);
    writeSortedTable(out, column.type === "int64" ? bits : new BigUint64Array(bits), codes);
    return Flag.hasSortedTable;
  }
  return 0;
}

/** Writes a column that has a value in these rows, and fills in its directory entry. */
export function sealColumn(
  out: ByteWriter,
  scratch: Scratch,
  entry: number,
  column: ColumnBuffer,
  rowStart: number,
  rowEnd: number,
): void {
  const start = column.rank(rowStart);
  const count = column.rank(rowEnd) - start;
  const table = out.length;
  let flags = writeTable(out, column, start, start + count, scratch.values);
  const profile = profileValues(scratch, count, column.type === "float32");
  const { tag, plan } = chooseEncoding(profile);

  const validity = out.length;
  if (count < rowEnd - rowStart) writeValidity(out, column, rowStart, rowEnd);
  if (column.type !== "string" && profile.min <= profile.max) {
    flags |= Flag.hasFiniteValue;
    const zoneMap = buildZoneMap(profile);
    out.view.setUint16(entry + Entry.extremes, indexOfExtreme(profile, MIN), true);
    out.view.setUint16(entry + Entry.extremes + 2, indexOfExtreme(profile, MAX), true);
    if ((ENCODINGS[tag]!.runEnd ? profile.runCount : count) > MOST_WITHOUT_ZONE_MAP) {
      flags |= Flag.hasZoneMap;
      out.append(zoneMap);
    }
  }
  out.alignTo8();

  const { view } = out;
  view.setUint32(entry + Entry.fieldId, column.id, true);
  view.setUint32(entry + Entry.count, count, true);
  view.setUint32(entry + Entry.runCount, profile.runCount, true);
  view.setUint32(entry + Entry.table, table, true);
  view.setUint32(entry + Entry.validity, validity, true);
  view.setUint32(entry + Entry.values, out.length, true);
  view.setUint8(entry + Entry.type, TYPES.indexOf(column.type));
  view.setUint8(entry + Entry.encoding, tag);
  view.setUint8(entry + Entry.flags, flags);
  plan.write(out);
}
