import { MAX_TIMESTAMP, MIN_TIMESTAMP, type Range, type Timestamp } from "@pj/base";
import { timeOfRow } from "../chunk/segment.js";
import { cell, cellWords } from "../rows/words.js";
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

  get rowCount(): number {
    return this.root.rowCount - this.firstRow;
  }

  get timeRange(): Range<Timestamp> | undefined {
    return this.rowCount === 0
      ? undefined
      : { min: this.#timeOf(this.firstRow), max: this.#timeOf(this.root.rowCount - 1) };
  }

  /** The first visible row at or after a time, which may lie outside int64. */
  rowsBefore(time: Timestamp): number {
    if (time > MAX_TIMESTAMP) return this.root.rowCount;
    if (time <= MIN_TIMESTAMP) return this.firstRow;
    cell[0] = time;
    return Math.max(this.firstRow, this.root.rowsBefore(cellWords[1]!, cellWords[0]!));
  }

  #timeOf(position: number): Timestamp {
    const { segment, row } = this.root.findRow(position);
    return timeOfRow(segment, row);
  }
}
