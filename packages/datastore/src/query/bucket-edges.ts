/** The times at which the buckets of a decimation start. */
import { MAX_TIMESTAMP, minBigInt, type Range, type Timestamp } from "@pj/base";
import { WORD } from "../rows/words.js";

/**
 * Walks the edges of equal buckets exactly, with no bigint in a step. A time `t` lies in the bucket
 * `floor((t - min) * bucketCount / width)`, so bucket `k` starts at `min + ceil(k * width / bucketCount)`.
 */
export class BucketEdges {
  /** The words of the first time of the current bucket. */
  high = 0;
  low = 0;
  readonly #min: Timestamp;
  readonly #widthNs: bigint;
  readonly #bucketCount: number;
  /** The bucket that holds the end of the range, or the end of int64 if that comes first. */
  readonly #lastBucket: number;
  readonly #stepHigh: number;
  readonly #stepLow: number;
  readonly #stepRemainder: number;
  #bucket = 0;
  #remainder = 0;

  constructor({ min, max }: Range<Timestamp>, bucketCount: number) {
    this.#min = min;
    this.#widthNs = max - min + 1n;
    this.#bucketCount = bucketCount;
    this.#lastBucket = Number(this.#bucketOf(minBigInt(max, MAX_TIMESTAMP)));
    const step = this.#widthNs / BigInt(bucketCount);
    this.#stepHigh = Number(BigInt.asIntN(32, step >> 32n));
    this.#stepLow = Number(BigInt.asIntN(32, step));
    this.#stepRemainder = Number(this.#widthNs % BigInt(bucketCount));
  }

  jumpToBucketOf(time: Timestamp): void {
    const count = BigInt(this.#bucketCount);
    const bucket = this.#bucketOf(time);
    const roundedUp = bucket * this.#widthNs + count - 1n;
    const edge = this.#min + roundedUp / count;
    this.#bucket = Number(bucket);
    this.#remainder = Number(roundedUp % count);
    // An edge before int64 wraps around here, and wraps back when the step is added.
    this.high = Number(BigInt.asIntN(32, edge >> 32n));
    this.low = Number(BigInt.asIntN(32, edge));
  }

  /** Moves to the next bucket, if there is one. */
  advance(): boolean {
    if (this.#bucket >= this.#lastBucket) return false;
    this.#bucket++;
    this.#remainder += this.#stepRemainder;
    const carry = this.#remainder >= this.#bucketCount ? 1 : 0;
    this.#remainder -= carry * this.#bucketCount;
    const low = (this.low >>> 0) + (this.#stepLow >>> 0) + carry;
    this.high = (this.high + this.#stepHigh + (low >= WORD ? 1 : 0)) | 0;
    this.low = low | 0;
    return true;
  }

  #bucketOf(time: Timestamp): bigint {
    return ((time - this.#min) * BigInt(this.#bucketCount)) / this.#widthNs;
  }
}
