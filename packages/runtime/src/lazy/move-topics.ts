// Moves the topics that a pass has read from its own stores into their dataset.
import { type DatasetId, unwrap } from "@pj/base";
import { Stores } from "../stores.js";

/** A dataset in some stores. */
export interface Place {
  readonly stores: Stores;
  readonly id: DatasetId;
}

/** Fields keep their handles, and the dataset's other topics stay as they are. */
export function moveTopics({ stores: from, id: fresh }: Place, to: Place, wasRead: (topic: string) => boolean): void {
  const { engine, objects, reader } = to.stores;
  for (const { id, name } of unwrap(from.reader.listTopics(fresh)))
    if (!wasRead(name)) unwrap(from.engine.retireTopic(id));
  const others = unwrap(reader.listTopics(to.id)).filter(({ name }) => !from.reader.findTopic(fresh, name));
  unwrap(engine.replaceDatasetFrom(to.id, from.engine, fresh, { keep: others.map(({ id }) => id) }));
  const keep = objects.listTopics(to.id).map(({ id }) => id);
  unwrap(objects.replaceDatasetFrom(to.id, from.objects, fresh, { keep }));
}

/** Gives a topic of which only a part was read the fields that it lacks, so that moving it loses no handle. */
export function keepFields(fresh: Place, known: Place, name: string): void {
  const [topic, old] = [fresh, known].map(({ stores, id }) => stores.reader.findTopic(id, name));
  if (!topic || !old) return;
  for (const { path, type, unit } of unwrap(known.stores.reader.getMetadata(old.id)).fields)
    if (!fresh.stores.reader.findField(topic.id, path))
      unwrap(fresh.stores.engine.createTopicField(topic.id, { path, type, unit }));
}

/** Removes the rows and the fields of some topics, which keep their places. */
export function emptyTopics(place: Place, names: Iterable<string>): void {
  const stores = new Stores();
  const id = unwrap(stores.engine.createDataset({ name: "empty" }));
  for (const name of names) unwrap(stores.engine.createTopic(id, { name }));
  moveTopics({ stores, id }, place, () => true);
}
