import { MAX_TIMESTAMP, type Timestamp } from "@pj/base";
import type { FieldTable } from "../catalog/field-table.js";
import { cell, cellWords } from "../rows/words.js";
import type { Snapshot } from "../store/snapshot.js";
import { type Row, SegmentRow } from "./row.js";

/** The last visible row at or before a time. */
export function latestAt({ root, floor, firstRow }: Snapshot, fields: FieldTable, time: Timestamp): Row | undefined {
  if (time < floor || firstRow === root.rowCount) return undefined;
  if (time >= MAX_TIMESTAMP) {
    const { segment, row } = root.findRow(root.rowCount - 1);
    return new SegmentRow(fields, segment, row);
  }
  cell[0] = time + 1n;
  const high = cellWords[1]!;
  const low = cellWords[0]!;
  const bottom = root.bottomBefore(high, low);
  const segment = bottom.segments[bottom.slotBefore(high, low)]!;
  const rowEnd = segment.rowsBefore(high, low);
  // Only the first segment can hold rows below the floor.
  const isHidden = rowEnd <= firstRow && segment === root.segmentAt(0);
  return isHidden ? undefined : new SegmentRow(fields, segment, rowEnd - 1);
}
