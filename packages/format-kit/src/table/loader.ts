import {
  type Column,
  type DatasetWriteView,
  type Field,
  getBit,
  LIMITS,
  type LoadOptions,
  OK,
  type ParserView,
  PjError,
  type Result,
  type TopicId,
  unwrap,
} from "@pj/base";
import { warnArrayClamped } from "../array-clamped.js";
import { failureOf } from "../decoding/faults.js";
import { uniqueNames } from "../field-names.js";
import { TableClock } from "../time/table-clock.js";
import type { TimeCandidate } from "../time/time-column.js";
import { FlatBatch, type FlatColumn } from "./flatten.js";
import type { NamedColumn } from "./nested-column.js";
import { keepTimedRows } from "./timed-rows.js";

/** Where a table's rows go: a view that is bound to one topic. */
export type TopicTarget = Pick<ParserView, "ensureField" | "appendColumns" | "warn">;

/** Binds a dataset's view to one of its topics. */
export function targetOfView(view: Pick<DatasetWriteView, keyof TopicTarget>, topic: TopicId): TopicTarget {
  return {
    ensureField: (path, type) => view.ensureField(topic, path, type),
    appendColumns: (times, columns) => view.appendColumns(topic, times, columns),
    warn: (code, message, count) => view.warn(code, message, count),
  };
}

const MOST_ROWS_AT_ONCE = 65_536;
const TEXTS_TO_JUDGE = 50;

/** Stores a table that arrives as batches of nested columns: it flattens them, finds the time, and names the fields. */
export class TableLoader {
  /** How many rows have been stored. */
  storedRows = 0;
  readonly #target: TopicTarget;
  readonly #options: LoadOptions;
  readonly #fields = new Map<string, Field>();
  readonly #reported = new Set<string>();
  #clock: TableClock | undefined;
  #timeIds: string[] = [];
  #rowNumber = 0;
  #rowsAtOnce = MOST_ROWS_AT_ONCE;

  constructor(target: TopicTarget, options: LoadOptions) {
    this.#target = target;
    this.#options = options;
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
        `the table passes the limit of ${LIMITS.fieldsPerTopic} fields; pass a lower --array-limit`,
      );
    }
    if (flat.excess) return this.#appendSome(table, rowStart, (this.#rowsAtOnce = Math.ceil(rowCount / 4)));

    const clock = (this.#clock ??= this.#chooseClock(flat.columns));
    const timeColumns = this.#timeIds.map((id) => flat.columns.find((column) => column.id === id)!.asTime());
    const times = unwrap(clock.read(this.#rowNumber, rowCount, timeColumns));
    const columns = this.#bind(flat.columns.filter(({ id }) => !this.#timeIds.includes(id)));
    const timed = keepTimedRows(times, columns);
    if (timed.times.length > 0) unwrap(this.#target.appendColumns(timed.times, timed.columns));
    this.storedRows += timed.times.length;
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

  #bind(columns: readonly FlatColumn[]): Column[] {
    const added = columns.filter(({ id }) => !this.#fields.has(id));
    if (added.length > 0) {
      const taken = Array.from(this.#fields.values(), ({ path }) => path);
      const paths = uniqueNames([...taken, ...added.map(({ path }) => path)], this.#target).slice(taken.length);
      for (const [i, { id, leaf }] of added.entries())
        this.#fields.set(id, unwrap(this.#target.ensureField(paths[i]!, leaf.type)));
    }
    return columns.map(({ id, values, validity }) => ({ field: this.#fields.get(id)!, values, validity }));
  }

  #report({ clamped, unsupported, arrayLimit }: FlatBatch): void {
    for (const [path, count] of clamped) warnArrayClamped(this.#target, path, arrayLimit, count);
    for (const [path, typeName] of unsupported) {
      if (this.#reported.has(path)) continue;
      this.#reported.add(path);
      this.#target.warn("unsupported", `left out the column "${path}", as no field can hold its type, ${typeName}`);
    }
  }
}

function candidateOf({ path: name, leaf, values, validity }: FlatColumn): TimeCandidate {
  if (!Array.isArray(values)) {
    return { name, kind: leaf.isTimestamp ? "timestamp" : leaf.type === "bool" ? "other" : "number", unit: leaf.unit };
  }
  const texts = values.filter((_, row) => !validity || getBit(validity, row));
  return { name, kind: "text", texts: texts.slice(0, TEXTS_TO_JUDGE) };
}
