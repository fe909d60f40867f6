/** Reads a node's inputs a stretch of time at a time, and joins them. */
import type { Timestamp, TransformBatch, TransformOutput } from "@pj/base";
import { type JoinInput, joinSamples } from "../join.js";
import { earlier } from "./checkpoints.js";
import type { Input } from "./input.js";
import { CHECKPOINT_ROWS, LONG_BLOCK_FACTOR, RECENT_CHECKPOINTS } from "./limits.js";

/** A follower may be far denser than the leads, so it too bounds a block. */
const MOST_FOLLOWER_ROWS = 65_536;

/** Joined rows, for a stretch of time that splits no run of equal times. */
export interface Block {
  readonly batch: TransformBatch;
  /** How many samples of the leads it covers, counting the densest. */
  readonly leadRows: number;
  /** Just past the last of them. */
  readonly end: Timestamp;
}

function readFollower(input: Input, leads: readonly Input[], first: Timestamp, end: Timestamp): JoinInput {
  const start = Math.max(0, input.countBefore(first) - 1);
  const after = input.countBefore(end);
  const stop = after < input.size ? input.countBefore(input.timeAt(after) + 1n) : after;
  const sharesRows = leads.some(({ origin }) => origin === input.origin);
  return { ...input.read(start, stop), follows: input.follows!, sharesRows };
}

function endOfBlock(lead: Input, start: number): number {
  const isFarFromEnd = lead.size - start >= (LONG_BLOCK_FACTOR + RECENT_CHECKPOINTS) * CHECKPOINT_ROWS;
  return start + (isFarFromEnd ? LONG_BLOCK_FACTOR : 1) * CHECKPOINT_ROWS;
}

/** The next block of the rows from `from` up to, but without, `until`. */
export function readBlock(
  inputs: readonly Input[],
  from: Timestamp,
  until: Timestamp,
  report: Pick<TransformOutput, "warn">,
): Block | undefined {
  const leads = inputs.filter(({ follows }) => !follows);
  const starts = leads.map((lead) => lead.countBefore(from));
  let first = until;
  for (const [i, lead] of leads.entries()) if (starts[i]! < lead.size) first = earlier(first, lead.timeAt(starts[i]!))!;
  if (first >= until) return undefined;
  let limit = until;
  for (const input of inputs) {
    const index = input.follows
      ? input.countBefore(first) + MOST_FOLLOWER_ROWS
      : endOfBlock(input, starts[leads.indexOf(input)]!) - 1;
    if (index < input.size) limit = earlier(limit, input.timeAt(index) + 1n)!;
  }
  let [end, leadRows] = [first + 1n, 0];
  const read = leads.map((lead, i): JoinInput => {
    const [start, stop] = [starts[i]!, lead.countBefore(limit)];
    const before = leads.length > 1 && start > 0 ? 1 : 0;
    const samples = lead.read(start - before, stop);
    if (stop > start && samples.times.at(-1)! >= end) end = samples.times.at(-1)! + 1n;
    leadRows = Math.max(leadRows, stop - start);
    return { ...samples, before };
  });
  const all = inputs.map((input) =>
    input.follows ? readFollower(input, leads, first, end) : read[leads.indexOf(input)]!,
  );
  return { batch: joinSamples(all, report), leadRows, end };
}
