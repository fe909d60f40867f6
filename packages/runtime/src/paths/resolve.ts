// Resolves a path among datasets, and words the error if it names none or several.
import { fail, ok, type Result, type TopicId, withoutExtension } from "@pj/base";
import { listNames, matchSeries, nearestNames, withOurInstance } from "@pj/derived/internal/parts";
import type { Dataset } from "../dataset.js";
import { listSeries, type SeriesInfo } from "./series-info.js";

/** The datasets that a name means: the one with that name, or those that have it before their extension. */
export function datasetsNamed<T extends Pick<Dataset, "name">>(datasets: readonly T[], name: string): T[] {
  const exact = datasets.filter((dataset) => dataset.name === name);
  return exact.length > 0 ? exact : datasets.filter((dataset) => withoutExtension(dataset.name) === name);
}

/** Whether a path starts with this topic's whole name, after any `dataset:`. */
export function spellsOutTopic(path: string, topic: string): boolean {
  return [path, withOurInstance(path)].some((each) => `:${each}`.includes(`:${topic}/`));
}

/** The datasets that a path's `dataset:` names, or all if it has none, and what follows that. */
export function splitPath<T extends Pick<Dataset, "name">>(
  datasets: readonly T[],
  path: string,
): { named: readonly T[]; rest: string } {
  // Both a dataset's name and a path may hold colons, so each colon is tried, the last first.
  for (let colon = path.lastIndexOf(":"); colon > 0; colon = path.lastIndexOf(":", colon - 1)) {
    const named = datasetsNamed(datasets, path.slice(0, colon));
    if (named.length > 0) return { named, rest: path.slice(colon + 1) };
  }
  return { named: datasets, rest: path };
}

const seriesIn = (all: readonly Dataset[], named: readonly Dataset[]): SeriesInfo[] =>
  listSeries(all).filter(({ dataset }) => named.includes(dataset));

/** Finds what a path names: one series, or every output of a derived one. */
export function resolvePath(
  datasets: readonly Dataset[],
  derivedTopics: ReadonlySet<TopicId>,
  path: string,
): Result<SeriesInfo[]> {
  const { named, rest } = splitPath(datasets, path);
  const found = matchSeries(seriesIn(datasets, named), rest, derivedTopics);
  const isOneDerived = found.every(({ topic, field }) => topic === rest && field.topic === found[0]!.field.topic);
  if (found.length === 1 || (found.length > 1 && isOneDerived)) return ok(found);
  if (found.length > 1) return ambiguous(path, found);
  // Advice takes far longer than the search, and a derived series that waits for a path asks at every change.
  let message: string | undefined;
  const error = {
    code: "unknown-series",
    get message() {
      return (message ??= `no series "${path}"; ${adviceFor(rest, seriesIn(datasets, named))}`);
    },
  };
  return { ok: false, error };
}

function adviceFor(path: string, series: readonly SeriesInfo[]): string {
  const namesOf = (some: readonly SeriesInfo[]): string[] => some.map(({ name }) => name);
  const inTopic = series.filter(({ topic }) => topic === path || topic === `/${path}`);
  if (inTopic.length > 0)
    return `that is a topic, which \`topics\` takes; its series are ${listNames(namesOf(inTopic))}`;
  const nearest = nearestNames(path, namesOf(series));
  if (nearest.length === 0) return "there are none";
  return `the nearest ${nearest.length > 1 ? "are" : "is"} ${listNames(nearest)}`;
}

/** The failure for a path that fits several series. */
function ambiguous(path: string, found: readonly SeriesInfo[]): Result<never> {
  return fail(
    "ambiguous-series",
    `"${path}" names several series; write one of ${listNames(found.map(({ name }) => name))}`,
  );
}

/** The one series that a path has named, or else a failure that lists them. */
export function onlyOne(path: string, found: Result<SeriesInfo[]>): Result<SeriesInfo> {
  if (!found.ok) return found;
  return found.value.length === 1 ? ok(found.value[0]!) : ambiguous(path, found.value);
}
