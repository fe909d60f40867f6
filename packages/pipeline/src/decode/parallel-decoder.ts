import type { Channel, ParserOptions, PayloadFetcher, Plugin, RawMessage } from "@pj/base";
import { sliceOf } from "@pj/base/internal/host-rules";
import { WorkerPool } from "../pool/worker-pool.js";
import type { SpawnWorker } from "../pool/worker-port.js";
import { BatchDecoder, type FindParser } from "./batch-decoder.js";
import { type DecodeTask, packTask } from "./decode-task.js";
import type { ChannelMessage, Decoded, SlicedPayload } from "./decoded.js";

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

type Lane = (messages: readonly ChannelMessage[]) => Promise<Decoded<SlicedPayload>>;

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
  readonly #workerLanes: Lane[] = [];
  readonly #ownLane: Lane;
  readonly #laneOfTopic = new Map<string, Lane>();
  readonly #channelIds = new Map<Channel, number>();

  constructor(settings: DecoderOptions) {
    const { findParser, options, workers, workerCount = 0 } = (this.#settings = settings);
    const decoder = new BatchDecoder(findParser, options);
    let last: Promise<Decoded<SlicedPayload>> = Promise.resolve({ notes: [], blocks: [] });
    this.#ownLane = (messages) => (last = last.then(() => decoder.decode(messages)));
    while (workers && this.#workerLanes.length < workerCount) this.#workerLanes.push(this.#workerLane(workers.spawn));
  }

  /** The messages must stay unchanged until it resolves. Batches may overlap; apply them in the order of the calls. */
  async decode(messages: readonly ChannelMessage[]): Promise<Decoded> {
    const shares = new Map<Lane, number[]>();
    for (const [at, { channel }] of messages.entries()) {
      const lane = this.#laneOf(channel);
      const indexes = shares.get(lane);
      if (indexes) indexes.push(at);
      else shares.set(lane, [at]);
    }
    const parts = await Promise.all(
      [...shares].map(async ([lane, indexes]): Promise<Decoded> => {
        const { notes, blocks } = await lane(indexes.map((at) => messages[at]!));
        return {
          notes: notes.map((note) => ({ ...note, at: indexes[note.at]! })),
          blocks: blocks.map((block) => ({
            ...block,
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

  /** Finishes what it was given, and ends the workers. */
  async close(): Promise<void> {
    await Promise.all(this.#pools.map((pool) => pool.close()));
  }

  #laneOf({ topic, encoding }: Channel): Lane {
    let lane = this.#laneOfTopic.get(topic);
    if (lane) return lane;
    const { findParser, workers } = this.#settings;
    const plugin = findParser(encoding);
    if (plugin && workers?.plugins.includes(plugin))
      lane = this.#workerLanes[this.#laneOfTopic.size % this.#workerLanes.length];
    this.#laneOfTopic.set(topic, (lane ??= this.#ownLane));
    return lane;
  }

  #workerLane(spawn: SpawnWorker): Lane {
    const { options } = this.#settings;
    const pool = new WorkerPool<DecodeTask, Decoded<SlicedPayload>>({ spawn, size: 1 });
    this.#pools.push(pool);
    const ids = this.#channelIds;
    const idOf = (channel: Channel): number => ids.get(channel) ?? ids.set(channel, ids.size).size - 1;
    return async (messages) => {
      const outcome = await pool.run(packTask(messages, idOf, options));
      if (outcome.ok) return outcome.value;
      const note = options.live
        ? { kind: "warning" as const, code: "dropped", message: outcome.error.message, count: messages.length }
        : { kind: "failure" as const, ...outcome.error };
      return { notes: [{ ...note, at: 0 }], blocks: [] };
    };
  }
}
