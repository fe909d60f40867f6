import {
  type ColumnValues,
  createBits,
  createValueArray,
  type Field,
  getBit,
  type Range,
  setBit,
  type TableBatch,
  type Timestamp,
  unwrap,
  type Value,
  type ValueArray,
  type Warning,
} from "@pj/base";
import type { DataReader, RowCursor, TopicMetadata } from "@pj/datastore";

/** A recording in an engine. A runtime's dataset has this shape. */
export interface LoadedRecording {
  readonly name: string;
  readonly topics: readonly TopicMetadata[];
  readonly metadata: ReadonlyMap<string, Value>;
  readonly warnings: readonly Warning[];
  /** `min` is the start that relative times count from. */
  readonly usualRange: Range<Timestamp> | undefined;
}

const MOST_GROUP_ROWS = 65_536;
const MOST_GROUP_VALUES = 2 ** 21;

/** From the first row of any of the topics to the last. */
export function spanOf(topics: readonly TopicMetadata[]): Range<Timestamp> | undefined {
  const ends = BigInt64Array.from(topics.flatMap(({ timeRange: times }) => (times ? [times.min, times.max] : [])));
  return ends.length > 0 ? { min: ends.sort()[0]!, max: ends.at(-1)! } : undefined;
}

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
    for (let i = 0; i < run.rowCount; i++) if (!part.validity || getBit(part.validity, i)) setBit(validity, offset + i);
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
