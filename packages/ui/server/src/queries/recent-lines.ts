// A plot of live data asks for nearly the same buckets many times a second. Only those that may have changed are decimated.
import { maxBigInt, minBigInt, type Range, type Timestamp, unwrap } from "@pj/base";
import type { Runtime, Series } from "@pj/runtime";

/** Buckets of one width, from `min` up to and including `max`. */
export interface Grid extends Range<Timestamp> {
  readonly widthNs: bigint;
  readonly count: number;
}

/** The samples that draw a series on a grid, with a neighbour beyond each end. */
export interface Points {
  readonly times: BigInt64Array;
  readonly doubles: Float64Array;
}

interface Recent extends Points {
  readonly grid: Grid;
  readonly revision: number;
}

/** About 16 MB. */
const MOST_POINTS = 2 ** 20;
const MOST_LINES = 1024;

/** The points from one time on, and before another. */
function between({ times, doubles }: Points, from: Timestamp | undefined, to: Timestamp | undefined): Points {
  let [start, end] = [0, times.length];
  if (from !== undefined) while (start < end && times[start]! < from) start++;
  if (to !== undefined) while (end > start && times[end - 1]! >= to) end--;
  return { times: times.subarray(start, end), doubles: doubles.subarray(start, end) };
}

function joined(parts: readonly Points[]): Points {
  const length = parts.reduce((sum, { times }) => sum + times.length, 0);
  const all = { times: new BigInt64Array(length), doubles: new Float64Array(length) };
  let offset = 0;
  for (const { times, doubles } of parts) {
    all.times.set(times, offset);
    all.doubles.set(doubles, offset);
    offset += times.length;
  }
  return all;
}

/** The last points of the series that were drawn most recently. */
export class RecentLines {
  readonly #reader: Runtime["reader"];
  /** The least recently used comes first. */
  readonly #lines = new Map<string, Recent>();
  #pointCount = 0;

  constructor(reader: Runtime["reader"]) {
    this.#reader = reader;
  }

  /** Gives what `series.decimate` would. The points are kept, and must not be changed or transferred. */
  decimate(series: Series, grid: Grid): Points {
    const key = `${series.field.topic} ${series.field.id} ${grid.widthNs}`;
    const points = this.#decimate(series, grid, this.#take(key));
    const { revision } = unwrap(this.#reader.getMetadata(series.field.topic));
    this.#lines.set(key, { ...points, grid, revision });
    this.#pointCount += points.times.length;
    while (this.#pointCount > MOST_POINTS || this.#lines.size > MOST_LINES)
      this.#take(this.#lines.keys().next().value!);
    return points;
  }

  #take(key: string): Recent | undefined {
    const recent = this.#lines.get(key);
    this.#lines.delete(key);
    this.#pointCount -= recent?.times.length ?? 0;
    return recent;
  }

  #decimate(series: Series, grid: Grid, recent: Recent | undefined): Points {
    const fresh = (min: Timestamp, end: Timestamp): Points =>
      series.decimate({ min, max: end - 1n }, Number((end - min) / grid.widthNs));
    const kept = recent && this.#unchanged(series, grid, recent);
    if (!kept) return joined([fresh(grid.min, grid.max + 1n)]);
    const [from, to] = kept;
    const head = between(fresh(grid.min, from), undefined, from);
    return joined([head, between(recent, from, to), between(fresh(to, grid.max + 1n), to, undefined)]);
  }

  /** The start and end of the buckets that are as they were. The outer two never count, as they bring the neighbours. */
  #unchanged({ field }: Series, { min, max, widthNs }: Grid, recent: Recent): [Timestamp, Timestamp] | undefined {
    const { wasReset, earliestTime = max } = unwrap(this.#reader.changesSince(field.topic, recent.revision));
    const { floor = min } = unwrap(this.#reader.getMetadata(field.topic));
    if (wasReset || (recent.grid.min - min) % widthNs !== 0n) return undefined;
    const bucketOf = (time: Timestamp): Timestamp => time - ((time - min) % widthNs);
    const from = bucketOf([recent.grid.min, floor].reduce(maxBigInt, min)) + widthNs;
    const to = bucketOf([recent.grid.max, earliestTime].reduce(minBigInt, max));
    return from < to ? [from, to] : undefined;
  }
}
