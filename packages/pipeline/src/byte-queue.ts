/** The two bounds of a {@link ByteQueue}. */
export interface QueueBounds {
  /** Past this, new items are dropped and counted. An empty queue takes one item of any size. */
  readonly capacityBytes: number;
  /** From this on, a producer that can wait should. Default: a quarter of the capacity. */
  readonly highWaterBytes?: number | undefined;
}

/** A queue as it is now, and its totals so far. `accepted` and `dropped` add up to all that was offered. */
export interface QueueStats {
  readonly length: number;
  readonly bytes: number;
  readonly accepted: number;
  readonly acceptedBytes: number;
  readonly dropped: number;
  readonly droppedBytes: number;
}

/**
 * A first-in, first-out queue that is bounded in bytes. A producer that can wait does so while `isFull`. For one that
 * cannot, the overflow policy is to drop the newest: what has been accepted is always delivered.
 */
export class ByteQueue<T> {
  readonly #capacityBytes: number;
  readonly #highWaterBytes: number;
  #items: (T | undefined)[] = [];
  #sizes: number[] = [];
  #head = 0;
  #bytes = 0;
  #isClosed = false;
  readonly #totals = { accepted: 0, acceptedBytes: 0, dropped: 0, droppedBytes: 0 };
  readonly #room = new Signal();
  readonly #arrival = new Signal();

  constructor({ capacityBytes, highWaterBytes = capacityBytes / 4 }: QueueBounds) {
    if (!(highWaterBytes > 0 && highWaterBytes <= capacityBytes))
      throw new RangeError("a queue needs 0 < highWaterBytes <= capacityBytes");
    this.#capacityBytes = capacityBytes;
    this.#highWaterBytes = highWaterBytes;
  }

  /** How many items wait. */
  get length(): number {
    return this.#items.length - this.#head;
  }

  /** Whether a producer should wait for `drained`. */
  get isFull(): boolean {
    return this.#bytes >= this.#highWaterBytes;
  }

  /** Adds an item. Gives `false`, and counts it as dropped, if it does not fit or the queue is closed. */
  offer(item: T, byteLength: number): boolean {
    if (this.#isClosed || (this.length > 0 && this.#bytes + byteLength > this.#capacityBytes)) {
      this.#totals.dropped++;
      this.#totals.droppedBytes += byteLength;
      return false;
    }
    this.#items.push(item);
    this.#sizes.push(byteLength);
    this.#bytes += byteLength;
    this.#totals.accepted++;
    this.#totals.acceptedBytes += byteLength;
    this.#arrival.fire();
    return true;
  }

  /** Resolves once the queue is not full, or is closed. */
  drained(): Promise<void> {
    return this.isFull && !this.#isClosed ? this.#room.wait() : Promise.resolve();
  }

  /** The oldest item, which stays. */
  peek(): T | undefined {
    return this.#items[this.#head];
  }

  /** Takes the oldest item. */
  shift(): T | undefined {
    if (this.length === 0) return undefined;
    const item = this.#items[this.#head];
    this.#items[this.#head] = undefined;
    this.#bytes -= this.#sizes[this.#head++]!;
    // Cutting only once half is spent keeps the cost per item constant.
    if (this.#head >= 1024 && this.#head >= this.length) {
      this.#items = this.#items.slice(this.#head);
      this.#sizes = this.#sizes.slice(this.#head);
      this.#head = 0;
    }
    // Waking producers at half keeps them from stopping and starting for every item.
    if (this.#bytes <= this.#highWaterBytes / 2) this.#room.fire();
    return item;
  }

  /** Waits for an item. Gives `false` once the queue is closed and all of it has been taken. */
  async readable(): Promise<boolean> {
    while (this.length === 0 && !this.#isClosed) await this.#arrival.wait();
    return this.length > 0;
  }

  /** Takes no more items. Those that it holds can still be taken. */
  close(): void {
    this.#isClosed = true;
    this.#room.fire();
    this.#arrival.fire();
  }

  /** What waits now, and the totals since it was made. */
  stats(): QueueStats {
    return { length: this.length, bytes: this.#bytes, ...this.#totals };
  }
}

/** Wakes all who wait. They share one promise, so any number of them costs the same. */
class Signal {
  #promise: Promise<void> | undefined;
  #resolve: (() => void) | undefined;

  wait(): Promise<void> {
    return (this.#promise ??= new Promise((resolve) => (this.#resolve = resolve)));
  }

  fire(): void {
    this.#resolve?.();
    this.#promise = this.#resolve = undefined;
  }
}
