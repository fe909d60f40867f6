/** Moves entries between topics and stores: flushing, replacing and merging datasets. */
import {
  type DatasetId,
  fail,
  isTimestamp,
  type ObjectMetadata,
  type ObjectTopicId,
  OK,
  ok,
  type Result,
} from "@pj/base";
import type { Catalog } from "./catalog.js";
import { Entry } from "./entry.js";
import type { Topic } from "./topic.js";

/** A dataset to fold into another, with what to add to its times. */
export interface ObjectMergeSource {
  readonly dataset: DatasetId;
  readonly shiftNs?: bigint | undefined;
}

/** What a merge did. */
export interface ObjectMergeReport {
  readonly changedTopics: readonly ObjectTopicId[];
  /** Topics whose metadata differs from their namesake's. Their payloads would be misread there, so they stay apart. */
  readonly conflicts: readonly { readonly dataset: DatasetId; readonly name: string; readonly movedTo: string }[];
}

function isSameMetadata(a: ObjectMetadata, b: ObjectMetadata): boolean {
  return Object.keys({ ...a, ...b }).every((key) => Object.is(a[key], b[key]));
}

function checkMerge(catalog: Catalog, target: DatasetId, sources: readonly ObjectMergeSource[]): Result {
  if (new Set([target, ...sources.map(({ dataset }) => dataset)]).size <= sources.length) {
    return fail("bad-argument", "a merge names a dataset twice; list each source once, and not the target");
  }
  for (const { dataset, shiftNs = 0n } of sources) {
    for (const { name, timeRange } of catalog.list(dataset).map((topic) => topic.describe())) {
      if (!timeRange || (isTimestamp(timeRange.min + shiftNs) && isTimestamp(timeRange.max + shiftNs))) continue;
      return fail("bad-time", `a shift of ${shiftNs} ns takes "${name}" outside int64; use a smaller one`);
    }
  }
  return OK;
}

function topicToMergeInto(catalog: Catalog, target: DatasetId, { name, metadata, budget }: Topic): Topic {
  for (let attempt = 1; ; attempt++) {
    const candidate = attempt === 1 ? name : `${name}_${attempt}`;
    const topic = catalog.find(target, candidate) ?? catalog.add(target, { name: candidate, metadata, budget });
    if (isSameMetadata(topic.metadata, metadata)) return topic;
  }
}

function pushAll(catalog: Catalog, topic: Topic, entries: readonly Entry[], shiftNs: bigint): void {
  for (const { time, content } of entries) topic.push(new Entry(catalog.uids.next(), time + shiftNs, content));
}

/** See `ObjectStore.flushTo`. */
export function flushTo(catalog: Catalog, other: Catalog): Result<ObjectTopicId[]> {
  if (other === catalog) return fail("bad-argument", "an object store cannot flush to itself; pass another one");
  const filled = catalog.list().filter(({ byTime }) => byTime.size > 0);
  const stray = filled.find(({ id, dataset, name }) => other.find(dataset, name)?.id !== id);
  if (stray) {
    const missing = `object topic "${stray.name}" with id ${stray.id} in dataset ${stray.dataset}`;
    return fail("mismatch", `the other store has no ${missing}; register it there first`);
  }
  for (const topic of filled) pushAll(other, other.get(topic.id)!, topic.takeAll(), 0n);
  return ok(filled.map(({ id }) => id));
}

/** See `ObjectStore.replaceDatasetFrom`. */
export function replaceDataset(
  catalog: Catalog,
  target: DatasetId,
  source: Catalog,
  sourceDataset: DatasetId,
  keep: ReadonlySet<ObjectTopicId>,
): Result<ObjectTopicId[]> {
  if (source === catalog && sourceDataset === target) {
    return fail("bad-argument", `dataset ${target} cannot replace itself; load the new data into another one`);
  }
  for (const old of catalog.list(target)) {
    if (!keep.has(old.id) && !source.find(sourceDataset, old.name)) catalog.remove(old);
  }
  const changed = source.list(sourceDataset).map((from) => {
    const to = catalog.find(target, from.name) ?? catalog.add(target, { name: from.name, budget: from.budget });
    to.metadata = from.metadata;
    to.takeAll();
    pushAll(catalog, to, from.takeAll(), 0n);
    return to.id;
  });
  for (const topic of source.list(sourceDataset)) source.remove(topic);
  return ok(changed);
}

/** See `ObjectStore.mergeDatasets`. */
export function mergeDatasets(
  catalog: Catalog,
  target: DatasetId,
  sources: readonly ObjectMergeSource[],
): Result<ObjectMergeReport> {
  const checked = checkMerge(catalog, target, sources);
  if (!checked.ok) return checked;
  const changed = new Set<ObjectTopicId>();
  const conflicts: ObjectMergeReport["conflicts"][number][] = [];
  for (const { dataset, shiftNs = 0n } of sources) {
    for (const from of catalog.list(dataset)) {
      const to = topicToMergeInto(catalog, target, from);
      if (to.name !== from.name) conflicts.push({ dataset, name: from.name, movedTo: to.name });
      pushAll(catalog, to, from.takeAll(), shiftNs);
      catalog.remove(from);
      changed.add(to.id);
    }
  }
  return ok({ changedTopics: [...changed], conflicts });
}
