import { MAX_TIMESTAMP, MIN_TIMESTAMP, type Range, type Timestamp, type TopicId, unwrap } from "@pj/base";
import type { DataReader, TopicMetadata } from "@pj/datastore";

/** The span that nearly all rows lie in. */
export interface UsualRange {
  readonly range: Range<Timestamp>;
  /** How many rows lie far outside it. */
  readonly outlierCount: number;
}

interface Stamps {
  readonly id: TopicId;
  readonly rowCount: number;
  readonly range: Range<Timestamp>;
}

/** At most this share of the rows, on each side, can be outliers; and always one. */
const OUTLIER_SHARE = 0.01;

/** An outlier lies more than this many spans of the rest away from the rest. A handful of rows must lie further. */
const farInSpans = (rowCount: number): bigint => (rowCount < 20 ? 1000n : 10n);

/** The smallest range that holds all of some ranges. */
export function hull(ranges: readonly (Range<Timestamp> | undefined)[]): Range<Timestamp> | undefined {
  return ranges.reduce(
    (a, b) => (a && b ? { min: a.min < b.min ? a.min : b.min, max: a.max > b.max ? a.max : b.max } : (a ?? b)),
    undefined,
  );
}

function countWithin(reader: DataReader, topics: readonly Stamps[], { min, max }: Range<Timestamp>): number {
  let count = 0;
  for (const { id, rowCount, range } of topics) {
    if (range.min >= min && range.max <= max) count += rowCount;
    else if (range.max >= min && range.min <= max) count += unwrap(reader.rangeQuery(id, { min, max })).rowCount;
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
  let start = Math.max(1, Math.floor(rowCount * OUTLIER_SHARE));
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

/**
 * Finds where some topics' rows lie, leaving out a few stamps that are far from all the rest. It also leaves out, without
 * counting them, topics with one stale stamp: 0, or one further from the other topics than they are long.
 */
export function findUsualRange(reader: DataReader, metadata: readonly TopicMetadata[]): UsualRange | undefined {
  const filled = metadata.flatMap(({ id, rowCount, timeRange: range }) => (range ? [{ id, rowCount, range }] : []));
  const running = hull(filled.map(({ range }) => (range.min < range.max ? range : undefined)));
  const isStale = ({ range: { min, max } }: Stamps): boolean => {
    if (min < max) return false;
    return (
      min === 0n ||
      (running !== undefined && (min < 2n * running.min - running.max || min > 2n * running.max - running.min))
    );
  };
  const fresh = filled.filter((topic) => !isStale(topic));
  return filled.length === 0 ? undefined : withoutOutliers(reader, fresh.length > 0 ? fresh : filled);
}
