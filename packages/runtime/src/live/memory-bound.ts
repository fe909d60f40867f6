// Evicts by size, where `evict.ts` does by time.
import type { TopicId } from "@pj/base";
import type { LiveRun } from "./live-run.js";

/** Each round cuts at least this share of the window, so that the next few commits have room. */
const LEAST_CUT = 0.03;
/** Memory is freed in whole chunks, so a round may free nothing. Each then cuts more, and the last cuts all. */
const MOST_ROUNDS = 24;
const FEW_ENTRIES_PER_TOPIC = 3;

/** Evicts a run's oldest data until it holds at most so many bytes, or next to no rows. */
export function shrinkTo(run: LiveRun, mostBytes: number, nowMs: number): TopicId[] {
  const changed: TopicId[] = [];
  run.evictOutliers();
  for (let round = 1, bytes; round <= MOST_ROUNDS && (bytes = run.storedBytes) > mostBytes; round++) {
    const share = round === MOST_ROUNDS ? 0 : Math.min(1 - round * LEAST_CUT, mostBytes / bytes);
    const windowNs = BigInt(Math.floor(Number(run.windowInUseNs) * share));
    for (const topic of run.evictToWindow(windowNs, nowMs)) changed.push(topic);
    if (windowNs === 0n) break;
  }
  // No cutoff parts rows that share a stamp, as those of a stopped clock do, or reaches an object from the far future.
  const isStuck = run.storedBytes > mostBytes && run.entryCount > FEW_ENTRIES_PER_TOPIC * run.topicCount;
  return isStuck ? [...changed, ...run.clear()] : changed;
}
