// The part of a reader that is the same for every columnar format.
import { type Field, isValid, LIMITS, type LoadOptions, OK, PjError, type Result, unwrap } from "@pj/base";
import { warnArrayClamped } from "../../arrays/array-clamped.js";
import type { ArrayTopics } from "../../arrays/array-topics.js";
import { failureOf } from "../../errors.js";
import { uniqueNames } from "../../field-names.js";
import { type RowTimes, TableClock } from "../../time/table-clock.js";
import { ROWS_TO_CHOOSE, type TimeCandidate } from "../../time/time-column.js";
import type { TopicView } from "../../topic-view.js";
import { FlatBatch, type FlatColumn } from "./flatten.js";
import { type LongList, packList } from "./long-lists.js";
import type { NamedColumn } from "./nested-column.js";
import { countRounded } from "./rounded-decimals.js";
import { type FieldColumn, keepTimedRows, pickRows, risingStretches, type TimedRows } from "./timed-rows.js";

/** The calls that a table's rows are written with. */
export type TableTarget = Pick<TopicView, "ensureField" | "appendColumns" | "warn">;

const MOST_ROWS_AT_ONCE = 65_536;
const TEXTS_TO_JUDGE = 50;

/** Stores a table that arrives as batches of nested columns: it flattens them, finds the time, and names the fields. */
export class TableLoader {
  /** How many rows have been stored. */
  storedRows = 0;
  readonly #target: TableTarget;
  readonly #options: LoadOptions;
  readonly #fields = new Map<string, Field>();
  readonly #reported = new Set<string>();
  readonly #arrays: ArrayTopics | undefined;
  #clock: TableClock | undefined;
  #timeIds: string[] = [];
  #rowNumber = 0;
  #rowsAtOnce = MOST_ROWS_AT_ONCE;

  /** Byte strings and lists past the array limit are kept in `arrays`. Without it they are lost, with a warning. */
  constructor(target: TableTarget, options: LoadOptions, arrays?: ArrayTopics) {
    this.#arrays = arrays;
    this.#target = target;
    this.#options = options;
  }

