// Finds the records of a range of time by bisection, since the standard has a master channel rise.
import type { Range, SkippedRows, Timestamp } from "@pj/base";

/** The records to read, and what to report in place of the others. */
export interface Window {
  readonly firstRow: number;
  readonly rowEnd: number;
  readonly skipped: readonly SkippedRows[];
}

/** So many records, evenly spread, must bear out that time rises. */
const PROBE_COUNT = 5;
/** A smaller group is quicker read than searched. */
const FEWEST_RECORDS = 64;

/** Gives nothing if all records are to be read, as when one that it looks at is lost or out of order. */
export async function planWindow(
  count: number,
  timeAt: (row: number) => Promise<Timestamp | undefined>,
  needed: Range<Timestamp> | undefined,
): Promise<Window | undefined> {
  if (count < FEWEST_RECORDS) return undefined;
  const seen = new Map<number, Timestamp | undefined>();
  async function look(row: number): Promise<Timestamp> {
    if (!seen.has(row)) seen.set(row, await timeAt(row));
    return seen.get(row) ?? 0n;
  }
  async function firstAfter(time: Timestamp): Promise<number> {
    if ((await look(0)) > time) return 0;
    if ((await look(count - 1)) <= time) return count;
    let [low, high] = [0, count];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if ((await look(middle)) <= time) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  const isListing = !needed || needed.min > needed.max;
  const firstRow = isListing ? 0 : Math.max(0, (await firstAfter(needed.min - 1n)) - 1);
  const rowEnd = isListing ? 0 : Math.min(count, (await firstAfter(needed.max)) + 1);
  if (rowEnd - firstRow === count) return undefined;
  // The first and the last record go apart, as they are the ones that may lie far from the rest.
  const ends = [...new Set([0, 1, firstRow, rowEnd, count - 1, count])].sort((a, b) => a - b);
  const skipped: SkippedRows[] = [];
  for (const [i, end] of ends.slice(1).entries()) {
    const first = ends[i]!;
    if (first >= firstRow && end <= rowEnd) continue;
    const range = { min: await look(first), max: await look(end - 1) };
    skipped.push({ range, rowCount: end - first, hasNoOutliers: end - first > 1 });
  }
  for (let i = 1; i < PROBE_COUNT; i++) await look(Math.floor((i * count) / PROBE_COUNT));
  const times = [...seen].sort(([a], [b]) => a - b).map(([, time]) => time);
  const rises = times.every((time, i) => time !== undefined && time >= (times[i - 1] ?? time));
  return rises ? { firstRow, rowEnd, skipped } : undefined;
}
