// Turns rows into JSON messages, each topic with a JSON Schema of its fields.
import { type Channel, jsonText, type LogMessage, type PrimitiveType, type Value } from "@pj/base";
import type { ExportPlan } from "../export-plan.js";
import { jsonObject } from "../json-lines.js";
import type { RowSource, SelectedTopic } from "../selected-topics.js";

const BATCH_BYTES = 2 ** 19;

const jsonTypeOf = (type: PrimitiveType): string =>
  type === "string" ? type : type === "bool" ? "boolean" : type.startsWith("float") ? "number" : "integer";

/** The schema says that it is an integer, so it has all its digits and no quotes. */
const textOf = (value: Value): string => (typeof value === "bigint" ? String(value) : jsonText(value));

function channelOf({ topic: typeName, fields }: RowSource, topic: string): Channel {
  const properties = fields.map(({ path, type, unit }) => [path, { type: jsonTypeOf(type), unit }] as const);
  const schema = JSON.stringify({ title: typeName, type: "object", properties: Object.fromEntries(properties) });
  return { topic, encoding: "json", typeName, schemaEncoding: "jsonschema", schema: new TextEncoder().encode(schema) };
}

/** A message for each row of some topics, in time order. Its keys are the paths of the fields. */
export async function* jsonMessages(
  plan: ExportPlan,
  topics: readonly SelectedTopic[],
  nameOf: (source: RowSource) => string,
): AsyncGenerator<LogMessage[], void> {
  const encoder = new TextEncoder();
  const bySource = new Map(
    topics.map(({ source }) => [
      source,
      { channel: channelOf(source, nameOf(source)), keys: source.fields.map(({ path }) => jsonText(path)) },
    ]),
  );
  const rows = plan.rows(topics);
  let [batch, byteLength]: [LogMessage[], number] = [[], 0];
  for await (const window of plan.windows(topics)) {
    for (const row of rows(window)) {
      const { channel, keys } = bySource.get(row.source)!;
      const payload = encoder.encode(jsonObject(keys, row, textOf));
      batch.push({ channel, time: row.time, payload });
      if ((byteLength += payload.length + 64) < BATCH_BYTES) continue;
      yield batch;
      [batch, byteLength] = [[], 0];
    }
  }
  yield batch;
}