  /** The indexes of the columns that hold the time, once the first batch has decided that. */
  get timeColumns(): number[] {
    return [...new Set(this.#timeIds.map((id) => Number.parseInt(id)))];
  }

  /** The first batch decides which column is the time. A batch of no rows still creates the fields. */
  append(rowCount: number, table: readonly NamedColumn[]): Result {
    try {
      let rowStart = 0;
      do rowStart += this.#appendSome(table, rowStart, Math.min(rowCount - rowStart, this.#rowsAtOnce));
      while (rowStart < rowCount);
      return OK;
    } catch (thrown) {
      return failureOf(thrown);
    }
  }

  /** Passes over rows that were lost, so that later ones keep their numbers. */
  skip(rowCount: number): void {
    this.#rowNumber += rowCount;
  }

  #appendSome(table: readonly NamedColumn[], rowStart: number, rowCount: number): number {
    const flat = new FlatBatch(table, rowStart, rowStart + rowCount, this.#options);
    if (flat.excess === "fields") {
      throw new PjError(
        "limit",
        `the table passes the limit of ${LIMITS.fieldsPerTopic} fields; pass a lower \`arrayLimit\``,
      );
    }
    if (flat.excess) return this.#appendSome(table, rowStart, (this.#rowsAtOnce = Math.ceil(rowCount / 4)));

    const clock = (this.#clock ??= this.#chooseClock(flat.columns));
    const timeColumns = this.#timeIds.map((id) => flat.columns.find((column) => column.id === id)!.asTime());
    const times = unwrap(clock.read(this.#rowNumber, rowCount, timeColumns));
    const columns = this.#bind(flat.columns.filter(({ id }) => !this.#timeIds.includes(id)));
    if (flat.longLists.length + flat.byteStrings.length > 0) this.#storeWithObjects(flat, times, columns);
    else this.#store(keepTimedRows(times, columns));
    this.#rowNumber += rowCount;
    this.#report(flat);
    return rowCount;
  }

  #chooseClock(columns: readonly FlatColumn[]): TableClock {
    const inEveryBatch = columns.filter(({ pattern }) => pattern === undefined);
    const clock = unwrap(TableClock.create(inEveryBatch.map(candidateOf), this.#options, this.#target));
    this.#timeIds = clock.columns.map((index) => inEveryBatch[index]!.id);
    return clock;
  }

  #bind(columns: readonly FlatColumn[]): FieldColumn[] {
    const added = columns.filter(({ id }) => !this.#fields.has(id));
    if (added.length > 0) {
      const taken = Array.from(this.#fields.values(), ({ path }) => path);
      const paths = uniqueNames([...taken, ...added.map(({ path }) => path)], this.#target).slice(taken.length);
      for (const [i, { id, leaf, unit }] of added.entries())
        this.#fields.set(id, unwrap(this.#target.ensureField(paths[i]!, leaf.type, unit)));
    }
    return columns.map(({ id, values, validity }) => ({ field: this.#fields.get(id)!, values, validity }));
  }

  #store({ times, columns }: TimedRows): void {
    if (times.length > 0) unwrap(this.#target.appendColumns(times, columns));
    this.storedRows += times.length;
  }

  /** An object goes to the dataset of the row before it, so it must be written before the clock restarts or wraps. */
  #storeWithObjects(flat: FlatBatch, rowTimes: RowTimes, columns: FieldColumn[]): void {
    const listsByRow: (LongList[] | undefined)[] = [];
    for (const long of flat.longLists) (listsByRow[long.row] ??= []).push(long);
    for (const rows of risingStretches(rowTimes)) {
      this.#store(pickRows(rowTimes.times, columns, rows));
      for (const row of rows) {
        const time = rowTimes.times[row]!;
        for (const long of listsByRow[row] ?? []) {
          if (!this.#arrays) warnArrayClamped(this.#target, long.path, flat.arrayLimit);
          else this.#arrays.keep(long.path, time, ...packList(long, this.#options.arrayKeys !== "off"));
        }
        for (const { path, rows: values } of flat.byteStrings)
          if (values[row]) this.#arrays?.keepBytes(path, time, values[row]);
      }
    }
  }

  #report({ columns, unsupported, byteStrings }: FlatBatch): void {
    const warnOnce = (path: string, message: string): void => {
      if (!this.#reported.has(path)) this.#target.warn("unsupported", message);
      this.#reported.add(path);
    };
    for (const [path, typeName] of unsupported)
      warnOnce(path, `left out the column "${path}", as no field can hold its type, ${typeName}`);
    for (const { path, pattern = path } of byteStrings) {
      const outcome = this.#arrays ? "its values are kept as objects" : "it is left out";
      warnOnce(pattern, `no field can hold the type of the column "${pattern}", Binary, so ${outcome}`);
    }
    for (const column of columns) {
      const count = this.#timeIds.includes(column.id) ? 0 : countRounded(column);
      if (count === 0) continue;
      const name = column.pattern ?? column.path;
      this.#target.warn("rounded", `decimals in "${name}" have more digits than a float64 holds`, count);
    }
  }
}

function candidateOf({ path: name, leaf, values, validity }: FlatColumn): TimeCandidate {
  if (!Array.isArray(values)) {
    const kind = leaf.isTimestamp ? "timestamp" : leaf.type === "bool" ? "other" : "number";
    const first = Array.from<number | bigint, number>(values.subarray(0, ROWS_TO_CHOOSE), Number);
    return { name, kind, unit: leaf.unit, numbers: first.filter((_, row) => isValid(validity, row)) };
  }
  const texts = values.filter((_, row) => isValid(validity, row));
  return { name, kind: "text", texts: texts.slice(0, TEXTS_TO_JUDGE) };
}
