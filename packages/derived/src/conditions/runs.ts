// Finds the runs of rows in which a condition holds.
import type { Range, Timestamp } from "@pj/base";

/** A run from its first row to its last. `next` is the time of the row that ends it, if there is one. */
export interface Run extends Range<Timestamp> {
  readonly next: Timestamp | undefined;
}

/** `holds` has a 0 or a 1 for each row. The times are read only if there is a run. */
export function findRuns(holds: Uint8Array, readTimes: () => BigInt64Array): Run[] {
  const runs: Run[] = [];
  let times: BigInt64Array | undefined;
  for (let start = holds.indexOf(1); start >= 0;) {
    const end = holds.indexOf(0, start);
    times ??= readTimes();
    runs.push({ min: times[start]!, max: times.at(end < 0 ? -1 : end - 1)!, next: times[end] });
    start = end < 0 ? end : holds.indexOf(1, end);
  }
  return runs;
}
