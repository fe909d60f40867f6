// What is known of a topic's rows while they are in their file.
import { hull, type Range, type SkippedRows, type Timestamp } from "@pj/base";
import type { Stretch } from "../time/usual-range.js";

const MOST_STRETCHES = 32;
const EVEN_PARTS = 4;

function joined(a: Stretch, b: Stretch | undefined): Stretch {
  return b ? { range: hull([a.range, b.range])!, rowCount: a.rowCount + b.rowCount } : a;
}

/** How many rows a topic has and roughly when, in a few stretches of about equal counts, however many are reported. */
export class Outline {
  rowCount = 0;
  /** Whether reading the rows would bring no other count, field, object or warning. */
  isExact = true;
  #stretches: Stretch[] = [];
  /** A stretch with fewer rows than this takes in the next. */
  #leastRows = 0;

  get stretches(): readonly Stretch[] {
    return this.#stretches;
  }

  get timeRange(): Range<Timestamp> | undefined {
    return hull(this.#stretches.map(({ range }) => range));
  }

  add({ range, rowCount, hasNoOutliers, isExact = false }: SkippedRows): void {
    this.isExact &&= isExact;
    // Where exactly such rows lie has no bearing on the usual range, so they may be taken as evenly spread.
    const parts = hasNoOutliers && rowCount >= 2 * EVEN_PARTS ? EVEN_PARTS : 1;
    if (parts === 1) return this.#push({ range, rowCount });
    const timeAt = (part: number): Timestamp => range.min + ((range.max - range.min) * BigInt(part)) / BigInt(parts);
    const rowAt = (part: number): number => Math.floor((rowCount * part) / parts);
    for (let i = 0; i < parts; i++)
      this.#push({ range: { min: timeAt(i), max: timeAt(i + 1) }, rowCount: rowAt(i + 1) - rowAt(i) });
  }

  /** Adds rows that were read. They may lie all over the topic's time, so they join no other stretch. */
  addRead(range: Range<Timestamp>, rowCount: number): void {
    this.#stretches.unshift({ range, rowCount });
    this.rowCount += rowCount;
  }

  #push(stretch: Stretch): void {
    const all = this.#stretches;
    this.rowCount += stretch.rowCount;
    const last = all.at(-1);
    if (last && last.rowCount < this.#leastRows) all[all.length - 1] = joined(last, stretch);
    else if (all.push(stretch) > MOST_STRETCHES) {
      this.#stretches = all.flatMap((each, i) => (i % 2 === 0 ? [joined(each, all[i + 1])] : []));
      this.#leastRows = this.rowCount / this.#stretches.length;
    }
  }
}
