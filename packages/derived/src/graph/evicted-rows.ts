// Carries rows that retention has already passed from a node to those that read it.
import type { Field, Timestamp, TransformArray, ValueArray } from "@pj/base";
import { concatSamples, gather, type Samples, sliceArray } from "../samples.js";
import { countBefore } from "../times.js";

/** Rows of a node, in the order that it gave them. */
export interface Rows {
  readonly times: BigInt64Array;
  readonly columns: readonly ValueArray[];
}

/** What a node did below its topic's floor in one commit. The store keeps none of it, so its readers are told apart. */
export interface EvictedRows {
  /** The topic's revision after the commit. */
  readonly revision: number;
  /** The rows from this time on were taken back first. */
  readonly cut: Timestamp | undefined;
  readonly added: readonly Rows[];
}

/** A copy of the rows whose time passes a test. */
export function filterRows({ times, columns }: Rows, keeps: (time: Timestamp) => boolean): Rows {
  const isKept = (_: unknown, row: number): boolean => keeps(times[row]!);
  return { times: times.filter(isKept), columns: columns.map((column) => (column as Float64Array).filter(isKept)) };
}

/** A copy of the rows that lie before a time, if there are any. */
export function rowsBefore(floor: Timestamp, rows: Rows): Rows | undefined {
  const isBefore = (time: Timestamp): boolean => time < floor;
  return rows.times.some(isBefore) ? filterRows(rows, isBefore) : undefined;
}

/** One output's evicted samples as they are after a commit, and the earliest time at which that changed them. */
export function amend(
  carried: Samples,
  { cut, added }: EvictedRows,
  { id, type }: Field,
): { samples: Samples; from: Timestamp | undefined } {
  const count = cut === undefined ? carried.times.length : countBefore(carried.times, cut);
  const kept = { times: carried.times.subarray(0, count), values: sliceArray(carried.values, 0, count) };
  // Concatenating widens narrow numbers to the doubles that a transform sees.
  const fresh = added.map(({ times, columns }) => ({ times, values: columns[id] as TransformArray }));
  const { times, values } = concatSamples(type, [kept, ...fresh]);
  // By index among equal times, which keep their order of arrival.
  const order = Int32Array.from(times.keys()).sort((a, b) => Number(times[a]! - times[b]!) || a - b);
  const firstFresh = order.find((index) => index >= count);
  return {
    samples: { times: times.toSorted(), values: gather(values, order) },
    from: firstFresh === undefined ? undefined : times[firstFresh],
  };
}
