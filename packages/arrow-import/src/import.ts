// Appends Arrow data that is in memory to a topic.
import { LIMITS, type LoadOptions, ok, PjError, type Result, unwrap, type Warning, WarningLog } from "@pj/base";
import { failureOf } from "@pj/format-kit";
import { TableLoader, type TableTarget } from "@pj/format-kit/flatten";
import { type Data, DataType, type RecordBatch, type Table } from "apache-arrow";
import type { ArrayData, Dictionary } from "./array-data.js";
import { columnsOf, emptyColumns, extendDictionary } from "./columns.js";
import { assertMappable, attempt, loadIpc } from "./ipc/load.js";
import { readFromBytes } from "./ipc/reading.js";
import type { ImportTarget } from "./target.js";

/** What an import did. A target that takes warnings has been given them too. */
export interface ImportSummary {
  /** How many rows were stored. One whose time cannot be read is not. */
  readonly rowCount: number;
  readonly warnings: readonly Warning[];
}

/** Appends the rows of an Arrow IPC stream or file that is in memory. Time is found as in any table. */
export function importIpcStream(
  target: ImportTarget,
  ipc: Uint8Array,
  options: LoadOptions = {},
): Result<ImportSummary> {
  return summarize(target, (reporting) =>
    unwrap(readFromBytes(attempt(loadIpc(ipc.length, reporting, withAllElements(options))), ipc)),
  );
}

/** Appends apache-arrow's record batches, which must share one schema, or a table of them. */
export function appendArrowStream(
  target: ImportTarget,
  stream: Table | Iterable<RecordBatch>,
  options: LoadOptions = {},
): Result<ImportSummary> {
  return summarize(target, (reporting) => {
    const loader = new TableLoader(reporting, withAllElements(options));
    const dictionaries = new WeakMap<Data, Dictionary>();
    let schema = "batches" in stream ? stream.schema : undefined;
    let hasRows = false;
    for (const batch of "batches" in stream ? stream.batches : stream) {
      schema ??= batch.schema;
      if (batch.schema !== schema && String(batch.schema) !== String(schema)) {
        throw new PjError("type-mismatch", "the batches have different schemas; append each kind by itself");
      }
      assertMappable(schema);
      if (batch.numRows === 0) continue;
      const arrays = batch.data.children.map((data) => arrayOf(data, dictionaries));
      unwrap(loader.append(batch.numRows, columnsOf(schema, batch.numRows, arrays)));
      hasRows = true;
    }
    if (schema && !hasRows) unwrap(loader.append(0, emptyColumns(schema)));
    return loader.storedRows;
  });
}

/** A target has no objects to keep a long list in, so its elements are fields, unless the caller limits them. */
function withAllElements(options: LoadOptions): LoadOptions {
  return { ...options, arrayLimit: options.arrayLimit ?? LIMITS.fieldsPerTopic };
}

/** Batches share the parts of a dictionary, so `dictionaries` keeps what each part completes. */
function arrayOf(data: Data, dictionaries: WeakMap<Data, Dictionary>): ArrayData {
  const { type, length, offset, variadicBuffers } = data;
  const valueOffsets = data.valueOffsets as ArrayBufferView | undefined;
  let entries: Dictionary | undefined;
  for (const part of DataType.isDictionary(type) ? ((data.dictionary?.data ?? []) as Data[]) : []) {
    entries = dictionaries.get(part) ?? extendDictionary(entries, arrayOf(part, dictionaries));
    dictionaries.set(part, entries);
  }
  const nullBitmap = data.nullBitmap?.length && data.nullCount > 0 ? data.nullBitmap : undefined;
  const children = data.children.map((child) => arrayOf(child, dictionaries));
  const values = data.values as ArrayBufferView | undefined;
  return { type, length, offset, nullBitmap, valueOffsets, values, variadicBuffers, children, entries };
}

function summarize(target: ImportTarget, load: (target: TableTarget) => number): Result<ImportSummary> {
  const log = new WarningLog();
  try {
    const rowCount = load({
      ensureField: (path, type, unit) => target.ensureField(path, type, unit),
      appendColumns: (times, columns) => target.appendColumns(times, columns),
      warn(code, message, count) {
        log.add(code, message, count);
        target.warn?.(code, message, count);
      },
    });
    return ok({ rowCount, warnings: log.list() });
  } catch (thrown) {
    return failureOf(thrown);
  }
}
