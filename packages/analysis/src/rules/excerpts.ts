// Keeps what a report needs to draw a failure, so that its recording need not stay in memory.
import { overlap, type Range, type Timestamp } from "@pj/base";
import type { ScratchEngine } from "@pj/derived/internal/parts";
import type { Series, StringSeries } from "@pj/runtime";
import type { PlannedRule } from "./rule-plan.js";
import type { Excerpt, ExcerptSeries, RuleMatch } from "./rule.js";

const MOST_EXCERPTS = 5;
const MOST_SERIES = 6;
const BUCKETS = 450;
/** Even a single sample is shown with so many of its neighbours on each side. */
const NEIGHBOURS = 50n;

function excerptOf(name: string, series: Series | StringSeries, range: Range<Timestamp>): ExcerptSeries {
  const { type, unit } = series.field;
  if ("decimate" in series) {
    const { times, doubles } = series.decimate(range, BUCKETS);
    return { name, type, unit, times: times.slice(), values: doubles.slice() };
  }
  const changes = series.changes({ min: series.sampleAtOrBeforeTime(range.min)?.time ?? range.min, max: range.max });
  const kept = changes.filter((_, i) => i % Math.ceil(changes.length / BUCKETS) === 0);
  return {
    name,
    type,
    unit,
    times: BigInt64Array.from(kept, ({ time }) => time),
    values: kept.map(({ value }) => value),
  };
}

/** Windows around the longest matches, in time order. A match that lies in another's window gets none of its own, and windows that overlap are one. */
function windowsOf(matches: readonly RuleMatch[], whole: Range<Timestamp>, stepNs: bigint): Range<Timestamp>[] {
  const windows: Range<Timestamp>[] = [];
  for (const { from, to } of matches.toSorted((a, b) => Number(b.to - b.from - (a.to - a.from)))) {
    if (windows.length === MOST_EXCERPTS) break;
    if (windows.some(({ min, max }) => min <= from && to <= max)) continue;
    const margin = to - from + NEIGHBOURS * stepNs;
    windows.push(overlap({ min: from - margin, max: to + margin }, whole));
  }
  const merged: Range<Timestamp>[] = [];
  for (const { min, max } of windows.sort((a, b) => Number(a.min - b.min))) {
    const last = merged.at(-1);
    if (!last || last.max < min) merged.push({ min, max });
    else if (last.max < max) merged[merged.length - 1] = { min: last.min, max };
  }
  return matches.length > 0 ? merged : [whole];
}

/** The series that a rule names, around its matches or, if it has none, over the whole range. */
export function excerptsOf(
  engine: ScratchEngine,
  rule: PlannedRule,
  matches: readonly RuleMatch[],
  range: Range<Timestamp>,
): Excerpt[] {
  const subject = engine.series(rule.subject)!;
  const { start, end } = subject.spanOf(range);
  const whole = { min: subject.sampleAt(start)!.time, max: subject.sampleAt(end - 1)!.time };
  const names = new Map(rule.series ? [[rule.subject, rule.series.text]] : []);
  for (const path of rule.namedPaths) if (!names.has(path)) names.set(path, path);
  const shown = [...names].slice(0, MOST_SERIES);
  const bounds = rule.limits
    .filter(({ statistic }) => !["count", "gap", "stddev"].includes(statistic))
    .flatMap(({ below, above }) => [below, above].flatMap((bound) => (bound ? [Number(bound.value)] : [])));
  if (shown.length === 0) return [];
  return windowsOf(matches, whole, (whole.max - whole.min) / BigInt(end - start)).map((window) => ({
    range: window,
    series: shown.map(([path, name]) => excerptOf(name, engine.series(path)!, window)),
    bounds,
  }));
}
