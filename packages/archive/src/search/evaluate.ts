// Runs a condition over rows, and finds the intervals in which it holds.
import type { Problem, Range, Timestamp, Value, Warning } from "@pj/base";
import { type Feed, findRuns, ScratchEngine, spanFeed, whyUnjudged } from "@pj/derived/internal/parts";
import { CONDITION, type Query } from "./query.js";

/** What a query needs to know of a recording, besides its rows. */
export interface Setting {
  /** By path. */
  readonly metadata: ReadonlyMap<string, Value>;
  /** Only rows of the result that lie in here count. */
  readonly range: Range<Timestamp>;
  /** The recording's first and last time, if the query uses them. */
  readonly span?: Range<Timestamp> | undefined;
  /** Set if the range is a part of one that is known to have something to judge. */
  readonly isPart?: boolean;
  /** False if some samples are not fed, so that the rest do not show where each series lies. */
  readonly readsAll?: boolean;
}

/** Where the condition holds in a stretch of rows. */
export interface Stretch {
  readonly intervals: readonly Range<Timestamp>[];
  /** Whether it holds in the first row and in the last. `undefined` if there is no row. */
  readonly edges: readonly [first: boolean, last: boolean] | undefined;
  readonly warnings: readonly Warning[];
  /** Why there was nothing to judge, if so. */
  readonly unjudged?: Problem | undefined;
}

/** A stretch in which the condition never holds. */
export const NO_MATCH: Stretch = { intervals: [], edges: [false, false], warnings: [] };

/** Runs a query on rows. Throws a `PjError` if it does not suit the fields' types, also when there are no rows. */
export async function evaluate(query: Query, setting: Setting, feeds: readonly Feed[]): Promise<Stretch> {
  const { range } = setting;
  const engine = new ScratchEngine();
  for (const feed of query.usesSpan ? [...feeds, spanFeed(setting.span, range)] : feeds) await engine.add(feed);
  engine.derive(query.plan((path) => setting.metadata.get(path)));
  const condition = engine.series(CONDITION)!;
  const span = condition.spanOf(range);
  const holds = condition.readValues(span) as Uint8Array;
  const intervals = findRuns(holds, () => condition.readTimes(span)).map(({ min, max }) => ({ min, max }));
  const edges = holds.length > 0 ? ([holds[0] === 1, holds.at(-1) === 1] as const) : undefined;
  const warnings = engine.warnings.filter(({ code }) => code !== "no-overlap" || setting.readsAll !== false);
  if (setting.isPart || intervals.length > 0) return { intervals, edges, warnings };
  const why = (paths: readonly string[]): Problem | undefined => {
    const inputs = paths.map((path) => ({
      path,
      series: engine.series(path)!,
      isOnlyCompared: query.readsAsText(path),
    }));
    return whyUnjudged(inputs, range, edges !== undefined);
  };
  // Sound inputs can still give a derived series of only NaN, as 0 / 0 does.
  return { intervals, edges, warnings, unjudged: why(query.seriesPaths) ?? why(query.namedPaths) };
}

/** The intervals of consecutive stretches. One that runs across a boundary becomes one interval. */
export function joinStretches(stretches: readonly Stretch[]): Range<Timestamp>[] {
  const joined: Range<Timestamp>[] = [];
  let isOpen = false;
  for (const { intervals, edges } of stretches) {
    if (!edges) continue;
    for (const [i, interval] of intervals.entries())
      joined.push(i === 0 && isOpen && edges[0] ? { min: joined.pop()!.min, max: interval.max } : interval);
    isOpen = edges[1];
  }
  return joined;
}
