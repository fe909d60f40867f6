// Joins the tables of a recording that was split over numbered files.
import { unwrap } from "@pj/base";
import type { TopicMetadata } from "@pj/datastore";
import type { Stores } from "../stores.js";

/** Equal for tables whose names differ only in their numbers, and whose fields and keys of `splitBy` are the same. */
function kindOf({ name, fields }: TopicMetadata): string {
  const [table, ...key] = name.split("/");
  return JSON.stringify([table!.replace(/\d+/g, "0"), key, fields.map(({ path, type }) => `${path}:${type}`).sort()]);
}

/** Whether a topic is named after a recording, as `log` and `log/KEY` are after `day/log.csv.gz`. */
export function isTableOf(recording: string, topic: string): boolean {
  const [table] = topic.split("/");
  return table !== "" && `${recording.split("/").at(-1)}.`.startsWith(`${table}.`);
}

function moveRows({ engine, reader }: Stores, from: TopicMetadata, to: TopicMetadata): void {
  const writer = engine.createWriter();
  unwrap(reader.rangeQuery(from.id)).forEachChunk((run) => {
    const columns = from.fields.map((field) => ({ field: reader.findField(to.id, field.path)!, ...run.column(field) }));
    unwrap(writer.appendColumns(to.id, run.times(), columns));
  });
  unwrap(engine.commitChunks(writer.flushAll()));
  unwrap(engine.retireTopic(from.id));
}

/**
 * A table's topic is named after its file, so `log_1.csv` and `log_2.csv` do not meet by name. This appends such parts
 * to the earliest. Tables that overlap in time, as `motor_1.csv` and `motor_2.csv` would, are no parts of one.
 */
export function joinParts(stores: Stores, tables: readonly TopicMetadata[]): void {
  const kinds = new Map<string, TopicMetadata[]>();
  for (const table of tables.filter(({ timeRange }) => timeRange)) {
    if (!kinds.get(kindOf(table))?.push(table)) kinds.set(kindOf(table), [table]);
  }
  for (const parts of kinds.values()) {
    const [first, ...rest] = parts.sort((a, b) => Number(a.timeRange!.min - b.timeRange!.min));
    if (rest.some((part, i) => part.timeRange!.min <= parts[i]!.timeRange!.max)) continue;
    for (const part of rest) moveRows(stores, part, first!);
  }
}
