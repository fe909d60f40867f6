/** Tells a header that comes again from notes, units and damaged rows, by the names that the file has had. */
import { isTimeName } from "@pj/format-kit/time";
import type { SampleRow } from "./sample-rows.js";

const LONGEST_NAME = 200;
const STATISTIC =
  /(?:^|[^a-z])(?:min(?:imum)?|max(?:imum)?|mean|avg|average|median|std(?:d?ev)?|rms|sum|total|count)(?![a-z])/i;

/** The names of a file's headers so far. */
export class KnownNames {
  readonly #names = new Set<string>();
  /** Of the last header. */
  #width = 0;
  readonly #isStrict: boolean;
  readonly #mayBeComment: boolean;

  constructor(first: SampleRow, delimiter: string) {
    // Between spaces, any line of prose has the shape of a header.
    this.#isStrict = delimiter === " ";
    this.#mayBeComment = first.isComment;
    this.add(first);
  }

  add({ cells }: SampleRow): void {
    this.#width = cells.length;
    for (const cell of cells) if (cell !== "") this.#names.add(cell);
  }

  has(name: string): boolean {
    return this.#names.has(name);
  }

  /** The longest known name that a text ends in. */
  endOf(text: string): string | undefined {
    for (let start = Math.max(0, text.length - LONGEST_NAME); start < text.length; start++)
      if (this.has(text.slice(start))) return text.slice(start);
    return undefined;
  }

  /** Whether most of a row's cells are known, which not even a row of units such as `s,rpm,V` can be by chance. */
  isMostlyKnown({ cells }: SampleRow): boolean {
    const filled = cells.filter(Boolean);
    return filled.filter((cell) => this.has(cell)).length * 2 > filled.length;
  }

  /** Whether a row of words heads a summary, or a table of another width, which may have no known name. */
  headsOtherTable({ cells, kinds, isComment }: SampleRow, data: SampleRow | undefined): boolean {
    const isAllWords = !isComment && !this.#isStrict && kinds.length > 1 && kinds.every((kind) => kind === "word");
    if (!isAllWords || kinds.length !== data?.cells.length) return false;
    // A message between rows may well be as wide as they are.
    return kinds.length !== this.#width || cells.filter((cell) => STATISTIC.test(cell)).length * 2 > cells.length;
  }

  /** How much a row looks like a header, or 0 if it cannot be one. `data` is the first row of values below it. */
  score(row: SampleRow, data: SampleRow | undefined): number {
    const { cells, kinds, isComment } = row;
    if (isComment && !this.#mayBeComment) return 0;
    // Channels may be named by number, but `time,12:00:00` is a note.
    if (cells.some((cell, i) => kinds[i] === "value" && !this.has(cell))) return 0;
    const knownCount = cells.filter((cell, i) => kinds[i] === "word" && this.has(cell)).length;
    const filledCount = cells.filter(Boolean).length;
    if (knownCount === filledCount && (filledCount > 1 || this.#names.size === 1)) return 2 + knownCount;
    // A title is narrower than the rows below it, and a message in place of a row has no values below its names.
    if (data && (data.width > cells.length || row.width > data.cells.length)) return 0;
    if (filledCount < 2 || ((this.#isStrict || isComment) && knownCount * 2 < filledCount)) return 0;
    const namesTime = cells.some((cell, i) => isTimeName(cell) && data?.kinds[i] === "value");
    return knownCount + Number(namesTime);
  }
}
