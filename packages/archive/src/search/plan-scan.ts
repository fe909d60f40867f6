import type { Range, Timestamp } from "@pj/base";
import { combine, NO_STATISTICS } from "../format/statistics.js";
import type { Group } from "../read/group-table.js";
import { byTopic } from "./bind.js";
import type { Candidate } from "./candidates.js";
import { overlap, type Setting } from "./evaluate.js";
import { boundsOf, boundsOfValue } from "./judge.js";
import type { Query } from "./query.js";
import type { FeedPlan, ScanTask } from "./scan.js";

type Bound = Candidate & { readonly path: string };

/** A stretch of time that must be scanned, and the row groups that hold what each series has in it. */
export interface Piece {
  readonly range: Range<Timestamp>;
  readonly groupsOf: (series: Bound) => readonly Group[];
}

const hasSamples = ({ statistics }: Bound, group: Group): boolean => statistics[group.index]!.nulls < group.rowCount;

/** The groups from which a series can give a value to the rows of one of the lead's: a join takes the previous one. */
function groupsBehind(series: Bound, lead: Bound, rows: Group): Group[] {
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

/**
 * Cuts a recording into stretches, in time order, with `undefined` for each that the statistics rule out. The whole
 * recording is judged first. Only a stateless query can then be judged, and scanned, a row group at a time.
 */
export function planPieces(query: Query, series: readonly Bound[], setting: Setting): (Piece | undefined)[] {
  const unlessRuledOut = (piece: Piece): Piece | undefined => {
    const mayHold = query.mayHold((path) => {
      const named = series.find((each) => each.path === path);
      if (named)
        return boundsOf(
          piece.groupsOf(named).reduce((sum, { index }) => combine(sum, named.statistics[index]!), NO_STATISTICS),
        );
      return setting.metadata.has(path) ? boundsOfValue(setting.metadata.get(path)!) : undefined;
    });
    return mayHold ? piece : undefined;
  };
  const whole = unlessRuledOut({ range: setting.range, groupsOf: ({ of }) => of.groups });
  if (!whole || !query.isStateless) return [whole];
  const lead = series[0]!;
  // A group that gives no rows is left out, not ruled out: an interval runs on across it.
  return lead.of.groups.flatMap((rows) => {
    const range = overlap({ min: rows.tMin, max: rows.tMax }, setting.range);
    if (range.min > range.max || !hasSamples(lead, rows)) return [];
    return [unlessRuledOut({ range, groupsOf: (each) => groupsBehind(each, lead, rows) })];
  });
}

/** Looks up where a piece's rows lie. */
export async function taskOf(
  { range, groupsOf }: Piece,
  series: readonly Bound[],
  setting: Setting,
): Promise<ScanTask> {
  const planFeed = async (named: readonly Bound[]): Promise<FeedPlan> => {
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
  return { ...setting, range, feeds: await Promise.all(byTopic(series).map(planFeed)) };
}
