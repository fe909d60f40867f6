/** Decides, from the catalog alone, which row groups of a recording a search must read. */
import { overlap, type Range, type Timestamp } from "@pj/base";
import { isBounded } from "@pj/derived/internal/parts";
import { combine, NO_STATISTICS } from "../format/statistics.js";
import type { Group } from "../read/group-table.js";
import { byTopic } from "./bind.js";
import type { Candidate } from "./candidates.js";
import type { Setting } from "./evaluate.js";
import { boundsOf, boundsOfValue } from "./pruner.js";
import type { Query } from "./query.js";
import type { FeedPlan, ScanTask } from "./scan.js";

/** A stretch of time that must be scanned, and the row groups that hold what each series has in it. */
export interface Piece {
  readonly range: Range<Timestamp>;
  readonly groupsOf: (series: Candidate) => readonly Group[];
  /** Set if the catalog has shown that the recording can be judged, and the piece is only a part of it. */
  readonly isPart: boolean;
}

const hasSamples = ({ statistics }: Candidate, group: Group): boolean =>
  statistics[group.index]!.nulls < group.rowCount;
const hasValues = ({ of, statistics }: Candidate): boolean =>
  of.groups.some(({ index, rowCount }) => statistics[index]!.nulls + statistics[index]!.nans < rowCount);
const meets = ({ tMin, tMax }: Group, { min, max }: Range<Timestamp>): boolean => tMin <= max && tMax >= min;
const allGroups = ({ of }: Candidate): readonly Group[] => of.groups;

/** The groups from which a series can give a value to the rows of a range: a join takes the previous one. */
function groupsBehind(series: Candidate, { min, max }: Range<Timestamp>): Group[] {
  const filled = series.of.groups.filter((group) => group.tMin <= max && hasSamples(series, group));
  const before = filled.findLastIndex(({ tMax }) => tMax < min);
  const first = filled[before + 1];
  const startsFull = first !== undefined && first.tMin <= min && series.statistics[first.index]!.nulls === 0;
  return filled.slice(startsFull ? before + 1 : Math.max(0, before));
}

function mayHoldIn(query: Query, series: readonly Candidate[], setting: Setting, groupsOf: Piece["groupsOf"]): boolean {
  return query.mayHold((path) => {
    const named = series[query.seriesPaths.indexOf(path)];
    if (!named) return setting.metadata.has(path) ? boundsOfValue(setting.metadata.get(path)!) : undefined;
    if (mayBeQuoted(query, named, path)) return undefined;
    let statistics = NO_STATISTICS;
    for (const { index } of groupsOf(named)) statistics = combine(statistics, named.statistics[index]!);
    return boundsOf(statistics);
  });
}

function mayBeQuoted(query: Query, { type }: Candidate, path: string): boolean {
  return type === "string" && !query.readsAsText(path);
}

/** Whether a query may read some text as numbers. Only the rows can tell if it spells any, and which. */
export function readsQuoted(query: Query, series: readonly Candidate[]): boolean {
  return series.some((each, i) => mayBeQuoted(query, each, query.seriesPaths[i]!));
}

/** Spans within a range, in time order, each of which is sure to hold a value of a series that is not NaN. */
function sureValues({ of, statistics }: Candidate, range: Range<Timestamp>): Range<Timestamp>[] {
  const isInside = ({ min, max }: Range<Timestamp>): boolean => min >= range.min && max <= range.max;
  return of.groups.flatMap(({ index, rowCount, tMin, tMax }) => {
    const { nulls, nans } = statistics[index]!;
    if (nulls + nans === rowCount) return [];
    const spans =
      nulls + nans > 0 ? [{ min: tMin, max: tMax }] : [tMin, tMax].map((time) => ({ min: time, max: time }));
    return spans.filter(isInside);
  });
}

/** Whether the statistics prove that each series has a value in the range, and that the condition has a row there. */
function isSurelyJudged(query: Query, series: readonly Candidate[], { range, span }: Setting): boolean {
  if (query.mayLackRows) return false;
  if (query.usesSpan && !(span && overlap(span, range).min <= overlap(span, range).max)) return false;
  // The usual case, which is asked of thousands of recordings, needs no times.
  if (!query.hasFollowers && !isBounded(range)) return series.every(hasValues);
  const spans = series.map((each) => sureValues(each, range));
  if (spans.some(({ length }) => length === 0)) return false;
  const [leads, followers] = [true, false].map((wanted) =>
    spans.filter((_, i) => query.givesRows(query.seriesPaths[i]!) === wanted),
  );
  return followers!.every(([first]) => leads!.some((lead) => lead.at(-1)!.min >= first!.max));
}

