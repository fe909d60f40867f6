import type { Timestamp, TransformBatch, TransformOutput } from "@pj/base";
import { type Follower, type Join, joinSamples } from "../join.js";
import type { Input } from "./input.js";
import { CHECKPOINT_ROWS } from "./limits.js";

/** A follower may be far denser than the lead, so it too bounds a block. */
const MOST_FOLLOWER_ROWS = 65_536;

/** Joined rows, for a stretch of the first input that splits no run of equal times. */
export interface Block {
  readonly batch: TransformBatch;
  /** How many samples of the first input it covers. */
  readonly leadRows: number;
  /** Just past the last of them. */
  readonly end: Timestamp;
}

function readFollower(input: Input, lead: Input, first: Timestamp, end: Timestamp): Follower {
  const start = Math.max(0, input.countBefore(first) - 1);
  const after = input.countBefore(end);
  const stop = after < input.size ? input.countBefore(input.timeAt(after) + 1n) : after;
  return { ...input.read(start, stop), sharesRows: input.origin === lead.origin };
}

/** The next block of the rows from `from` up to, but without, `until`. */
export function readBlock(
  [lead, ...followers]: readonly [Input, ...Input[]],
  join: Join,
  from: Timestamp,
  until: Timestamp,
  report: Pick<TransformOutput, "warn">,
): Block | undefined {
  const start = lead.countBefore(from);
  const first = start < lead.size ? lead.timeAt(start) : until;
  if (first >= until) return undefined;
  let limit = lead.timeAt(Math.min(lead.size, start + CHECKPOINT_ROWS) - 1) + 1n;
  if (until < limit) limit = until;
  for (const follower of followers) {
    const index = follower.countBefore(first) + MOST_FOLLOWER_ROWS;
    if (index < follower.size && follower.timeAt(index) < limit) limit = follower.timeAt(index) + 1n;
  }
  const samples = lead.read(start, lead.countBefore(limit));
  const end = samples.times.at(-1)! + 1n;
  const others = followers.map((follower) => readFollower(follower, lead, first, end));
  return { batch: joinSamples(samples, others, join, report), leadRows: samples.times.length, end };
}
