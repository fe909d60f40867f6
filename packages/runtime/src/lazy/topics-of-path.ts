// Finds the topics that must be read before a path can be resolved, in a dataset whose fields may not all be listed yet.
import { matchSeries, quaternionOf, withBrackets } from "@pj/derived/internal/parts";
import type { Dataset } from "../dataset.js";
import { listSeries } from "../paths/series-info.js";

const firstOf = (path: string): string => path.replaceAll(/\[\d+\]/g, "[0]");

/** Whether a path starts with a topic's name, or with an ending of it. */
function startsInTopic(path: string, topic: string): boolean {
  const parts = topic.split("/");
  return parts.some((_, i) => path.startsWith(`${parts.slice(i).join("/")}/`));
}

/** A topic that a path needs, and the one field of it that will do, if there is such a one. */
export type NeededTopic = readonly [topic: string, field?: string];

/**
 * The listed series that a path with no `dataset:` fits. Failing those, it may name a later element of a listed array, an
 * angle of a quaternion, or a field that only some messages of a topic have, each of which takes the whole topic.
 */
export function topicsOfPath(dataset: Dataset, path: string): NeededTopic[] {
  const series = listSeries([dataset]);
  for (const each of new Set([path, quaternionOf(path) ?? path, firstOf(path), firstOf(withBrackets(path))])) {
    const found = matchSeries(series, each);
    if (found.length > 0) return found.map(({ topic, field }) => (each === path ? [topic, field.path] : [topic]));
  }
  return dataset.topics.filter(({ name }) => startsInTopic(path, name)).map(({ name }) => [name]);
}
