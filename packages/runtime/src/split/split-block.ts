// Deals the rows of a block out to the topics of their keys.
import { type ColumnValues, type FieldSpec, isValid, type Value } from "@pj/base";
import { gather } from "@pj/format-kit/flatten";
import type { RowBlock } from "@pj/pipeline/internal/decode";
import type { KeyTopics } from "./key-topics.js";

type Column = FieldSpec & ColumnValues;

function keyAt(columns: readonly Column[], row: number): Value | null {
  for (const { type, values, validity } of columns)
    if (isValid(validity, row)) return type === "bool" ? values[row] === 1 : values[row]!;
  return null;
}

/** Each block has only the columns in which it has a value. Objects have no key, and stay with the topic that they had. */
export function splitBlock(block: RowBlock, keys: KeyTopics): RowBlock[] {
  const keyColumns = block.columns.filter(({ path }) => keys.isKey(block.topic, path));
  if (keyColumns.length === 0) return keys.topicOf(block.topic, null) ? [block] : [];
  const rowsByTopic = new Map<string, number[]>();
  for (let row = 0; row < block.times.length; row++) {
    const topic = keys.topicOf(block.topic, keyAt(keyColumns, row));
    if (topic !== null && !rowsByTopic.get(topic)?.push(row)) rowsByTopic.set(topic, [row]);
  }
  const others = block.columns.filter((column) => !keyColumns.includes(column));
  const blockOf = (topic: string, rows: Int32Array): RowBlock => ({
    topic,
    times: gather("int64", { values: block.times }, rows).values as BigInt64Array,
    arrivals: gather("int64", { values: block.arrivals }, rows).values as BigInt64Array,
    orders: gather("float64", { values: block.orders }, rows).values as Float64Array,
    columns: others.flatMap((column) => {
      const { values, validity } = gather(column.type, column, rows);
      return validity?.bytes.every((byte) => byte === 0) ? [] : { ...column, values, validity };
    }),
    objects: [],
  });
  const parts = Array.from(rowsByTopic, ([topic, rows]) => blockOf(topic, Int32Array.from(rows)));
  if (block.objects.length > 0) parts.push({ ...blockOf(block.topic, new Int32Array()), objects: block.objects });
  return parts;
}
