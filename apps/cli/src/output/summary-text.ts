// Writes the summary of a dataset for people to read.
import { formatTime, printable, type Value } from "@pj/base";
import { showBytes, showCount, showNumber, showValue } from "@pj/charts/format";
import type { DatasetSummary, TopicSummary } from "@pj/runtime";
import { alignColumns, indent } from "./columns.js";
import { styled } from "./style.js";

const MOST_METADATA_LINES = 12;
const LONGEST_METADATA_VALUE = 80;

/** Sorts `motor_2` before `motor_10`, and a format's own topics, such as `_log`, last. */
function byName<T extends { readonly name: string }>(topics: readonly T[]): T[] {
  const keyOf = (name: string): string =>
    name
      .toLowerCase()
      .replace(/^_/, "\uffff")
      .replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  return topics
    .map((topic) => ({ topic, key: keyOf(topic.name) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ topic }) => topic);
}

/** Metadata has no types. A fraction that float32 holds exactly has nearly always come from one. */
function showMetadata(value: Value): string {
  const isFloat32 = typeof value === "number" && !Number.isInteger(value) && Math.fround(value) === value;
  return showValue(value, isFloat32 ? "float32" : "float64");
}

/** The dataset's totals, and a line for each topic. */
export function overviewLines({ name, storedBytes, isArchived, topics, objectTopics }: DatasetSummary): string[] {
  const rowCount = topics.reduce((sum, topic) => sum + topic.rowCount, 0);
  const fieldCount = topics.reduce((sum, { fields }) => sum + fields.length, 0);
  const totals = [
    showCount(topics.length, "topic"),
    showCount(fieldCount, "field"),
    showCount(rowCount, "row"),
    `${showBytes(storedBytes)} in ${isArchived ? "the archive" : "memory"}`,
  ];
  const rows = byName(topics).map((topic) => [
    topic.name,
    String(topic.fields.length),
    showCount(topic.rowCount),
    topic.rateHz === undefined ? "-" : `${showNumber(topic.rateHz, 3)} Hz`,
    ...[topic.timeRange?.min, topic.timeRange?.max].map((time) => (time === undefined ? "-" : formatTime(time))),
  ]);
  const objects = byName(objectTopics).map((topic) => [topic.name, showCount(topic.entries)]);
  return [
    `${styled("bold", printable(name))}: ${totals.join(", ")}`,
    ...(rows.length > 0
      ? ["", ...indent(alignColumns(["topic", "fields>", "rows>", "rate>", "from", "to"], rows))]
      : []),
    ...(objects.length > 0 ? ["", ...indent(alignColumns(["objects", "entries>"], objects))] : []),
  ];
}

function fieldLines({ name, fields }: TopicSummary): string[] {
  const hasUnits = fields.some(({ unit }) => unit);
  const rows = fields.map(({ path, type, unit = "", count, min, max }) => [
    path,
    type,
    showCount(count),
    ...[min, max].map((value) => (value === undefined ? "" : showValue(value, type))),
    ...(hasUnits ? [unit] : []),
  ]);
  if (rows.length === 0) return [];
  return [
    "",
    `  ${styled("bold", printable(name))}`,
    ...indent(indent(alignColumns(["field", "type", "count>", "min>", "max>", ...(hasUnits ? ["unit"] : [])], rows))),
  ];
}

function metadataLines({ metadata }: DatasetSummary): string[] {
  const entries = Object.entries(metadata);
  const rows = entries.slice(0, MOST_METADATA_LINES).map(([key, value]) => {
    const text = showMetadata(value);
    return [key, text.length > LONGEST_METADATA_VALUE ? `${text.slice(0, LONGEST_METADATA_VALUE)}…` : text];
  });
  const rest =
    entries.length > rows.length
      ? [`and ${showCount(entries.length - rows.length)} more, which --metadata '*' shows`]
      : [];
  return rows.length === 0 ? [] : ["", ...indent([...alignColumns(["metadata", "value"], rows), ...rest])];
}

/** All of a dataset's metadata, with no value cut short. */
export function wholeMetadataLines({ name, metadata }: DatasetSummary): string[] {
  const rows = Object.entries(metadata).flatMap(([key, value]) =>
    (typeof value === "string" ? value.trimEnd().split(/\r?\n/) : [showMetadata(value)]).map((line, i) => [
      i === 0 ? key : "",
      line,
    ]),
  );
  const table = rows.length > 0 ? alignColumns(["metadata", "value"], rows) : ["no metadata matches"];
  return [styled("bold", printable(name)), ...indent(table)];
}

/** Everything about a dataset, for people. */
export function summaryLines(dataset: DatasetSummary): string[] {
  return [...overviewLines(dataset), ...metadataLines(dataset), ...byName(dataset.topics).flatMap(fieldLines)];
}
