// Shares the decoding of messages out among workers and this thread.
import type { Channel, ParserOptions, PayloadFetcher, Plugin, RawMessage, Timestamp } from "@pj/base";
import { sliceOf } from "@pj/base/internal/host-rules";
import { WorkerPool } from "../pool/worker-pool.js";
import type { SpawnWorker } from "../pool/worker-port.js";
import { BatchDecoder, type FindParser } from "./batch-decoder.js";
import { type DecodeTask, packTask } from "./decode-task.js";
import type { ChannelMessage, Decoded, RowBlock, SlicedPayload } from "./decoded.js";

/** Workers that serve `decodeWith(plugins)`. */
export interface DecodeWorkers {
  readonly spawn: SpawnWorker;
  /** The plugins that they have. Any other parser runs on the calling thread. */
  readonly plugins: readonly Plugin[];
}

/** How a {@link ParallelDecoder} decodes. */
export interface DecoderOptions {
  readonly findParser: FindParser;
  readonly options: ParserOptions;
  readonly workers?: DecodeWorkers | undefined;
  /** Default: 0, which decodes on the calling thread. */
  readonly workerCount?: number | undefined;
}

/** Decodes batches in order on one thread: a worker, or this one. */
type DecodeThread = (
  messages: readonly ChannelMessage[],
  release?: Timestamp | "all",
) => Promise<Decoded<SlicedPayload>>;

function payloadOf(given: SlicedPayload, message: RawMessage): Uint8Array | PayloadFetcher {
  if (typeof given === "function" || given instanceof Uint8Array) return given;
  return sliceOf(message, given.byteOffset, given.byteLength);
}

/**
 * Turns batches of messages into column blocks. A parser keeps state, so each topic stays with one worker, which also
 * keeps its order. The outcome is the same with any number of workers, apart from the order of different topics' blocks.
 */
export class ParallelDecoder {
  readonly #settings: DecoderOptions;
  readonly #pools: WorkerPool<DecodeTask, Decoded<SlicedPayload>>[] = [];
  readonly #workerThreads: DecodeThread[] = [];
  readonly #ownThread: DecodeThread;
  readonly #threadOfTopic = new Map<string, DecodeThread>();
  readonly #holdingThreads = new Set<DecodeThread>();
  readonly #channelIds = new Map<Channel, number>();

  constructor(settings: DecoderOptions) {
    const { findParser, options, workers, workerCount = 0 } = (this.#settings = settings);
    const decoder = new BatchDecoder(findParser, options);
    let last: Promise<Decoded<SlicedPayload>> = Promise.resolve({ notes: [], blocks: [] });
    this.#ownThread = (messages, release) => (last = last.then(() => decoder.decode(messages, release)));
    while (workers && this.#workerThreads.length < workerCount)
      this.#workerThreads.push(this.#workerThread(workers.spawn));
  }

  /** The messages must stay unchanged until it resolves. Batches may overlap; apply them in the order of the calls. */
  async decode(messages: readonly ChannelMessage[]): Promise<Decoded> {
    if (this.#workerThreads.length === 0) return this.#decodeHere(messages);
    const shares = new Map<DecodeThread, number[]>();
    for (const [at, { channel }] of messages.entries()) {
      const thread = this.#threadOf(channel);
      const indexes = shares.get(thread);
      if (indexes) indexes.push(at);
      else shares.set(thread, [at]);
    }
    const parts = await Promise.all(
      [...shares].map(async ([thread, indexes]): Promise<Decoded> => {
        const { notes, blocks } = await this.#run(
          thread,
          indexes.map((at) => messages[at]!),
        );
        return {
          notes: notes.map((note) => ({ ...note, at: indexes[note.at]! })),
          blocks: blocks.map((block) => ({
            ...block,
            orders: shares.size > 1 ? block.orders.map((at) => indexes[Math.floor(at)]! + (at % 1)) : block.orders,
            objects: block.objects.map((object) => {
              const at = indexes[object.at]!;
              return { ...object, at, payload: payloadOf(object.payload, messages[at]!.message) };
            }),
          })),
        };
      }),
    );
    const notes = parts.flatMap((part) => part.notes).sort((a, b) => a.at - b.at);
    return { notes, blocks: parts.flatMap((part) => part.blocks) };
  }

  /** Whether a parser's preview keeps messages back. */
  get isHolding(): boolean {
    return this.#holdingThreads.size > 0;
  }

  /** Decodes those of them that have waited long enough at a time of arrival, or all. It counts as a batch. */
  async release(now: Timestamp | "all"): Promise<Decoded> {
    const parts = await Promise.all([...this.#holdingThreads].map((thread) => this.#run(thread, [], now)));
    // Their objects are copies, and refer to no message.
    return { notes: parts.flatMap(({ notes }) => notes), blocks: (parts as Decoded[]).flatMap(({ blocks }) => blocks) };
  }

  /** Finishes what it was given, and ends the workers. */
  async close(): Promise<void> {
    await Promise.all(this.#pools.map((pool) => pool.close()));
  }

  async #decodeHere(messages: readonly ChannelMessage[]): Promise<Decoded> {
    const { notes, blocks } = await this.#run(this.#ownThread, messages);
    const withPayloads = (block: RowBlock<SlicedPayload>): RowBlock => ({
      ...block,
      objects: block.objects.map((object) => ({
        ...object,
        payload: payloadOf(object.payload, messages[object.at]!.message),
      })),
    });
    return {
      notes: notes.toSorted((a, b) => a.at - b.at),
      blocks: blocks.map((block) => (block.objects.length > 0 ? withPayloads(block) : (block as RowBlock))),
    };
  }

  async #run(thread: DecodeThread, ...task: Parameters<DecodeThread>): Promise<Decoded<SlicedPayload>> {
    const decoded = await thread(...task);
    if (decoded.isHolding) this.#holdingThreads.add(thread);
    else this.#holdingThreads.delete(thread);
    return decoded;
  }

  #threadOf({ topic, encoding }: Channel): DecodeThread {
    let thread = this.#threadOfTopic.get(topic);
    if (thread) return thread;
    const { findParser, workers } = this.#settings;
    const plugin = findParser(encoding);
    if (plugin && workers?.plugins.includes(plugin))
      thread = this.#workerThreads[this.#threadOfTopic.size % this.#workerThreads.length];
    this.#threadOfTopic.set(topic, (thread ??= this.#ownThread));
    return thread;
  }

  #workerThread(spawn: SpawnWorker): DecodeThread {
    const { options } = this.#settings;
    const pool = new WorkerPool<DecodeTask, Decoded<SlicedPayload>>({ spawn, size: 1 });
    this.#pools.push(pool);
    const ids = this.#channelIds;
    const idOf = (channel: Channel): number => ids.get(channel) ?? ids.set(channel, ids.size).size - 1;
    return async (messages, release) => {
      const outcome = await pool.run({ ...packTask(messages, idOf, options), release });
      if (outcome.ok) return outcome.value;
      const note = options.live
        ? { kind: "warning" as const, code: "dropped", message: outcome.error.message, count: messages.length }
        : { kind: "failure" as const, ...outcome.error };
      return { notes: [{ ...note, at: 0 }], blocks: [] };
    };
  }
}
