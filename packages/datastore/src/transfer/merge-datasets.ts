/** Merges datasets. It plans every step first, so that a refusal changes nothing. */
import {
  type DatasetId,
  fail,
  type FieldSpec,
  isTimestamp,
  LIMITS,
  ok,
  type PrimitiveType,
  type Result,
  type TopicId,
} from "@pj/base";
import { type Catalog, checkTopicRoom, type Dataset } from "../catalog/catalog.js";
import type { Topic } from "../catalog/topic.js";
import { copyTopic, ensureLikeTopic } from "./copy-topic.js";

/** A dataset to fold into another. */
export interface MergeSource {
  readonly dataset: DatasetId;
  /** Added to each of its times. Default: 0. */
  readonly shiftNs?: bigint | undefined;
}

/** A field whose type differs between merged datasets. Its values are kept, in a sibling field. */
export interface TypeConflict {
  readonly topic: string;
  readonly path: string;
  readonly targetType: PrimitiveType;
  readonly sourceType: PrimitiveType;
  /** The sibling, such as `speed@string`. */
  readonly movedTo: string;
}

/** What a merge did. */
export interface MergeReport {
  readonly changedTopics: readonly TopicId[];
  readonly conflicts: readonly TypeConflict[];
}

interface MergePlan {
  readonly steps: { readonly source: Topic; readonly specs: FieldSpec[]; readonly shiftNs: bigint }[];
  readonly conflicts: TypeConflict[];
}

/** Decides where each field of a topic goes, and notes it in `types`, the target topic's types by path. */
function placeFields(source: Topic, types: Map<string, PrimitiveType>, conflicts: TypeConflict[]): FieldSpec[] {
  return source.fields.list().map(({ path, type, unit }) => {
    let movedTo = path;
    while ((types.get(movedTo) ?? type) !== type || (movedTo !== path && source.fields.find(movedTo)))
      movedTo += `@${type}`;
    if (movedTo !== path)
      conflicts.push({ topic: source.info.name, path, targetType: types.get(path)!, sourceType: type, movedTo });
    types.set(movedTo, type);
    return { path: movedTo, type, unit };
  });
}

function planMerge(target: Dataset, sources: readonly { dataset: Dataset; shiftNs: bigint }[]): Result<MergePlan> {
  const plan: MergePlan = { steps: [], conflicts: [] };
  const typesByTopic = new Map<string, Map<string, PrimitiveType>>();
  for (const { dataset, shiftNs } of sources) {
    for (const [name, source] of dataset.topics) {
      const times = source.store.timeRange;
      if (times && !(isTimestamp(times.min + shiftNs) && isTimestamp(times.max + shiftNs))) {
        return fail("bad-time", `a shift of ${shiftNs} ns moves topic "${name}" outside int64; pass a smaller one`);
      }
      const types =
        typesByTopic.get(name) ??
        new Map(
          target.topics
            .get(name)
            ?.fields.list()
            .map(({ path, type }) => [path, type]),
        );
      typesByTopic.set(name, types);
      plan.steps.push({ source, specs: placeFields(source, types, plan.conflicts), shiftNs });
      if (types.size > LIMITS.fieldsPerTopic) {
        return fail(
          "limit",
          `topic "${name}" would pass the limit of ${LIMITS.fieldsPerTopic} fields; keep the datasets apart`,
        );
      }
    }
  }
  const room = checkTopicRoom(target, [...typesByTopic.keys()].filter((name) => !target.topics.has(name)).length);
  return room.ok ? ok(plan) : room;
}

/** Folds datasets into one, all or nothing. See `DataEngine.mergeDatasets`. */
export function mergeDatasets(
  catalog: Catalog,
  targetId: DatasetId,
  wanted: readonly MergeSource[],
): Result<MergeReport> {
  const target = catalog.datasets.get(targetId);
  if (!target.ok) return target;
  if (new Set([targetId, ...wanted.map(({ dataset }) => dataset)]).size <= wanted.length) {
    return fail(
      "bad-argument",
      "a dataset is named twice in the merge; name each once, and not the target among the sources",
    );
  }
  const sources = [];
  for (const { dataset, shiftNs = 0n } of wanted) {
    const found = catalog.datasets.get(dataset);
    if (!found.ok) return found;
    sources.push({ dataset: found.value, shiftNs });
  }
  const plan = planMerge(target.value, sources);
  if (!plan.ok) return plan;

  const changed = new Set<Topic>();
  for (const { source, specs, shiftNs } of plan.value.steps) {
    const topic = ensureLikeTopic(catalog, target.value, catalog, source);
    copyTopic(topic, source, specs, shiftNs);
    changed.add(topic);
  }
  for (const { dataset } of sources) catalog.removeDataset(dataset);
  return ok({ changedTopics: [...changed].map(({ info }) => info.id), conflicts: plan.value.conflicts });
}
