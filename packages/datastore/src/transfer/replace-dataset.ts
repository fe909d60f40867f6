/** Swaps in a reloaded file while the ids of its topics and fields stay valid. */
import { type DatasetId, fail, ok, type Result, type TopicId } from "@pj/base";
import { type Catalog, checkTopicRoom } from "../catalog/catalog.js";
import { copyTopic, ensureLikeTopic } from "./copy-topic.js";

/** How to swap in a reloaded dataset. */
export interface ReplaceOptions {
  /** Topics to leave as they are although the source lacks them, such as derived ones. */
  readonly keep?: readonly TopicId[] | undefined;
}

/** Gives one dataset the contents of another. See `DataEngine.replaceDatasetFrom`. */
export function replaceDataset(
  catalog: Catalog,
  targetId: DatasetId,
  sourceCatalog: Catalog,
  sourceId: DatasetId,
  options: ReplaceOptions,
): Result<TopicId[]> {
  const found = catalog.datasets.get(targetId);
  if (!found.ok) return found;
  const foundSource = sourceCatalog.datasets.get(sourceId);
  if (!foundSource.ok) return foundSource;
  const [target, source] = [found.value, foundSource.value];
  if (target === source)
    return fail("bad-argument", "a dataset cannot replace itself; load the new data into another one");

  const keep = new Set(options.keep);
  const old = [...target.topics.values()];
  const clash = old.find(({ info }) => keep.has(info.id) && source.topics.has(info.name));
  if (clash)
    return fail("duplicate-name", `the new data has a topic "${clash.info.name}" too; rename the one that is kept`);
  const replaced = old.filter(({ info }) => !keep.has(info.id));
  const room = checkTopicRoom(target, source.topics.size - replaced.length);
  if (!room.ok) return room;

  const changed = new Set(replaced.map(({ info }) => info.id));
  for (const topic of replaced) if (!source.topics.has(topic.info.name)) catalog.retireTopic(topic);
  for (const fresh of source.topics.values()) {
    const topic = ensureLikeTopic(catalog, target, sourceCatalog, fresh);
    topic.clear();
    topic.arrayLengths.clear();
    for (const field of topic.fields.list()) {
      const twin = fresh.fields.find(field.path);
      if (twin?.type !== field.type) topic.fields.remove(field);
      else if (twin.unit !== field.unit) topic.fields.put(field.id, twin);
    }
    copyTopic(topic, fresh, fresh.fields.list(), 0n);
    topic.edit((store) => store.sealTail());
    changed.add(topic.info.id);
  }
  sourceCatalog.removeDataset(source);
  return ok([...changed]);
}
