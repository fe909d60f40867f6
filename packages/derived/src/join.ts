import type { Timestamp, TransformArray, TransformBatch, TransformOutput } from "@pj/base";
import { gather, type Samples, sliceArray, toDoubles } from "./samples.js";
import { countBefore, isSameTimes } from "./times.js";

/**
 * How a node lines up its inputs. `exact` gives a row for each time that all inputs have. The others give a row for
 * each sample of the first input, with the `previous`, `nearest` or `linear` value of the rest.
 */
export type JoinMode = "exact" | "previous" | "nearest" | "linear";

/** A way to line up inputs. A row for which some input has no value is skipped. */
export interface Join {
  readonly mode: JoinMode;
  /** How far from a row a sample may lie and still be used for it. */
  readonly maxGapNs?: bigint | undefined;
}

/** An input after the first. It reaches one timestamp past each end of the first, where it can. */
export interface Follower extends Samples {
  /** Whether it stems from the same topic as the first, so that its k-th sample at a time belongs with that one's. */
  readonly sharesRows: boolean;
}

/** For each row the sample that it takes, or -1; for a linear join, also the one after and its weight. */
interface Picks {
  readonly samples: Int32Array;
  readonly nextSamples: Int32Array;
  readonly weights: Float64Array;
}

function endOfRun(times: BigInt64Array, start: number): number {
  let end = start + 1;
  while (end < times.length && times[end] === times[start]) end++;
  return end;
}

function pick(rows: BigInt64Array, { times, sharesRows }: Follower, { mode, maxGapNs }: Join): Picks {
  const samples = new Int32Array(rows.length).fill(-1);
  const nextSamples = new Int32Array(mode === "linear" ? rows.length : 0);
  const weights = new Float64Array(nextSamples.length);
  const isNear = (from: Timestamp, to: Timestamp): boolean => maxGapNs === undefined || to - from <= maxGapNs;
  let after = 0;
  let next = -1;
  for (let row = 0, rowEnd = 0; row < rows.length; row = rowEnd) {
    const time = rows[row]!;
    rowEnd = endOfRun(rows, row);
    let hits = 0;
    for (; after < times.length && times[after]! <= time; after++) if (times[after] === time) hits++;
    if (mode === "exact") {
      if (hits > 0) samples[rowEnd - 1] = after - 1;
      continue;
    }
    const isPaired = sharesRows && hits === rowEnd - row;
    let sample = after > 0 && isNear(times[after - 1]!, time) ? after - 1 : -1;
    let weight = 0;
    if (hits === 0 && mode !== "previous") {
      if (next < after) next = endOfRun(times, after) - 1;
      const hasNext = after < times.length && isNear(time, times[next]!);
      if (mode === "nearest") {
        if (hasNext && (sample < 0 || times[next]! - time < time - times[sample]!)) sample = next;
      } else if (hasNext && sample >= 0) weight = Number(time - times[sample]!) / Number(times[next]! - times[sample]!);
      else sample = -1;
    }
    for (let i = row; i < rowEnd; i++) {
      samples[i] = isPaired ? after - (rowEnd - i) : sample;
      if (weight === 0) continue;
      nextSamples[i] = next;
      weights[i] = weight;
    }
  }
  return { samples, nextSamples, weights };
}

function take(
  values: TransformArray,
  picks: Picks,
  rows: Int32Array,
  report: Pick<TransformOutput, "warn">,
): TransformArray {
  const at = (indexes: Int32Array): TransformArray =>
    gather(
      values,
      rows.map((row) => indexes[row]!),
    );
  if (picks.weights.length === 0) return at(picks.samples);
  return toDoubles(at(picks.samples), report).map((value, i) => {
    const weight = picks.weights[rows[i]!]!;
    const next = Number(values[picks.nextSamples[rows[i]!]!]);
    return weight === 0 || next === value ? value : value + (next - value) * weight;
  });
}

function hasRepeats(times: BigInt64Array): boolean {
  for (let i = 1; i < times.length; i++) if (times[i] === times[i - 1]) return true;
  return false;
}

/** The followers' columns as they are, if each has just the lead's times. That is the usual case, and copies nothing. */
function alignedColumns(lead: Samples, followers: readonly Follower[], mode: JoinMode): TransformArray[] | undefined {
  const mayRepeat = mode !== "exact" && followers.every(({ sharesRows }) => sharesRows);
  if (!mayRepeat && hasRepeats(lead.times)) return undefined;
  const columns: TransformArray[] = [];
  for (const { times, values } of followers) {
    const start = countBefore(times, lead.times[0]!);
    const end = countBefore(times, lead.times.at(-1)! + 1n);
    if (!isSameTimes(lead.times, times.subarray(start, end))) return undefined;
    columns.push(sliceArray(values, start, end));
  }
  return columns;
}

/** Lines up series. The lead must hold all of its samples at each of its times. A linear join gives doubles. */
export function joinSamples(
  lead: Samples,
  followers: readonly Follower[],
  join: Join,
  report: Pick<TransformOutput, "warn">,
): TransformBatch {
  if (followers.length === 0) return { times: lead.times, columns: [lead.values] };
  const aligned = lead.times.length > 0 && alignedColumns(lead, followers, join.mode);
  if (aligned) {
    const columns = join.mode === "linear" ? aligned.map((values) => toDoubles(values, report)) : aligned;
    return { times: lead.times, columns: [lead.values, ...columns] };
  }
  const picks = followers.map((follower) => pick(lead.times, follower, join));
  let rows = new Int32Array(lead.times.length).map((_, row) => row);
  for (const { samples } of picks) if (samples.includes(-1)) rows = rows.filter((row) => samples[row]! >= 0);
  const columns = followers.map(({ values }, i) => take(values, picks[i]!, rows, report));
  return { times: gather(lead.times, rows) as BigInt64Array, columns: [gather(lead.values, rows), ...columns] };
}

/** The earliest row that a follower's change at a time can alter, given the time of its last sample before that. */
export function reachOfChange(
  { mode, maxGapNs }: Join,
  time: Timestamp,
  before: Timestamp | undefined,
): Timestamp | undefined {
  if (mode === "exact" || mode === "previous") return time;
  const withinGap = maxGapNs === undefined ? undefined : time - maxGapNs;
  if (before === undefined) return mode === "linear" ? time : withinGap;
  const reach = mode === "linear" ? before + 1n : ((before + time) >> 1n) + 1n;
  return withinGap !== undefined && withinGap > reach ? withinGap : reach;
}
