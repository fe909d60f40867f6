// Counts the messages of a topic that is only being listed.
import type { Deferral, SkippedRows as Stretch } from "@pj/base";

/** Enough stretches for a host to tell where most of a short log lies, and few enough to cost nothing. */
const FEWEST_ROWS_PER_STRETCH = 128;
/** A host joins stretches that are a smaller share of the topic than this. */
const STRETCH_SHARE = 1 / 64;

/** Gathers the times of one topic's messages into stretches, and reports those in place of rows. */
export class SkippedRows {
  readonly #deferral: Deferral;
  readonly #topic: string;
  readonly #isExact: boolean;
  #reportedCount = 0;
  #mostRows = FEWEST_ROWS_PER_STRETCH;
  #count = 0;
  #minUs = Infinity;
  #maxUs = -Infinity;

  constructor(deferral: Deferral, topic: string, isExact: boolean) {
    this.#isExact = isExact;
    this.#deferral = deferral;
    this.#topic = topic;
  }

  /** Tells whether this is the first message since the owner last called `flush`. */
  add(timeUs: number): boolean {
    const isFirst = this.#count === 0;
    if (this.#count === this.#mostRows) this.flush();
    if (timeUs < this.#minUs) this.#minUs = timeUs;
    if (timeUs > this.#maxUs) this.#maxUs = timeUs;
    this.#count++;
    return isFirst;
  }

  flush(): void {
    const range = { min: BigInt(this.#minUs) * 1000n, max: BigInt(this.#maxUs) * 1000n };
    this.#deferral.skip(this.#topic, { range, rowCount: this.#count, isExact: this.#isExact });
    this.#reportedCount += this.#count;
    this.#mostRows = Math.max(FEWEST_ROWS_PER_STRETCH, (this.#reportedCount * STRETCH_SHARE) | 0);
    this.#count = 0;
    this.#minUs = Infinity;
    this.#maxUs = -Infinity;
  }
}

/** What to report to a `Deferral` in place of rows with these times, of which there is at least one. */
export function stretchOf(times: BigInt64Array): Stretch {
  let [min, max] = [times[0]!, times[0]!];
  for (const time of times) {
    if (time < min) min = time;
    if (time > max) max = time;
  }
  return { range: { min, max }, rowCount: times.length };
}
