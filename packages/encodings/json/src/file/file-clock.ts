import { type ByteSource, type LoadOptions, OK, ok, type ReportView, type Result, type Timestamp } from "@pj/base";
import { chooseTimeColumns, rowNumberTimes, type TimeCandidate, TimeReader } from "@pj/format-kit/internal/time";
import type { FlatRows } from "../rows/flat-rows.js";
import type { Key } from "../rows/key-tree.js";
import { readTime } from "../rows/read-time.js";
import { RecordScanner } from "./record-scanner.js";

const ROWS_TO_CHOOSE = 200;
const ROWS_TO_LEARN = 1000;

/** The places that the first rows of a file fill, in order of arrival, each as a column that may hold time. */
export async function surveyColumns(source: ByteSource, rows: FlatRows): Promise<Result<Map<Key, TimeCandidate>>> {
  const seen = new Map<Key, { numbers: number; texts: string[] }>();
  const scanner = new RecordScanner(rows);
  const scanned = await scanner.scan(source, () => {
    for (let i = 0; i < rows.size; i++) {
      const [key, value] = [rows.keys[i]!, rows.values[i]!];
      if (!seen.has(key)) seen.set(key, { numbers: 0, texts: [] });
      if (typeof value === "string") seen.get(key)!.texts.push(value);
      else if (typeof value !== "boolean") seen.get(key)!.numbers++;
    }
    return scanner.recordCount < ROWS_TO_CHOOSE;
  });
  if (!scanned.ok) return scanned;
  const columns = new Map<Key, TimeCandidate>();
  for (const [key, { numbers, texts }] of seen) {
    const kind = texts.length > numbers ? "text" : numbers > 0 ? "number" : "other";
    columns.set(key, { name: key.path, kind, texts });
  }
  return ok(columns);
}

/** Gives the rows of a file their times, by the rules for tables. */
export class FileClock {
  /** The places that hold time, and so are not fields. */
  readonly timeKeys: readonly Key[];
  readonly #rows: FlatRows;
  readonly #reader: TimeReader;
  readonly #options: LoadOptions;
  #timedCount = 0;

  private constructor(rows: FlatRows, timeKeys: Key[], reader: TimeReader, options: LoadOptions) {
    this.#rows = rows;
    this.timeKeys = timeKeys;
    this.#reader = reader;
    this.#options = options;
  }

  /** Chooses among the columns. Fails if an option is wrong. */
  static create(
    rows: FlatRows,
    columns: Map<Key, TimeCandidate>,
    options: LoadOptions,
    report: ReportView,
  ): Result<FileClock> {
    // A capture of a live sender names its stamp as it did live.
    const timeColumn = options.timeColumn ?? rows.tree.find(options.timeField ?? "")?.path;
    const chosen = chooseTimeColumns([...columns.values()], { ...options, timeColumn }, report);
    if (!chosen.ok) return chosen;
    const keys = chosen.value.map((index) => [...columns.keys()][index]!);
    const reader = TimeReader.create(keys[0]?.path ?? "", options);
    return reader.ok ? ok(new FileClock(rows, keys, reader.value, options)) : reader;
  }

  /** Reads the file as far as it takes to know the unit, and day from month. */
  async learn(source: ByteSource): Promise<Result> {
    if (this.timeKeys.length === 0) return OK;
    const scanner = new RecordScanner(this.#rows);
    const scanned = await scanner.scan(source, (text) => {
      this.next(text);
      return scanner.recordCount < ROWS_TO_LEARN || !this.#reader.hasEvidence;
    });
    this.#reader.rewind();
    this.#timedCount = 0;
    return scanned.ok ? this.#reader.check() : scanned;
  }

  /** The time of the row that has just been decoded from `text`, if it has one. */
  next(text: Uint8Array): Timestamp | undefined {
    const rows = this.#rows;
    const [key, clockKey] = this.timeKeys;
    if (!key) return rowNumberTimes(this.#timedCount++, 1, this.#options)[0];
    const time = clockKey
      ? this.#reader.read(
          this.timeKeys.map((part) => String(rows.values[rows.indexOf(0, part)] ?? "?").trim()).join(" "),
        )
      : readTime(this.#reader, rows, rows.indexOf(0, key), text);
    if (time !== undefined) this.#timedCount++;
    return time;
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
