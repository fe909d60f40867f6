/** The reads of a string field: its samples, and where its value changes. */
import type { Range, Sample, Timestamp } from "@pj/base";
import { timeOfRow } from "../chunk/segment.js";
import { SampleView } from "./sample-view.js";

/** A string field as samples. */
export class StringSeries extends SampleView<string> {
  /** The samples in a range; by default, all. */
  samples(range?: Range<Timestamp>): Iterable<Sample<string>> {
    const span = this.spanOf(range);
    return { [Symbol.iterator]: () => this.iterate(span) };
  }

  /** The first sample in a range, and each later one that differs from the sample before it. */
  changes(range?: Range<Timestamp>): Sample<string>[] {
    const changes: Sample<string>[] = [];
    this.forEachPart(this.spanOf(range), (column, start, end, _offset, segment) => {
      for (let index = start, code = -1; index < end; index = column.runEnd(index)) {
        if (column.codeAt(index) === code) continue;
        code = column.codeAt(index);
        const value = String(column.valueAt(index));
        if (value !== changes.at(-1)?.value) changes.push({ time: timeOfRow(segment, column.rowOf(index)), value });
      }
    });
    return changes;
  }
}
