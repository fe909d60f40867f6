// Fetches some partitions from their leaders, and delivers their messages as fast as the host has room.
import { type Channel, sleepUntil, type StreamView } from "@pj/base";
import { arrivalTime } from "@pj/format-kit";
import { Backlog } from "./backlog.js";
import { type Cluster, fetchFrom } from "./client.js";
import { typeOf } from "./errors.js";
import { byTopic, listOffsets, offsetIn, type Partition } from "./partition.js";
import type { KafkaRecord } from "./records.js";

/** How long a broker may wait for a message before it answers. */
const WAIT_MS = 100;
const PARTITION_BYTES = 2 ** 20;
/** What the partitions of one broker share. A larger batch still comes whole. */
const FETCH_BYTES = 16 * 2 ** 20;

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
    const backlog = new Backlog();
    const maxBytes = Math.floor(Math.min(PARTITION_BYTES, FETCH_BYTES / partitions.length));
    while (!this.#signal.aborted) {
      const startMs = performance.now();
      const before = partitions.map(({ position }) => position);
      const wanted = partitions.filter((partition) => !backlog.has(partition));
      const topics = byTopic(wanted, ({ position }) => ({ fetchOffset: `${position}`, maxBytes }));
      const maxWaitTime = backlog.isEmpty ? WAIT_MS : 0;
      const parts = await fetchFrom(broker, { topics, maxWaitTime, maxBytes: FETCH_BYTES }).catch(
        async (thrown: unknown) => {
          if (typeOf(thrown) !== "OFFSET_OUT_OF_RANGE") throw thrown;
          await this.#moveIntoRange(wanted);
          return [];
        },
      );
      if (this.#signal.aborted) return;
      for (const part of parts)
        backlog.add(
          wanted.find(({ topic, id }) => topic === part.topic && id === part.partition)!,
          part,
        );
      await this.#deliver(backlog);
      // A broker that answers at once with nothing new must not be asked in a tight loop.
      if (partitions.every(({ position }, i) => position === before[i]))
        await sleepUntil(startMs + WAIT_MS, this.#signal);
    }
  }

  /** Ends when a partition has to be fetched again. */
  async #deliver(backlog: Backlog): Promise<void> {
    let channel: Channel | undefined;
    let hasRoom = true;
    let [lastMs, time] = [Number.NaN, 0n];
    const take = ({ topic }: Partition, { stampMs, value }: KafkaRecord): boolean => {
      if (topic !== channel?.topic) channel = { topic, encoding: this.#encoding, isUnordered: true };
      if (stampMs !== lastMs) time = timeOf((lastMs = stampMs));
      return (hasRoom = this.#view.deliver(channel, { time, payload: value }));
    };
    for (let mustFetch = false; !mustFetch && !this.#signal.aborted;) {
      mustFetch = backlog.drain(take);
      this.#reportBacklog();
      if (!hasRoom) await this.#view.drained();
    }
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
function timeOf(stampMs: number): bigint {
  const time = BigInt(stampMs) * 1_000_000n;
  return time >= 0n && time < 2n ** 63n ? time : arrivalTime();
}
