// The bounded queue between a live source and decoding.
import { type Channel, LIMITS, messageOf, type RawMessage, type ReportView, type Timestamp } from "@pj/base";
import { ByteQueue } from "@pj/pipeline";
import { type ChannelMessage, ChannelTable } from "@pj/pipeline/internal/decode";
import type { MessageSink } from "../sources/framing.js";
import type { ConnectOptions } from "./live-session.js";

/** A message that waits to be decoded. It is one object, as the collector has to move each that waits. */
export class Queued implements ChannelMessage, RawMessage {
  readonly channel: Channel;
  readonly time: Timestamp;
  readonly publishTime: Timestamp | undefined;
  readonly payload: Uint8Array;
  readonly queued: { readonly atMs: number };

  constructor(channel: Channel, { time, publishTime, payload }: RawMessage, queued: Queued["queued"]) {
    this.channel = channel;
    this.time = time;
    this.publishTime = publishTime;
    this.payload = payload;
    this.queued = queued;
  }

  get message(): RawMessage {
    return this;
  }
}

const HIGH_WATER_BYTES = 2 * 2 ** 20;
/** Room for the largest message, and for a burst besides. */
const DEFAULT_QUEUE_BYTES = LIMITS.liveMessageBytes + 16 * 2 ** 20;
/** What V8 spends on a queued message apart from its payload, so that a flood of empty ones is bounded too. */
const MESSAGE_OVERHEAD_BYTES = 256;
const BATCH_BYTES = 2 ** 19;
/** A block of a row or two costs far more for each, so with many topics a backlog is taken in larger batches. */
const BATCH_BYTES_PER_TOPIC = 4096;
const MOST_BATCH_BYTES = 2 ** 25;
/** The messages of a burst share a reading of the clock. */
const MESSAGES_PER_READING = 32;

/** Takes a source's messages into a bounded queue, and counts those that it cannot take. */
export class Inbox {
  /** Takes what the source has received. */
  readonly view: MessageSink;
  readonly queue: ByteQueue<Queued>;
  messageCount = 0;
  byteCount = 0;
  backlog: number | undefined;
  readonly #report: ReportView;
  readonly #options: ConnectOptions;
  readonly #channels = new ChannelTable();
  readonly #isWanted = new Map<Channel, boolean>();
  #batch: Queued[] = [];
  #batchBytes = 0;
  #now = { atMs: 0 };

  constructor(report: ReportView, options: ConnectOptions) {
    const { queueBytes: capacityBytes = DEFAULT_QUEUE_BYTES } = options;
    this.queue = new ByteQueue({ capacityBytes, highWaterBytes: Math.min(HIGH_WATER_BYTES, capacityBytes / 4) });
    this.#report = report;
    this.#options = options;
    this.view = {
      deliver: (channel, message) => {
        this.#accept(channel, message);
        return !this.queue.isFull;
      },
      drained: () => this.queue.drained(),
      // A tap is handed every message, wanted or not.
      wantsTopic: (name) => options.tap !== undefined || (options.wantsTopic?.(name) ?? true),
      setBacklog: (count) => (this.backlog = count),
      status: (text) => options.onStatus?.(text),
      warn: (code, message, count) => report.warn(code, message, count),
      setMetadata: (key, value) => report.setMetadata(key, value),
    };
  }

  /** What waits to be decoded. */
  get waiting(): { readonly count: number; readonly bytes: number; readonly sinceMs: number | undefined } {
    const { length, bytes } = this.queue.stats();
    const sinceMs = (this.#batch[0] ?? this.queue.peek())?.queued.atMs;
    return { count: length + this.#batch.length, bytes: bytes + this.#batchBytes, sinceMs };
  }

  /** Moves messages from the queue to the next batch, which makes room for the source. Tells whether that is whole. */
  gather(): boolean {
    const { queue } = this;
    const wholeBytes = Math.min(
      MOST_BATCH_BYTES,
      Math.max(BATCH_BYTES, this.#channels.topicCount * BATCH_BYTES_PER_TOPIC),
    );
    for (let queued; this.#batchBytes < wholeBytes && (queued = queue.shift());) {
      this.#batch.push(queued);
      this.#batchBytes += queued.message.payload.length + MESSAGE_OVERHEAD_BYTES;
    }
    return this.#batchBytes >= wholeBytes;
  }

  takeBatch(): Queued[] {
    const batch = this.#batch;
    this.#batch = [];
    this.#batchBytes = 0;
    return batch;
  }

  #accept(given: Channel, message: RawMessage): void {
    const { payload } = message;
    this.messageCount++;
    this.byteCount += payload.length;
    try {
      this.#options.tap?.(given, message);
    } catch (thrown) {
      this.#report.warn("tap-failed", `a message could not be passed on: ${messageOf(thrown)}`);
    }
    const channel = this.#channels.intern(given);
    if (!channel) return this.#report.warn("dropped", `messages pass the limit of ${LIMITS.topicsPerDataset} topics`);
    if (!this.#wants(channel)) return;
    if (payload.length > LIMITS.liveMessageBytes)
      return this.#report.warn("dropped", `${channel.topic}: a message passes the limit of 64 MiB`);
    if (this.queue.length % MESSAGES_PER_READING === 0) this.#now = { atMs: performance.now() };
    const queued = new Queued(channel, message, this.#now);
    if (!this.queue.offer(queued, payload.length + MESSAGE_OVERHEAD_BYTES))
      this.#report.warn(
        "dropped",
        "messages came faster than they could be decoded; send less, or narrow `wantsTopic`",
      );
  }

  #wants(channel: Channel): boolean {
    const { wantsTopic } = this.#options;
    if (!wantsTopic) return true;
    if (!this.#isWanted.has(channel)) this.#isWanted.set(channel, wantsTopic(channel.topic));
    return this.#isWanted.get(channel)!;
  }
}
