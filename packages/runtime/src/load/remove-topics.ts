// Takes some topics out of a dataset that has been loaded.
import { unwrap } from "@pj/base";
import type { StoredDataset } from "../dataset.js";
import { ownerOf } from "../lazy/owner-of.js";
import type { Stores } from "../stores.js";

/** An object topic stays if it, or the topic that its objects came with, does. */
export function removeTopics(
  { engine, objects }: Stores,
  dataset: StoredDataset,
  drops: (topic: string) => boolean,
): void {
  const { topics, objectTopics } = dataset;
  const names = new Set(topics.map(({ name }) => name));
  for (const { id, name } of objectTopics) if (drops(name) && drops(ownerOf(name, names))) objects.removeTopic(id);
  for (const { id, name } of topics) if (drops(name)) unwrap(engine.retireTopic(id));
  dataset.lazy?.forget(drops);
}
