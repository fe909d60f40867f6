// Finds where a dataset starts and ends, without the stamps that lie far from the rest.
import { hull, MAX_TIMESTAMP, MIN_TIMESTAMP, type Range, type Timestamp, type TopicId, unwrap } from "@pj/base";
import type { DataReader, TopicMetadata } from "@pj/datastore";

/** The span that nearly all rows lie in. */
export interface UsualRange {
  readonly range: Range<Timestamp>;
  /** How many rows lie far outside it. */
  readonly outlierCount: number;
}

/** Some rows that are not in memory, and a range that holds their times. */
export interface Stretch {
  readonly range: Range<Timestamp>;
  readonly rowCount: number;
}

/** A topic and, if it is not all in memory, where its rows lie. */
export type TopicTimes = Pick<TopicMetadata, "id" | "rowCount" | "timeRange"> & {
  readonly stretches?: readonly Stretch[] | undefined;
};

interface Stamps {
  readonly stretches: readonly Stretch[] | undefined;
  readonly id: TopicId;
  readonly rowCount: number;
  readonly range: Range<Timestamp>;
}

/** At most this share of the rows, on each side, can be outliers; and always one. */
const OUTLIER_SHARE = 0.01;

const mostOutliers = (rowCount: number): number => Math.max(1, Math.floor(rowCount * OUTLIER_SHARE));

/** An outlier lies more than this many spans of the rest away from the rest. A handful of rows must lie further. */
const farInSpans = (rowCount: number): bigint => (rowCount < 20 ? 1000n : 10n);

/** It takes the first row of a stretch to lie at its start, and the others at its end. */
function countStretched(stretches: readonly Stretch[], { min, max }: Range<Timestamp>): number {
  let count = 0;
  for (const { range, rowCount } of stretches) {
    if (range.min >= min && range.min <= max) count++;
    if (range.max >= min && range.max <= max) count += rowCount - 1;
  }
  return count;
}

function countWithin(reader: DataReader, topics: readonly Stamps[], { min, max }: Range<Timestamp>): number {
  let count = 0;
  for (const { id, rowCount, range, stretches } of topics) {
    if (range.min >= min && range.max <= max) count += rowCount;
    else if (range.max < min || range.min > max) continue;
    else if (stretches) count += countStretched(stretches, { min, max });
    else count += unwrap(reader.rangeQuery(id, { min, max })).rowCount;
  }
  return count;
}

/** The time of the row with this rank among all rows, by bisection, which reads no row. */
function timeOfRank(reader: DataReader, topics: readonly Stamps[], rank: number): Timestamp {
  let { min, max } = hull(topics.map(({ range }) => range))!;
  while (min < max) {
    const middle = (min + max) >> 1n;
    if (countWithin(reader, topics, { min: MIN_TIMESTAMP, max: middle }) > rank) max = middle;
    else min = middle + 1n;
  }
  return min;
}

function withoutOutliers(reader: DataReader, topics: readonly Stamps[]): UsualRange {
  const all = hull(topics.map(({ range }) => range))!;
  const rowCount = countWithin(reader, topics, all);
  let start = mostOutliers(rowCount);
  let end = rowCount - start;
  while (end - start >= 2) {
    const range = { min: timeOfRank(reader, topics, start), max: timeOfRank(reader, topics, end - 1) };
    const reach = (range.max - range.min) * farInSpans(rowCount);
    if (reach === 0n) break;
    const nextStart = countWithin(reader, topics, { min: MIN_TIMESTAMP, max: range.min - reach - 1n });
    const nextEnd = rowCount - countWithin(reader, topics, { min: range.max + reach + 1n, max: MAX_TIMESTAMP });
    if (nextStart === start && nextEnd === end) return { range, outlierCount: rowCount - (end - start) };
    if (nextEnd - nextStart === rowCount) break;
    [start, end] = [nextStart, nextEnd];
  }
  return { range: all, outlierCount: 0 };
}

/** The topics that have rows, but for those with one stale stamp: 0, or one further from the others than they are long. */
function freshOf(topics: readonly TopicTimes[]): Stamps[] {
  const filled = topics.flatMap(({ id, rowCount, timeRange: range, stretches }) =>
    range ? [{ id, rowCount, range, stretches }] : [],
  );
  const running = hull(filled.map(({ range }) => (range.min < range.max ? range : undefined)));
  const isStale = ({ range: { min, max } }: Stamps): boolean => {
    if (min < max) return false;
    return (
      min === 0n ||
      (running !== undefined && (min < 2n * running.min - running.max || min > 2n * running.max - running.min))
    );
  };
  const fresh = filled.filter((topic) => !isStale(topic));
  return fresh.length > 0 ? fresh : filled;
}

/**
 * Finds where some topics' rows lie, leaving out a few stamps that are far from all the rest. It also leaves out, without
 * counting them, topics with one stale stamp. It is exact if the topics that `findPossibleOutliers` gives are in memory.
 */
export function findUsualRange(reader: DataReader, topics: readonly TopicTimes[]): UsualRange | undefined {
  const fresh = freshOf(topics);
  return fresh.length === 0 ? undefined : withoutOutliers(reader, fresh);
}

/**
 * The topics known only by their stretches that may have an outlier. The others lie within reach of the middle rows even if
 * those are as close together as the stretches allow, so only their first and last times bear on the usual range.
 */
export function findPossibleOutliers(reader: DataReader, topics: readonly TopicTimes[]): TopicId[] {
  const fresh = freshOf(topics);
  const stretched = fresh.filter(({ stretches }) => stretches);
  if (stretched.length === 0) return [];
  const allAt = (end: "min" | "max"): Stamps[] =>
    fresh.map((topic) => ({
      ...topic,
      stretches: topic.stretches?.map(({ range, rowCount }) => ({
        range: { min: range[end], max: range[end] },
        rowCount,
      })),
    }));
  const rowCount = fresh.reduce((sum, topic) => sum + topic.rowCount, 0);
  const min = timeOfRank(reader, allAt("max"), mostOutliers(rowCount));
  const max = timeOfRank(reader, allAt("min"), rowCount - mostOutliers(rowCount) - 1);
  const reach = (max - min) * farInSpans(rowCount);
  return stretched
    .filter(({ range }) => reach <= 0n || range.min < min - reach || range.max > max + reach)
    .map(({ id }) => id);
}
