// What packing and searching need of a dataset in memory, and its rows as row groups.
import {
  type ColumnValues,
  createBits,
  createValueArray,
  type Field,
  isValid,
  type ObjectMetadata,
  type Range,
  type Result,
  setBit,
  type TableBatch,
  type Timestamp,
  unwrap,
  type Value,
  type ValueArray,
  type Warning,
} from "@pj/base";
import type { DataReader, RowCursor, TopicMetadata } from "@pj/datastore";

/** One topic of images or other objects, in time order. An object store's entries have this shape. */
export interface ObjectContents {
  readonly name: string;
  readonly metadata: ObjectMetadata;
  readonly entries: Iterable<{ readonly time: Timestamp; read(): Promise<Result<Uint8Array>> }>;
}

/** A dataset in an engine. A runtime's dataset has this shape. */
export interface LoadedRecording {
  readonly name: string;
  readonly topics: readonly TopicMetadata[];
  readonly metadata: ReadonlyMap<string, Value>;
  readonly warnings: readonly Warning[];
  /** Where its rows lie, apart from stray stamps. `min` is the start that relative times count from. */
  readonly usualRange: Range<Timestamp> | undefined;
  /** The objects to keep with it. */
  readonly objects?: readonly ObjectContents[] | undefined;
}

const MOST_GROUP_ROWS = 65_536;
const MOST_GROUP_VALUES = 2 ** 21;

function readTimes(cursor: RowCursor): BigInt64Array {
  const times = new BigInt64Array(cursor.rowCount);
  let offset = 0;
  cursor.forEachChunk((run) => {
    times.set(run.times(), offset);
    offset += run.rowCount;
  });
  return times;
}

function readColumn(cursor: RowCursor, field: Field): ColumnValues {
  const values: ValueArray = createValueArray(field.type, cursor.rowCount);
  const validity = createBits(cursor.rowCount);
  let offset = 0;
  let hasNulls = false;
  cursor.forEachChunk((run) => {
    const part = run.column(field);
    if (Array.isArray(values)) for (let i = 0; i < run.rowCount; i++) values[offset + i] = part.values[i] as string;
    else values.set(part.values as never, offset);
    for (let i = 0; i < run.rowCount; i++) if (isValid(part.validity, i)) setBit(validity, offset + i);
    hasNulls ||= part.validity !== undefined;
    offset += run.rowCount;
  });
  return hasNulls ? { values, validity } : { values };
}

/** Some fields of a topic, a row group at a time. Rows of one time stay together, so a time range names a group. */
export function* rowGroupsOf(
  reader: DataReader,
  topic: TopicMetadata,
  fields: readonly Field[],
  mostRows: number = MOST_GROUP_ROWS,
): Generator<TableBatch, void> {
  const groupRows = Math.min(mostRows, Math.ceil(MOST_GROUP_VALUES / (fields.length + 1)));
  const times = readTimes(unwrap(reader.rangeQuery(topic.id)));
  for (let start = 0; start < times.length;) {
    const max = times[Math.min(start + groupRows, times.length) - 1]!;
    const cursor = unwrap(reader.rangeQuery(topic.id, { min: times[start]!, max }));
    const columns = fields.map((field) => readColumn(cursor, field));
    yield { times: times.subarray(start, (start += cursor.rowCount)), columns };
  }
}
