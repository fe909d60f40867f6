/** The unchanging view of a topic that cursors and series read from. */
import { MAX_TIMESTAMP, MIN_TIMESTAMP, type Timestamp } from "@pj/base";
import { rowsBeforeTime } from "../chunk/segment.js";
import type { Branch } from "../tree/branch.js";

/** A topic's rows at one moment. Rows are numbered over the whole tree, where those below the floor come first. */
export class Snapshot {
  readonly root: Branch;
  readonly floor: Timestamp;
  /** The first row that is not below the floor. */
  readonly firstRow: number = 0;

  constructor(root: Branch, floor: Timestamp) {
    this.root = root;
    this.floor = floor;
    this.firstRow = this.rowsBefore(floor);
  }

  /** The first visible row at or after a time, which may lie outside int64. */
  rowsBefore(time: Timestamp): number {
    if (time > MAX_TIMESTAMP) return this.root.rowCount;
    if (time <= MIN_TIMESTAMP) return this.firstRow;
    return Math.max(this.firstRow, rowsBeforeTime(this.root, time));
  }
}
