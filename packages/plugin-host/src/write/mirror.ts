/** Keeps the topics and fields of the two engines of a paused source the same, ids included. */
import { type DatasetId, fail, type Field, OK, type Result, type TopicId } from "@pj/base";
import type { TopicInfo } from "@pj/datastore";
import type { ObjectTopicInfo } from "@pj/object-store";
import type { Stores } from "./stores.js";

function mismatch(what: string): Result {
  return fail("mismatch", `${what} has another id or type in the other engine; start from an empty secondary engine`);
}

/** Gives `to` a topic with the same id and name, unless it has one. */
export function mirrorTopic(to: Stores, { id, dataset, name, maxChunkRows, arrayExpansionLimit }: TopicInfo): Result {
  if (to.reader.findTopic(dataset, name)?.id === id) return OK;
  return to.engine.createTopic(dataset, { id, name, maxChunkRows, arrayExpansionLimit }).ok
    ? OK
    : mismatch(`topic "${name}"`);
}

/** Gives `to` a field with the same id, path and type, unless it has one. */
export function mirrorField(to: Stores, field: Field): Result {
  const twin = to.reader.findField(field.topic, field.path);
  if (twin?.id === field.id && twin.type === field.type) {
    if (field.unit) to.writer.ensureColumn(field.topic, field.path, field.type, field.unit);
    return OK;
  }
  return to.engine.createTopicField(field.topic, field).ok ? OK : mismatch(`field "${field.path}"`);
}

/** Gives `to` an object topic with the same id and name, unless it has one. */
export function mirrorObjectTopic(to: Stores, { id, dataset, name, metadata, budget }: ObjectTopicInfo): Result {
  if (to.objects.findTopic(dataset, name)?.id === id) return OK;
  return to.objects.registerTopic(dataset, { name, id, metadata, budget }).ok ? OK : mismatch(`object topic "${name}"`);
}

/** Retires on both sides each of the `shared` topics that one side has retired. */
export function mirrorRetirements(sides: readonly Stores[], shared: Set<TopicId>): void {
  for (const topic of shared) {
    if (sides.every(({ reader }) => reader.getMetadata(topic).ok)) continue;
    for (const { engine } of sides) engine.retireTopic(topic);
    shared.delete(topic);
  }
}

/** Gives `to` every topic and field that a dataset has in `from`, and adds the topics to `shared`. */
export function mirrorDataset(from: Stores, to: Stores, dataset: DatasetId, shared: Set<TopicId>): Result {
  const topics = from.reader.listTopics(dataset);
  if (!topics.ok) return topics;
  const outcomes = from.objects.listTopics(dataset).map((topic) => mirrorObjectTopic(to, topic));
  for (const topic of topics.value) {
    const mirrored = mirrorTopic(to, topic);
    if (!mirrored.ok) return mirrored;
    const metadata = from.reader.getMetadata(topic.id);
    if (!metadata.ok) return metadata;
    for (const field of metadata.value.fields) outcomes.push(mirrorField(to, field));
    shared.add(topic.id);
  }
  return outcomes.find((outcome) => !outcome.ok) ?? OK;
}
