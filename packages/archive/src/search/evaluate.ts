// Runs a condition over rows, and finds the intervals in which it holds.
import {
  type Field,
  type FieldSpec,
  ok,
  PjError,
  type Problem,
  type Range,
  type TableBatch,
  type Timestamp,
  unwrap,
  type Value,
  type Warning,
} from "@pj/base";
import { DataEngine, type Series } from "@pj/datastore";
import { DerivedEngine, hasNumbers } from "@pj/derived";
import { CONDITION, type Query, SPAN_PATH } from "./query.js";
import { type SearchedSeries, whyUnjudged } from "./unjudged.js";

/** Rows of one topic. Each field has the path that the query knows it by. */
export interface Feed {
  readonly fields: readonly FieldSpec[];
  readonly batches: Iterable<TableBatch> | AsyncIterable<TableBatch>;
}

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

/** The times that two ranges share. */
export function overlap(a: Range<Timestamp>, b: Range<Timestamp>): Range<Timestamp> {
  return { min: a.min > b.min ? a.min : b.min, max: a.max < b.max ? a.max : b.max };
}

function spanFeed({ span, range }: Setting): Feed {
  const { min, max } = span ? overlap(span, range) : { min: 1n, max: 0n };
  const batches = min > max ? [] : [{ times: BigInt64Array.of(min, max), columns: [{ values: Uint8Array.of(1, 1) }] }];
  return { fields: [{ path: SPAN_PATH, type: "bool" }], batches };
}

function findRuns(condition: Series, range: Range<Timestamp>): Omit<Stretch, "warnings"> {
  const span = condition.spanOf(range);
  const holds = condition.readValues(span) as Uint8Array;
  const times = holds.includes(1) ? condition.readTimes(span) : undefined;
  const intervals: Range<Timestamp>[] = [];
  for (let start = holds.indexOf(1); start >= 0;) {
    const end = holds.indexOf(0, start);
    intervals.push({ min: times![start]!, max: times!.at(end < 0 ? -1 : end - 1)! });
    start = end < 0 ? end : holds.indexOf(1, end);
  }
  return { intervals, edges: holds.length > 0 ? [holds[0] === 1, holds.at(-1) === 1] : undefined };
}

/**
 * Runs a query on rows, with the engine that derives every other series, so the two cannot disagree. Throws a `PjError`
 * if the query does not suit the fields' types, which it also does when there are no rows.
 */
export async function evaluate(query: Query, setting: Setting, feeds: readonly Feed[]): Promise<Stretch> {
  const engine = new DataEngine();
  const writer = engine.createWriter();
  const dataset = unwrap(engine.createDataset({ name: "search" }));
  const byPath = new Map<string, Field>();
  for (const [i, feed] of (query.usesSpan ? [...feeds, spanFeed(setting)] : feeds).entries()) {
    // No definition's name has braces, so none is taken.
    const topic = unwrap(engine.createTopic(dataset, { name: `{${i}}` }));
    const fields = feed.fields.map(({ path, type }) => unwrap(writer.ensureColumn(topic, path, type)));
    for (const field of fields) byPath.set(field.path, field);
    for await (const { times, columns } of feed.batches) {
      unwrap(
        writer.appendColumns(
          topic,
          times,
          columns.map((column, k) => ({ ...column, field: fields[k]! })),
        ),
      );
      unwrap(engine.commitChunks(writer.flushAll()));
    }
  }
  const derived = new DerivedEngine(engine);
  const plan = query.plan((path) => setting.metadata.get(path));
  const { nodes } = unwrap(derived.define(plan, (path) => ok(byPath.get(path)!)));
  derived.scheduleAll();
  const all = derived.listNodes();
  const failure = all.find((node) => node.failure)?.failure;
  if (failure) throw new PjError(failure.code, failure.message);
  const reader = engine.createReader();
  const condition = unwrap(reader.series(unwrap(derived.getNode(nodes.get(CONDITION)!)).outputs[0]!));
  const { intervals, edges } = findRuns(condition, setting.range);
  const warnings = all
    .flatMap((node) => node.warnings)
    .filter(({ code }) => code !== "no-overlap" || setting.readsAll !== false);
  if (setting.isPart || intervals.length > 0) return { intervals, edges, warnings };
  const inputs = query.seriesPaths.map((path) => {
    const field = byPath.get(path)!;
    if (field.type !== "string") return { path, series: unwrap(reader.series(field)), isReadAsText: true };
    const series = unwrap(reader.stringSeries(field));
    return { path, series, isReadAsText: query.readsAsText(path) || !hasNumbers(series) };
  });
  // Sound inputs can still give only NaN, as 0 / 0 does.
  const results = all.flatMap(({ name, outputs }) =>
    outputs
      .filter(({ path, type }) => type !== "string" && (query.names(name) || query.names(`${name}/${path}`)))
      .map((field) => ({ path: name, series: unwrap(reader.series(field)), isReadAsText: true })),
  );
  const why = (series: readonly SearchedSeries[]): Problem | undefined =>
    whyUnjudged(series, setting.range, edges !== undefined);
  return { intervals, edges, warnings, unjudged: why(inputs) ?? why(results) };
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
