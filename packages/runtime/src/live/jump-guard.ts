import { MIN_TIMESTAMP, type Timestamp } from "@pj/base";
import type { RowBlock } from "@pj/pipeline/internal/decode";
import { sliceBlock } from "./slice-block.js";
import { TrustedTime } from "./trusted-time.js";

/** A row that is later than this might be the first of a restarted clock. */
const JUMP_NS = 1_000_000_000n;
/** Senders that buffer are often this late, so a smaller jump counts only if it is seen to last. */
const LONG_JUMP_NS = 5_000_000_000n;
const LEAST_ROWS = 3;
const LEAST_ROWS_TO_CATCH_UP = 8;
const LASTING_MS = 1000;
const SILENCE_MS = 2000;
const LONGEST_SILENCE_MS = 60_000;
const MOST_HELD_BYTES = 2 ** 25;

/** An unbroken run of rows that lie behind their topic's time. */
interface Run {
  readonly from: Timestamp;
  readonly first: Timestamp;
  readonly sinceMs: number;
  last: Timestamp;
  lastSeenMs: number;
  count: number;
  stepsBack: number;
  /** It has run on, step by step, to where the old clock stopped. */
  hasCaughtUp: boolean;
}

/** A clock that has jumped back and stayed there. */
export interface Jump {
  readonly from: Timestamp;
  readonly to: Timestamp;
}

const ticksLikeClock = ({ count, stepsBack }: Run): boolean => count >= LEAST_ROWS && stepsBack <= (count - 1) / 4;
const isLong = ({ from, first }: Run): boolean => from - first > LONG_JUMP_NS;

function catchesUp(run: Run, time: Timestamp): boolean {
  const isNextStep = (time - run.last) * BigInt(run.count) <= 3n * (run.last - run.first);
  return run.count >= LEAST_ROWS_TO_CATCH_UP && isLong(run) && ticksLikeClock(run) && isNextStep;
}

function bytesOf({ times, columns, objects }: RowBlock): number {
  return objects.reduce((sum, { payload }) => sum + payload.length, 8 * times.length * (columns.length + 1));
}

/** Holds back one topic's rows that lie behind its time, until it is clear whether they are late or the clock was reset. */
export class JumpGuard {
  readonly time: TrustedTime = new TrustedTime();
  /** The store refuses rows before this. */
  floor: Timestamp = MIN_TIMESTAMP;
  #run: Run | undefined;
  #held: RowBlock[] = [];
  #heldBytes = 0;

  /** Gives the rows that can be stored now, in order of arrival. */
  admit(block: RowBlock, nowMs: number): RowBlock[] {
    const { times } = block;
    const admitted: RowBlock[] = [];
    let heldFrom = 0;
    for (let row = 0; row < times.length; row++) {
      const time = times[row]!;
      const [run, now] = [this.#run, this.time.now ?? time];
      if (run && (run.hasCaughtUp || time < run.from || (run.hasCaughtUp = catchesUp(run, time)))) {
        if (time < run.last) run.stepsBack++;
        [run.last, run.lastSeenMs] = [time, nowMs];
        run.count++;
      } else if (now - time > JUMP_NS || time < this.floor) {
        const from = now > this.floor ? now : this.floor;
        this.#run = {
          from,
          first: time,
          last: time,
          sinceMs: nowMs,
          lastSeenMs: nowMs,
          count: 1,
          stepsBack: 0,
          hasCaughtUp: false,
        };
        heldFrom = row;
      } else {
        if (run) for (const held of this.release()) admitted.push(held);
        this.time.observe(time, nowMs);
      }
    }
    if (!this.#run) return [...admitted, block];
    if (heldFrom > 0) admitted.push(sliceBlock(block, 0, heldFrom));
    this.#held.push(sliceBlock(block, heldFrom, times.length));
    this.#heldBytes += bytesOf(this.#held.at(-1)!);
    return admitted;
  }

  /** What the held rows have proved to be, if anything yet. `nowMs` is `Infinity` once no more rows will come. */
  judge(nowMs: number): Jump | "late" | undefined {
    const run = this.#run;
    if (!run) return undefined;
    const jump = { from: run.from, to: run.first };
    if (run.hasCaughtUp) return jump;
    const hasLasted = run.count >= LEAST_ROWS && run.lastSeenMs - run.sinceMs >= LASTING_MS;
    if (hasLasted || nowMs === Infinity || this.#heldBytes > MOST_HELD_BYTES)
      return ticksLikeClock(run) ? jump : "late";
    const silenceMs = Math.min(LONGEST_SILENCE_MS, Math.max(SILENCE_MS, (3 * Number(this.time.stepNs)) / 1e6));
    if (nowMs - run.lastSeenMs < silenceMs) return undefined;
    return ticksLikeClock(run) && isLong(run) ? jump : "late";
  }

  /** Gives up the held rows. */
  release(): RowBlock[] {
    const held = this.#held;
    [this.#run, this.#held, this.#heldBytes] = [undefined, [], 0];
    return held;
  }
}
