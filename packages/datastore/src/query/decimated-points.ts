/** Collects the samples that a decimation keeps. */
import { wordsOf } from "@pj/base";
import type { SamplePosition } from "./sample-position.js";

/** Samples that draw like all of a range, in time order and each once. */
export interface Decimation {
  readonly times: BigInt64Array;
  /** The nearest doubles of the values. `sampleAt` gives a 64-bit one exactly. */
  readonly doubles: Float64Array;
  /** Each sample's index in the series. */
  readonly indexes: Float64Array;
}

/** A {@link Decimation} in the making. A sample that is not after the last one is skipped, so none appears twice. */
export class DecimatedPoints {
  readonly #times: BigInt64Array;
  readonly #words: Int32Array;
  readonly #doubles: Float64Array;
  readonly #indexes: Float64Array;
  readonly #hidden: number;
  #count = 0;
  #lastIndex = -1;

  constructor(capacity: number, hidden: number) {
    const buffer = new ArrayBuffer(capacity * 24);
    this.#times = new BigInt64Array(buffer, 0, capacity);
    this.#words = wordsOf(this.#times);
    this.#doubles = new Float64Array(buffer, capacity * 8, capacity);
    this.#indexes = new Float64Array(buffer, capacity * 16, capacity);
    this.#hidden = hidden;
  }

  /** Adds a sample of the position's segment. Its value is read unless `known` holds it, at `at`. */
  add(position: SamplePosition, index: number, known?: Float64Array, at = 0): void {
    if (index <= this.#lastIndex) return;
    const { column } = position;
    const within = (index - position.start) | 0;
    position.segment!.readTime(column.rowOf(within), this.#words, this.#count);
    this.#doubles[this.#count] = known === undefined ? column.doubleAt(within) : known[at]!;
    this.#finish(index);
  }

  /** Adds a sample that is known in full. */
  addKnown(index: number, known: Float64Array, at: number, timeHigh: number, timeLow: number): void {
    if (index <= this.#lastIndex) return;
    this.#words[2 * this.#count] = timeLow;
    this.#words[2 * this.#count + 1] = timeHigh;
    this.#doubles[this.#count] = known[at]!;
    this.#finish(index);
  }

  result(): Decimation {
    const count = this.#count;
    return {
      times: this.#times.subarray(0, count),
      doubles: this.#doubles.subarray(0, count),
      indexes: this.#indexes.subarray(0, count),
    };
  }

  #finish(index: number): void {
    this.#indexes[this.#count++] = index - this.#hidden;
    this.#lastIndex = index;
  }
}
