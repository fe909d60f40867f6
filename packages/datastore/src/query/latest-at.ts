/** Finds the row that holds at a time. */
import { MAX_TIMESTAMP, type Timestamp } from "@pj/base";
import type { FieldTable } from "../catalog/field-table.js";
import { tempInt64, tempWords, isBefore } from "../rows/words.js";
import type { Snapshot } from "../store/snapshot.js";
import { type Row, SegmentRow } from "./row.js";

/** The last visible row at or before a time. */
export function latestAt({ root, firstRow }: Snapshot, fields: FieldTable, time: Timestamp): Row | undefined {
  const fits = BigInt.asIntN(64, time) === time;
  if (!fits && time < 0n) return undefined;
  // The words of the next nanosecond, whose high one may reach just past int64.
  tempInt64[0] = fits ? time : MAX_TIMESTAMP;
  const low = (tempWords[0]! + 1) | 0;
  const high = tempWords[1]! + (low === 0 ? 1 : 0);
  let bottom = root;
  while (!bottom.isBottom) bottom = bottom.branches[bottom.slotBefore(high, low)]!;
  const segment = bottom.segments[bottom.slotBefore(high, low)];
  if (!segment || !isBefore(segment.firstHigh, segment.firstLow, high, low)) return undefined;
  // Only the first segment can hold rows below the floor.
  const isHidden = firstRow > 0 && segment === root.segmentAt(0) && segment.rowsBefore(high, low) <= firstRow;
  return isHidden ? undefined : SegmentRow.before(fields, segment, high, low);
}
