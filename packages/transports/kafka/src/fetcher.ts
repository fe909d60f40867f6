// Fetches some partitions from their leaders, and delivers their messages as fast as the host has room.
import { type Channel, sleepUntil, type StreamView } from "@pj/base";
import { arrivalTime } from "@pj/format-kit";
import type { Cluster } from "./client.js";
import { typeOf } from "./errors.js";
import { byTopic, listOffsets, offsetIn, type Partition } from "./partition.js";
import { endOf, type Fetched, messagesFrom } from "./records.js";

/** How long a broker may wait for a message before it answers. */
const WAIT_MS = 100;
const PARTITION_BYTES = 2 ** 20;
/** A larger batch still comes whole. */
const FETCH_BYTES = 4 * 2 ** 20;
const READ_COMMITTED = 1;

/** Reads partitions until `signal` is aborted, and moves their positions past what it has delivered. */
export class Fetcher {
  readonly #cluster: Cluster;
  readonly #partitions: readonly Partition[];
  readonly #encoding: string;
  readonly #view: StreamView;
  readonly #signal: AbortSignal;

  constructor(
    cluster: Cluster,
    partitions: readonly Partition[],
    encoding: string,
    view: StreamView,
    signal: AbortSignal,
  ) {
    this.#cluster = cluster;
    this.#partitions = partitions;
    this.#encoding = encoding;
    this.#view = view;
    this.#signal = signal;
  }

  /** Starts a loop for each leader. Nothing is delivered after the abort, whatever a loop is still waiting for. */
  start(): Promise<void>[] {
    const leaderOf = ({ topic, id }: Partition): string | undefined =>
      Object.keys(this.#cluster.findLeaderForPartitions(topic, [id]))[0];
    this.#reportBacklog();
    return [...new Set(this.#partitions.map(leaderOf))].map((nodeId) =>
      this.#fetchFrom(
        nodeId!,
        this.#partitions.filter((partition) => leaderOf(partition) === nodeId),
      ),
    );
  }

  async #fetchFrom(nodeId: string, partitions: Partition[]): Promise<void> {
    const broker = await this.#cluster.findBroker({ nodeId });
    while (!this.#signal.aborted) {
      const startMs = performance.now();
      const before = partitions.map(({ position }) => position);
      const topics = byTopic(partitions, ({ position }) => ({ fetchOffset: `${position}`, maxBytes: PARTITION_BYTES }));
      const request = { topics, maxWaitTime: WAIT_MS, maxBytes: FETCH_BYTES, isolationLevel: READ_COMMITTED };
      const { responses = [] } = (await broker.fetch(request).catch(async (thrown: unknown) => {
        if (typeOf(thrown) !== "OFFSET_OUT_OF_RANGE") throw thrown;
        await this.#moveIntoRange(partitions);
        return {};
      })) as { responses?: { topicName: string; partitions: Fetched[] }[] };
      for (const { topicName, partitions: parts } of responses)
        for (const fetched of parts)
          await this.#deliver(
            partitions.find(({ topic, id }) => topic === topicName && id === fetched.partition)!,
            fetched,
          );
      // A broker that answers at once with nothing new must not be asked in a tight loop.
      if (partitions.every(({ position }, i) => position === before[i]))
        await sleepUntil(startMs + WAIT_MS, this.#signal);
    }
  }

  async #deliver(partition: Partition, fetched: Fetched): Promise<void> {
    if (this.#signal.aborted) return;
    const channel: Channel = { topic: partition.topic, encoding: this.#encoding, isUnordered: true };
    partition.end = BigInt(fetched.highWatermark);
    let [lastStamp, time]: [string | undefined, bigint] = ["", 0n];
    for (const { timestamp, value, offset } of messagesFrom(fetched, partition.position)) {
      if (timestamp !== lastStamp) time = timeOf((lastStamp = timestamp));
      if (this.#view.deliver(channel, { time, payload: value! })) continue;
      partition.position = BigInt(offset) + 1n;
      this.#reportBacklog();
      await this.#view.drained();
      if (this.#signal.aborted) return;
    }
    const end = endOf(fetched) ?? 0n;
    if (end > partition.position) partition.position = end;
    this.#reportBacklog();
  }

  /** What is left of a partition is read whole, so that as little as can be is missed. */
  async #moveIntoRange(partitions: readonly Partition[]): Promise<void> {
    const firsts = await listOffsets(this.#cluster, partitions, true);
    const ends = await listOffsets(this.#cluster, partitions, false);
    for (const partition of this.#signal.aborted ? [] : partitions) {
      const { topic, id, position } = partition;
      const first = offsetIn(firsts, partition);
      if (position >= first && position <= offsetIn(ends, partition)) continue;
      if (position < first)
        this.#view.warn(
          "dropped",
          `${topic}: the broker removed messages before they were read`,
          Number(first - position),
        );
      else this.#view.warn("offset-reset", `${topic}: partition ${id} has become shorter, and is read from its start`);
      partition.position = first;
    }
  }

  #reportBacklog(): void {
    this.#view.setBacklog?.(
      this.#partitions.reduce((sum, { end, position }) => sum + Math.max(0, Number(end - position)), 0),
    );
  }
}

/** A producer may set any stamp, or none. One that no journal could hold gives way to the time of arrival. */
function timeOf(timestamp: string | undefined): bigint {
  const time = BigInt(timestamp ?? -1) * 1_000_000n;
  return time >= 0n && time < 2n ** 63n ? time : arrivalTime();
}
