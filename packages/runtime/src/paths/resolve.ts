import { fail, ok, type Result, type TopicId } from "@pj/base";
import type { Dataset } from "../dataset.js";
import { listNames, nearestNames, partsOf } from "./nearest.js";
import { listSeries, type SeriesInfo } from "./series-info.js";

const withoutExtension = (name: string): string => name.replace(/(?<=.)\.[^./]*$/, "");

/** The datasets that a name means: the one with that name, or those that have it before their extension. */
export function datasetsNamed(datasets: readonly Dataset[], name: string): Dataset[] {
  const exact = datasets.filter((dataset) => dataset.name === name);
  return exact.length > 0 ? exact : datasets.filter((dataset) => withoutExtension(dataset.name) === name);
}

function endsWith(parts: readonly string[], ending: readonly string[]): boolean {
  return ending.length > 0 && ending.every((part, i) => part === parts[parts.length - ending.length + i]);
}

/** The series that fit a path best. Each rule is tried only if those before it found nothing. */
function match(series: readonly SeriesInfo[], path: string, derivedTopics: ReadonlySet<TopicId>): SeriesInfo[] {
  const exact = series.filter(({ topic, field }) => path === `${topic}/${field.path}`);
  if (exact.length > 0) return exact;
  const derived = series.filter(({ topic, field }) => topic === path && derivedTopics.has(field.topic));
  if (derived.length > 0) return derived;
  const ending = partsOf(path);
  const partsOfSeries = ({ topic, field }: SeriesInfo): string[] => partsOf(`${topic}/${field.path}`);
  const endings = series.filter((info) => endsWith(partsOfSeries(info), ending));
  const whole = endings.filter((info) => partsOfSeries(info).length === ending.length);
  if (whole.length > 0) return whole;
  // Within one table, the column `x` wins over `pose.x`.
  const isOneTopic = endings.every(({ field }) => field.topic === endings[0]!.field.topic);
  const column = isOneTopic ? endings.find(({ field }) => field.path === path) : undefined;
  return column ? [column] : endings;
}

/** Finds what a path names: one series, or every output of a derived one. */
export function resolvePath(
  datasets: readonly Dataset[],
  derivedTopics: ReadonlySet<TopicId>,
  path: string,
): Result<SeriesInfo[]> {
  let series = listSeries(datasets);
  let rest = path;
  // Both a dataset's name and a path may hold colons, so each colon is tried, the last first.
  for (let colon = path.lastIndexOf(":"); colon > 0 && rest === path; colon = path.lastIndexOf(":", colon - 1)) {
    const named = datasetsNamed(datasets, path.slice(0, colon));
    if (named.length === 0) continue;
    series = series.filter(({ dataset }) => named.includes(dataset));
    rest = path.slice(colon + 1);
  }
  const found = match(series, rest, derivedTopics);
  const isOneDerived = found.every(({ topic, field }) => topic === rest && field.topic === found[0]!.field.topic);
  if (found.length === 1 || (found.length > 1 && isOneDerived)) return ok(found);
  if (found.length > 1) return ambiguous(path, found);
  const nearest = nearestNames(
    rest,
    series.map(({ name }) => name),
  );
  return fail(
    "unknown-series",
    `no series "${path}"; ${nearest.length > 0 ? `the nearest are ${listNames(nearest)}` : "there are none"}`,
  );
}

/** The failure for a path that fits several series. */
export function ambiguous(path: string, found: readonly SeriesInfo[]): Result<never> {
  return fail(
    "ambiguous-series",
    `"${path}" names several series; write one of ${listNames(found.map(({ name }) => name))}`,
  );
}
