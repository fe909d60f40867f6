// Writes what a decoder gave to a dataset.
import { type Column, type Field, type FieldSpec, OK, ok, type Result, type TopicId } from "@pj/base";
import type { DecodedObject, Note, RowBlock } from "@pj/pipeline/internal/decode";
import type { WriteViews } from "@pj/plugin-host";

/** A parser that was rebuilt on a new worker has forgotten its fields, and may give one another type. */
function ensureField(view: WriteViews, topic: TopicId, { path, type, unit }: FieldSpec): Result<Field> {
  const field = view.ensureField(topic, path, type, unit);
  if (field.ok || field.error.code === "limit") return field;
  view.warn("type-changed", `"${path}" has another type, so its ${type} values are in "${path}@${type}"`);
  return view.ensureField(topic, `${path}@${type}`, type, unit);
}

/** Does to a dataset what a parser did to its own view. */
export function writeNote(view: WriteViews, note: Note): Result<unknown> {
  switch (note.kind) {
    case "topic":
      return view.ensureTopic(note.topic);
    case "field": {
      const topic = view.ensureTopic(note.topic);
      return topic.ok ? ensureField(view, topic.value, note) : topic;
    }
    case "object-topic":
      return view.ensureObjectTopic(note.topic, note.metadata);
    case "metadata":
      return ok(view.setMetadata(note.key, note.value));
    case "warning":
      return ok(view.warn(note.code, note.message, note.count));
    case "failure":
      return { ok: false, error: note };
  }
}

/** Writes a block's rows, and creates the topic and fields that they need. `last` remembers those of the topic's last block. */
export function writeRows(view: WriteViews, block: RowBlock, last: Field[] = []): Result {
  if (block.times.length === 0) return OK;
  const topic = last[0] ? ok(last[0].topic) : view.ensureTopic(block.topic);
  if (!topic.ok) return topic;
  const columns: Column[] = [];
  for (const column of block.columns) {
    const known = last[columns.length];
    const isKnown = known?.path === column.path && known.type === column.type && known.unit === column.unit;
    const field = isKnown ? ok(known) : ensureField(view, topic.value, column);
    if (!field.ok) return field;
    last[columns.length] = field.value;
    columns.push({ field: field.value, values: column.values, validity: column.validity });
  }
  return view.appendColumns(topic.value, block.times, columns);
}

/** Stores an object, in a topic that a note has announced. */
export function writeObject(
  view: WriteViews,
  { topic: name, time, payload }: Omit<DecodedObject, "at" | "row">,
): Result {
  const topic = view.ensureObjectTopic(name);
  if (!topic.ok) return topic;
  return typeof payload === "function"
    ? view.pushLazy(topic.value, time, payload)
    : view.pushOwned(topic.value, time, payload);
}
