// The multiples of 1/hz as nanoseconds. It counts in whole numbers, as a double cannot hold a date to the nanosecond.
import { floorDivide, type Timestamp } from "@pj/base";

/** Times that are one period apart, each rounded to the nearest nanosecond. Index 0 is time 0. */
export class TimeGrid {
  /** So many periods take so many nanoseconds. */
  readonly #periods: bigint;
  readonly #ns: bigint;

  /** The rate is from 1e-9 to 1e9 Hz. */
  constructor(hz: number) {
    // A rate such as 1 / 3 means its period, and one such as 29.97 its digits.
    const periodNs = Math.round(1e9 / hz);
    const isWhole = Math.abs((periodNs * hz) / 1e9 - 1) < 1e-15;
    const decimals = 14 - Math.floor(Math.log10(hz));
    this.#periods = isWhole ? 1n : BigInt(hz.toFixed(decimals).replace(".", ""));
    this.#ns = isWhole ? BigInt(periodNs) : 10n ** BigInt(9 + decimals);
  }

  timeOf(index: bigint): Timestamp {
    return this.#periods === 1n
      ? index * this.#ns
      : floorDivide(2n * index * this.#ns + this.#periods, 2n * this.#periods);
  }

  /** The index of the first time at or after one. */
  firstAtOrAfter(time: Timestamp): bigint {
    return -floorDivide((1n - 2n * time) * this.#periods, 2n * this.#ns);
  }
}
