/** Visits samples one at a time without making an object for each. */
import { is64BitInteger, type Sample, type Timestamp } from "@pj/base";
import type { SealedColumn } from "../chunk/sealed-column.js";
import { type Segment, timeOfRow } from "../chunk/segment.js";

/** A sample that is valid only during the call that is handed it. Its parts are decoded when they are read. */
export interface BorrowedSample extends Sample {
  /** The nearest double of the value. */
  readonly double: number;
}

/** The one object that stands for each sample of a scan in turn, so that the scan allocates nothing. */
export class SampleScanner implements BorrowedSample {
  #segment: Segment | undefined;
  #column: SealedColumn | undefined;
  #decoded = new Float64Array(0);
  #doubles: Float64Array = this.#decoded;
  #is64Bit = false;
  #start = 0;
  #position = 0;

  get time(): Timestamp {
    return timeOfRow(this.#segment!, this.#column!.rowOf(this.#start + this.#position));
  }

  get double(): number {
    return this.#doubles[this.#position]!;
  }

  get value(): number | bigint {
    return this.#is64Bit ? (this.#column!.valueAt(this.#start + this.#position) as bigint) : this.double;
  }

  scan(
    segment: Segment,
    column: SealedColumn,
    start: number,
    end: number,
    visit: (sample: BorrowedSample) => void,
  ): void {
    this.#segment = segment;
    this.#column = column;
    this.#is64Bit = is64BitInteger(column.type);
    this.#start = start;
    this.#doubles = column.borrowDoubles(start, end) ?? this.#decode(column, start, end);
    for (let position = 0; position < end - start; position++) {
      this.#position = position;
      visit(this);
    }
  }

  #decode(column: SealedColumn, start: number, end: number): Float64Array {
    if (this.#decoded.length < end - start) this.#decoded = new Float64Array(column.count);
    column.readDoubles(start, end, this.#decoded, 0);
    return this.#decoded;
  }
}
