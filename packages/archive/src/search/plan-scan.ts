import type { Range, Timestamp } from "@pj/base";
import { combine, NO_STATISTICS } from "../format/statistics.js";
import type { Group } from "../read/group-table.js";
import { byTopic } from "./bind.js";
import type { Candidate } from "./candidates.js";
import { overlap, type Setting } from "./evaluate.js";
import { boundsOf, boundsOfValue } from "./judge.js";
import type { Query } from "./query.js";
import type { FeedPlan, ScanTask } from "./scan.js";

/** A stretch of time that must be scanned, and the row groups that hold what each series has in it. */
export interface Piece {
  readonly range: Range<Timestamp>;
  readonly groupsOf: (series: Candidate) => readonly Group[];
}

const hasSamples = ({ statistics }: Candidate, group: Group): boolean =>
  statistics[group.index]!.nulls < group.rowCount;

/** The groups from which a series can give a value to the rows of one of the lead's: a join takes the previous one. */
function groupsBehind(series: Candidate, lead: Candidate, rows: Group): Group[] {
  const isSameTopic = series.of === lead.of;
  if (series === lead || (isSameTopic && series.statistics[rows.index]!.nulls === 0)) return [rows];
  const filled = series.of.groups.filter((group) => group.tMin <= rows.tMax && hasSamples(series, group));
  return filled.slice(
    Math.max(
      0,
      filled.findLastIndex(({ tMax }) => tMax < rows.tMin),
    ),
  );
}

const allGroups = ({ of }: Candidate): readonly Group[] => of.groups;

function mayHoldIn(query: Query, series: readonly Candidate[], setting: Setting, groupsOf: Piece["groupsOf"]): boolean {
  return query.mayHold((path) => {
    const named = series[query.seriesPaths.indexOf(path)];
    if (!named) return setting.metadata.has(path) ? boundsOfValue(setting.metadata.get(path)!) : undefined;
    let statistics = NO_STATISTICS;
    for (const { index } of groupsOf(named)) statistics = combine(statistics, named.statistics[index]!);
    return boundsOf(statistics);
  });
}

/**
 * Cuts a recording into stretches, in time order, with `undefined` for each that the statistics rule out. The whole
 * recording is judged first. Only a stateless query can then be judged, and scanned, a row group at a time.
 */
export function planPieces(query: Query, series: readonly Candidate[], setting: Setting): (Piece | undefined)[] {
  if (!mayHoldIn(query, series, setting, allGroups)) return [];
  if (!query.isStateless) return [{ range: setting.range, groupsOf: allGroups }];
  const lead = series[0]!;
  // A group that gives no rows is left out, not ruled out: an interval runs on across it.
  return lead.of.groups.flatMap((rows) => {
    const range = overlap({ min: rows.tMin, max: rows.tMax }, setting.range);
    if (range.min > range.max || !hasSamples(lead, rows)) return [];
    const groupsOf = (each: Candidate): Group[] => groupsBehind(each, lead, rows);
    return [mayHoldIn(query, series, setting, groupsOf) ? { range, groupsOf } : undefined];
  });
}

/** Looks up where a piece's rows lie. */
export async function taskOf(
  query: Query,
  { range, groupsOf }: Piece,
  series: readonly Candidate[],
  setting: Setting,
): Promise<ScanTask> {
  const planFeed = async (named: readonly (Candidate & { path: string })[]): Promise<FeedPlan> => {
    const { table } = named[0]!.of;
    const columns = ["time" as const, ...named.map(({ index }) => index)];
    const groups = [...new Set(named.flatMap(groupsOf))]
      .sort((a, b) => a.index - b.index)
      .map(async (group) => ({
        path: table.pathOf(group),
        rowCount: group.rowCount,
        places: await Promise.all(columns.map((column) => table.place(column, group))),
      }));
    return { fields: named.map(({ path, type }) => ({ path, type })), groups: await Promise.all(groups) };
  };
  return { ...setting, range, feeds: await Promise.all(byTopic(query, series).map(planFeed)) };
}
