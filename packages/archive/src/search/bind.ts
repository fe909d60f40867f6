// Ties the paths of a query to the series and metadata of one recording.
import type { Problem, Value } from "@pj/base";
import { listNames, matchSeries, type NamedSeries } from "@pj/derived/internal/parts";
import type { Query } from "./query.js";

/** What a query's paths name in one recording. */
export interface Binding<T> {
  /** One for each of the query's paths, unless there is a problem or some are missing. */
  readonly series: readonly T[];
  readonly metadata: ReadonlyMap<string, Value>;
  /** The paths that name nothing. */
  readonly missing: readonly string[];
  /** Set if none is missing, but one names several series. */
  readonly problem: Problem | undefined;
}

const NO_METADATA = new Map<string, Value>();

/** Resolves a query's paths among a recording's series and metadata. */
export function bind<T extends NamedSeries>(
  query: Query,
  candidates: readonly T[],
  metadataOf: (key: string) => Value | undefined,
): Binding<T> {
  const series: T[] = [];
  const metadata = query.metadataPaths.length > 0 ? new Map<string, Value>() : NO_METADATA;
  const missing: string[] = [];
  let problem: Problem | undefined;
  for (const path of query.seriesPaths) {
    const found = matchSeries(candidates, path);
    if (found.length === 0) missing.push(path);
    else if (found.length === 1) series.push(found[0]!);
    else {
      const names = listNames(found.map(({ topic, field }) => `${topic}/${field.path}`));
      problem ??= { code: "ambiguous-series", message: `"${path}" names several series; write one of ${names}` };
    }
  }
  for (const path of query.metadataPaths) {
    const value = metadataOf(path.slice(1));
    if (value === undefined) missing.push(path);
    else metadata.set(path, value);
  }
  return { series, metadata, missing, problem: missing.length > 0 ? undefined : problem };
}

/** Gives bound series their paths, by topic. Fields of one topic are fed together, to stay paired row by row. */
export function byTopic<T extends NamedSeries>(query: Query, series: readonly T[]): (T & { path: string })[][] {
  const named = series.map((each, i) => ({ ...each, path: query.seriesPaths[i]! }));
  const topics = new Set(series.map(({ field }) => field.topic));
  return [...topics].map((topic) => named.filter(({ field }) => field.topic === topic));
}
