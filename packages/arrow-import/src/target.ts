// What an import writes to, and how a writer or a view becomes that.
import type { Column, DatasetWriteView, Field, PrimitiveType, Result, TopicId } from "@pj/base";

/** One topic to import into. A parser's view is one as it is; `topicTarget` makes one of any other view, or a writer. */
export interface ImportTarget {
  /** Finds a field, or adds it. */
  ensureField(path: string, type: PrimitiveType, unit?: string): Result<Field>;
  /** Takes a row for each of `times`. It must copy what it keeps. */
  appendColumns(times: BigInt64Array, columns: readonly Column[]): Result;
  /** Hears each warning as it arises. The import's summary lists them either way. */
  warn?(code: string, message: string, count?: number): void;
}

/** The part of the datastore's `DataWriter` that an import uses. */
export interface ColumnWriter {
  /** Finds a field, or adds it. */
  ensureColumn(topic: TopicId, path: string, type: PrimitiveType, unit?: string): Result<Field>;
  /** Takes a row for each of `times`. It must copy what it keeps. */
  appendColumns(topic: TopicId, times: BigInt64Array, columns: readonly Column[]): Result;
}

/** The part of a source's or a toolbox's view that an import uses. */
export type ColumnView = Pick<DatasetWriteView, "ensureField" | "appendColumns" | "warn">;

/** Binds a writer, or the view of a source or a toolbox, to one of its topics. */
export function topicTarget(to: ColumnWriter | ColumnView, topic: TopicId): ImportTarget {
  const appendColumns: ImportTarget["appendColumns"] = (times, columns) => to.appendColumns(topic, times, columns);
  if ("ensureColumn" in to) return { appendColumns, ensureField: (...field) => to.ensureColumn(topic, ...field) };
  return { appendColumns, ensureField: (...field) => to.ensureField(topic, ...field), warn: to.warn.bind(to) };
}
