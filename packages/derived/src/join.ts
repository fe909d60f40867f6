/**
 * Lines up series in time. The leads give the rows: one at each of their samples. A follower gives none, and has a
 * value at each row by a rule of its own.
 */
import type { Timestamp, TransformArray, TransformBatch, TransformOutput } from "@pj/base";
import { gather, type Samples, sliceArray, toDoubles } from "./samples.js";
import { countBefore, hasRepeats, isSameTimes, mergeTimes } from "./times.js";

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

/** A join as an expression asks for it. */
export interface Following extends Join {
  /** Whether a sample that is NaN gives no value, at its own time or on the way to a neighbour. */
  readonly skipsNaN?: boolean;
}

const JOIN_MODES = ["exact", "previous", "nearest", "linear"];

/** Throws if a join, which may come from untyped code, is none. */
export function checkJoin({ mode, maxGapNs = 0n }: Join): void {
  if (!JOIN_MODES.includes(mode)) throw new Error(`there is no join "${mode}"; use one of ${JOIN_MODES.join(", ")}`);
  if (typeof maxGapNs !== "bigint" || maxGapNs < 0n) throw new Error("maxGapNs must be a bigint, 0 or more");
}

/** An input that gives rows. At another lead's rows it has its previous value. */
interface Lead extends Samples {
  readonly follows?: undefined;
  /** How many of its samples come before the rows, and are there only to be the previous one. */
  readonly before: number;
}

/** An input that gives no rows. It reaches one timestamp past each end of them, where it can. */
interface Follower extends Samples {
  readonly follows: Following;
  /** Whether it stems from the same topic as a lead, so that its k-th sample at a time belongs with that one's. */
  readonly sharesRows: boolean;
}

/** Part of one series, as a join takes it. */
export type JoinInput = Lead | Follower;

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

/** The k-th row at a time takes a lead's k-th sample there, or else its latest, so that each sample is in some row. */
function pickOfLead(rows: BigInt64Array, { times, before }: Lead): Picks {
  const samples = new Int32Array(rows.length);
  for (let row = 0, next = before; row < rows.length; row++) {
    if (next < times.length && times[next] === rows[row]) next++;
    samples[row] = next - 1;
  }
  return { samples, nextSamples: new Int32Array(0), weights: new Float64Array(0) };
}

function pickOfFollower(rows: BigInt64Array, { times, values, sharesRows, follows }: Follower): Picks {
  const { mode, maxGapNs, skipsNaN } = follows;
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
    if (skipsNaN && (Number.isNaN(values[sample]) || (weight > 0 && Number.isNaN(values[next])))) continue;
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

/** An input's values as they are, if it has just the rows' times. That is the usual case, and copies nothing. */
function alignedColumn(
  rows: BigInt64Array,
  input: JoinInput,
  report: Pick<TransformOutput, "warn">,
): TransformArray | undefined {
  const { times, values, follows } = input;
  if (!follows)
    return times.length - input.before === rows.length ? sliceArray(values, input.before, times.length) : undefined;
  const [start, end] = [countBefore(times, rows[0]!), countBefore(times, rows.at(-1)! + 1n)];
  if (!isSameTimes(rows, times.subarray(start, end))) return undefined;
  if ((follows.mode === "exact" || !input.sharesRows) && hasRepeats(rows)) return undefined;
  const column = sliceArray(values, start, end);
  if (follows.skipsNaN && (column as Float64Array).includes(NaN)) return undefined;
  return follows.mode === "linear" ? toDoubles(column, report) : column;
}

/** Lines up series. Some lead must give a row, and each must hold all of its samples at each of the rows' times. */
export function joinSamples(inputs: readonly JoinInput[], report: Pick<TransformOutput, "warn">): TransformBatch {
  const first = inputs[0]!;
  if (inputs.length === 1 && !first.follows && first.before === 0)
    return { times: first.times, columns: [first.values] };
  const times = inputs
    .flatMap((input) => (input.follows ? [] : [input.times.subarray(input.before)]))
    .reduce(mergeTimes);
  const aligned = inputs.map((input) => alignedColumn(times, input, report));
  if (aligned.every((column) => column !== undefined)) return { times, columns: aligned };
  const picks = inputs.map((input, i) =>
    aligned[i] ? undefined : input.follows ? pickOfFollower(times, input) : pickOfLead(times, input),
  );
  let rows = new Int32Array(times.length).map((_, row) => row);
  for (const picked of picks) if (picked?.samples.includes(-1)) rows = rows.filter((row) => picked.samples[row]! >= 0);
  const kept = (column: TransformArray): TransformArray => (rows.length < times.length ? gather(column, rows) : column);
  const columns = inputs.map(({ values }, i) => (picks[i] ? take(values, picks[i], rows, report) : kept(aligned[i]!)));
  return { times: kept(times) as BigInt64Array, columns };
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