/** Whether one series ends before another starts, which a scan of the whole may have to warn of. */
function liesApart(series: readonly Candidate[]): boolean {
  return series.some((a) => series.some((b) => a.of.groups.at(-1)!.tMax < b.of.groups[0]!.tMin));
}

/**
 * Cuts time at the ends of the groups that give rows. Each stretch but the last holds all of one such group, so it has
 * a row, and to rule it out is to end an interval.
 */
function cutAtGroups(leads: readonly Candidate[]): Range<Timestamp>[] {
  const groups = leads.flatMap((lead) => lead.of.groups.filter((group) => hasSamples(lead, group)));
  groups.sort((a, b) => Number(a.tMax - b.tMax));
  const starts = groups.map(({ tMin }) => tMin);
  for (let i = starts.length - 2; i >= 0; i--) if (starts[i + 1]! < starts[i]!) starts[i] = starts[i + 1]!;
  const stretches: Range<Timestamp>[] = [];
  let min: Timestamp | undefined;
  for (const [i, { tMin, tMax }] of groups.entries()) {
    const cut = stretches.at(-1)?.max;
    if (cut !== undefined && tMax <= cut) continue;
    min ??= cut === undefined || starts[i]! > cut ? starts[i]! : cut + 1n;
    if (tMin < min && i < groups.length - 1) continue;
    stretches.push({ min, max: tMax });
    min = undefined;
  }
  return stretches;
}

/** Whether the catalog shows that the condition has no row in the range. */
export function isOutOfRange(query: Query, series: readonly Candidate[], setting: Setting): boolean {
  const { range } = setting;
  if (query.usesSpan || !isBounded(range) || series.some(({ of }) => of.groups.some((group) => meets(group, range))))
    return false;
  // A transform may move rows into the range.
  return query.isStateless || !mayHoldIn(query, series, setting, allGroups);
}

/**
 * Cuts a recording into stretches, in time order, with `undefined` for each that the statistics rule out. The whole
 * recording is judged first. Only a stateless query can then be judged, and scanned, a row group at a time. Nothing is
 * ruled out of a recording that may have nothing to judge, as that is another answer than no match.
 */
export function planPieces(query: Query, series: readonly Candidate[], setting: Setting): (Piece | undefined)[] {
  const pieceOf = (range: Range<Timestamp>, isPart: boolean): Piece => ({
    range,
    groupsOf: query.isStateless && !readsQuoted(query, series) ? (each) => groupsBehind(each, range) : allGroups,
    isPart,
  });
  if (readsQuoted(query, series) || !isSurelyJudged(query, series, setting)) return [pieceOf(setting.range, false)];
  if (!mayHoldIn(query, series, setting, allGroups)) return [];
  if (!query.isStateless || liesApart(series)) return [pieceOf(setting.range, false)];
  const stretches = cutAtGroups(series.filter((_, i) => query.givesRows(query.seriesPaths[i]!)));
  return stretches.flatMap((stretch) => {
    const piece = pieceOf(overlap(stretch, setting.range), stretches.length > 1);
    if (piece.range.min > piece.range.max) return [];
    return [mayHoldIn(query, series, setting, piece.groupsOf) ? piece : undefined];
  });
}

/** Looks up where some row groups of some series of one topic lie. */
export async function planFeed(
  named: readonly (Candidate & { path: string })[],
  groupsOf: Piece["groupsOf"],
): Promise<FeedPlan> {
  const { table } = named[0]!.of;
  const columns = ["time" as const, ...named.map(({ index }) => index)];
  const groups = [...new Set(named.flatMap(groupsOf))]
    .sort((a, b) => a.index - b.index)
    .map(async (group) => ({
      path: table.pathOf(group),
      rowCount: group.rowCount,
      places: await Promise.all(columns.map((column) => table.place(column, group))),
    }));
  return { fields: named.map(({ path, type, unit }) => ({ path, type, unit })), groups: await Promise.all(groups) };
}

/** Looks up where a piece's rows lie. */
export async function taskOf(
  query: Query,
  { range, groupsOf, isPart }: Piece,
  series: readonly Candidate[],
  setting: Setting,
): Promise<ScanTask> {
  const readsAll = series.every(
    (each) => groupsOf(each).length >= each.of.groups.filter((group) => hasSamples(each, group)).length,
  );
  const feeds = await Promise.all(byTopic(query, series).map((named) => planFeed(named, groupsOf)));
  return { ...setting, range, isPart, readsAll, feeds };
}
