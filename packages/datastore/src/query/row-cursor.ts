/** Walks the rows of a time range, one at a time or a segment at a time. */
import type { Range, Timestamp } from "@pj/base";
import type { FieldTable } from "../catalog/field-table.js";
import type { Segment } from "../chunk/segment.js";
import type { Snapshot } from "../store/snapshot.js";
import { type RowRun, SegmentRun } from "./row-run.js";
import { type OpenedColumns, type Row, SegmentRow } from "./row.js";

/** The rows of a range in time order, equal times in arrival order. It is a snapshot, and can be read many times. */
export interface RowCursor extends Iterable<Row> {
  readonly rowCount: number;
  /** Reuses one row object, which is valid only during the call. Iteration gives rows to keep. */
  forEach(visit: (row: Row) => void): void;
  /** Gives the rows a run at a time, as columns, which is the fastest way to read many. */
  forEachChunk(visit: (run: RowRun) => void): void;
}

/** A cursor over a snapshot. */
export function rangeQuery(snapshot: Snapshot, fields: FieldTable, range: Range<Timestamp>): RowCursor {
  const first = snapshot.rowsBefore(range.min);
  const rowCount = range.min > range.max ? 0 : snapshot.rowsBefore(range.max + 1n) - first;

  function* parts(): Generator<{ segment: Segment; rowStart: number; rowEnd: number }> {
    for (let done = 0; done < rowCount;) {
      const { segment, row } = snapshot.root.findRow(first + done);
      const count = Math.min(segment.rowCount - row, rowCount - done);
      yield { segment, rowStart: row, rowEnd: row + count };
      done += count;
    }
  }

  return {
    rowCount,
    forEach(visit) {
      for (const { segment, rowStart, rowEnd } of parts()) {
        const row = new SegmentRow(fields, segment, rowStart, new Map());
        for (; row.row < rowEnd; row.row++) visit(row);
      }
    },
    forEachChunk(visit) {
      for (const { segment, rowStart, rowEnd } of parts()) visit(new SegmentRun(fields, segment, rowStart, rowEnd));
    },
    *[Symbol.iterator]() {
      for (const { segment, rowStart, rowEnd } of parts()) {
        const opened: OpenedColumns = new Map();
        for (let row = rowStart; row < rowEnd; row++) yield new SegmentRow(fields, segment, row, opened);
      }
    },
  };
}
