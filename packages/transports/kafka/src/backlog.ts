// What has been fetched and not yet delivered. Partitions are merged by their records' times, so that few rows are late.
import type { Partition } from "./partition.js";
import { type Fetched, type KafkaRecord, readRecords } from "./records.js";

interface Held {
  readonly partition: Partition;
  readonly records: readonly KafkaRecord[];
  /** The offset after them. */
  readonly end: bigint;
  next: number;
}

const nextMs = ({ records, next }: Held): number => records[next]!.stampMs;

/** The records of one broker's partitions, from one fetch of each. It moves a position past what it has handed on. */
export class Backlog {
  readonly #held = new Map<Partition, Held>();

  get isEmpty(): boolean {
    return this.#held.size === 0;
  }

  has(partition: Partition): boolean {
    return this.#held.has(partition);
  }

  add(partition: Partition, fetched: Fetched): void {
    const { records, end } = readRecords(fetched, partition.position);
    partition.end = fetched.highWatermark;
    if (records.length > 0) this.#held.set(partition, { partition, records, end, next: 0 });
    else partition.position = end;
  }

  /**
   * Hands on records, the oldest first and each partition's in order. It stops when `take` gives `false`, or when a
   * partition must be fetched again to know what comes next. It tells whether that is so.
   */
  drain(take: (partition: Partition, record: KafkaRecord) => boolean): boolean {
    while (!this.isEmpty) {
      const oldest = this.#oldest();
      const { partition, records, end } = oldest;
      const stampMs = nextMs(oldest);
      let hasRoom: boolean;
      do hasRoom = take(partition, records[oldest.next++]!);
      while (hasRoom && oldest.next < records.length && nextMs(oldest) <= stampMs);
      const isSpent = oldest.next === records.length;
      partition.position = isSpent ? end : BigInt(records[oldest.next]!.offset);
      if (isSpent) this.#held.delete(partition);
      if (isSpent && end < partition.end) return true;
      if (!hasRoom) return false;
    }
    return true;
  }

  #oldest(): Held {
    let oldest: Held | undefined;
    for (const held of this.#held.values()) if (!oldest || nextMs(held) < nextMs(oldest)) oldest = held;
    return oldest!;
  }
}
