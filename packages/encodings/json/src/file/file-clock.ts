// Gives the rows of a JSON file their times, by the rules for tables.

import { type ByteSource, type LoadOptions, OK, ok, type ReportView, type Result, type Timestamp } from "@pj/base";
import type { DecimalScanner } from "@pj/format-kit";
import { chooseTimeColumns, rowNumberTimes, ROWS_TO_CHOOSE, stampPaths, type TimeCandidate } from "@pj/format-kit/time";
import type { FlatRows } from "../rows/flat-rows.js";
import type { Key, KeyTree } from "../rows/key-tree.js";
import { findStampStruct, isStampStruct, type StampPlace, StampReader, USUAL_KEY } from "../rows/stamp-reader.js";
import { RecordScanner } from "./record-scanner.js";

const ROWS_TO_LEARN = 1000;

/** The places that the first rows of a file fill, in order of arrival, each as a column that may hold time. */
export async function sampleColumns(source: ByteSource, rows: FlatRows): Promise<Result<Map<Key, TimeCandidate>>> {
  const seen = new Map<Key, { numbers: number[]; texts: string[] }>();
  const scanner = new RecordScanner(rows);
  const scanned = await scanner.scan(source, () => {
    for (let i = 0; i < rows.size; i++) {
      const [key, value] = [rows.keys[i]!, rows.values[i]!];
      if (!seen.has(key)) seen.set(key, { numbers: [], texts: [] });
      if (typeof value === "string") seen.get(key)!.texts.push(value);
      else if (typeof value !== "boolean") seen.get(key)!.numbers.push(Number(value));
    }
    return scanner.recordCount < ROWS_TO_CHOOSE;
  });
  if (!scanned.ok) return scanned;
  const columns = new Map<Key, TimeCandidate>();
  for (const [key, { numbers, texts }] of seen) {
    const kind = texts.length > numbers.length ? "text" : numbers.length > 0 ? "number" : "other";
    columns.set(key, { name: key.path, kind, texts, numbers });
  }
  return ok(columns);
}

function choosePlace(
  tree: KeyTree,
  columns: readonly TimeCandidate[],
  options: LoadOptions,
  report: ReportView,
): Result<StampPlace> {
  // A capture of a live sender names its stamp as it did live.
  const named = stampPaths(options.timeColumn ?? options.timeField ?? USUAL_KEY);
  const struct = options.rowTime ? undefined : named.find((path) => isStampStruct(tree.find(path)));
  if (struct !== undefined) return ok({ paths: [struct] });
  const found = columns.find(({ name, kind }) => named.includes(name) && kind !== "other");
  const fallback = options.rowTime ? undefined : findStampStruct(tree);
  const warn: ReportView["warn"] = (code, message) => {
    if (fallback === undefined) report.warn(code, message);
  };
  const chosen = chooseTimeColumns(columns, { ...options, timeColumn: options.timeColumn ?? found?.name }, { warn });
  if (!chosen.ok) return chosen;
  const [path = fallback, clockPath] = chosen.value.map((index) => columns[index]!.name);
  return ok({ paths: path === undefined ? [] : [path], clockPath });
}

/** The clock of one file. */
export class FileClock {
  /** The places that held the last row's time, and so are not fields. */
  readonly timeKeys: readonly (Key | undefined)[];
  readonly #rows: FlatRows;
  readonly #stamps: StampReader | undefined;
  readonly #reader: StampReader["cells"];
  readonly #options: LoadOptions;
  #timedCount = 0;

  private constructor(rows: FlatRows, { paths }: StampPlace, stamps: StampReader, options: LoadOptions) {
    this.#rows = rows;
    this.timeKeys = stamps.timeKeys;
    this.#stamps = paths.length > 0 ? stamps : undefined;
    this.#reader = stamps.cells;
    this.#options = options;
  }

  /** Chooses among the columns. Fails if an option is wrong. */
  static create(
    rows: FlatRows,
    columns: Map<Key, TimeCandidate>,
    options: LoadOptions,
    report: ReportView,
  ): Result<FileClock> {
    const place = choosePlace(rows.tree, [...columns.values()], options, report);
    if (!place.ok) return place;
    const stamps = StampReader.create(place.value, options);
    return stamps.ok ? ok(new FileClock(rows, place.value, stamps.value, options)) : stamps;
  }

  /** Reads the file as far as it takes to know the unit, and day from month. */
  async learn(source: ByteSource): Promise<Result> {
    if (!this.#stamps) return OK;
    const scanner = new RecordScanner(this.#rows);
    const scanned = await scanner.scan(source, (text) => {
      this.next(text);
      return (
        scanner.recordCount < ROWS_TO_LEARN || (!this.#reader.hasEvidence && !isStampStruct(this.timeKeys[0]?.parent))
      );
    });
    this.#reader.rewind();
    this.#timedCount = 0;
    return scanned.ok ? this.#reader.check() : scanned;
  }

  /** The time of the row that has just been decoded from `text`, if it has one. */
  next(text: Uint8Array): Timestamp | undefined {
    if (!this.#stamps) return rowNumberTimes(this.#timedCount++, 1, this.#options)[0];
    const time = this.#stamps.read(this.#rows, 0, text);
    if (time !== undefined) this.#timedCount++;
    return time;
  }

  /** As `TimeReader.readScanned`, for a row whose time lies where the last one's did. */
  nextScanned(scanner: DecimalScanner, words: Int32Array, index: number): boolean {
    return this.#reader.readScanned(scanner, words, index);
  }

  /** Gives the warnings about time. Fails if no row had one. */
  finish(report: ReportView): Result {
    const checked = this.#reader.check(this.#timedCount);
    if (!checked.ok) return checked;
    this.#reader.warnOfBadTimes(report);
    this.#reader.warnOfUnit(report);
    return OK;
  }
}
