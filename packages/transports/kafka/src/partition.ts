// Where reading stands in a partition, and how partitions are named in requests.
import type { Cluster, TopicOffsets } from "./client.js";

/** One partition, for as long as the source lasts. */
export interface Partition {
  readonly topic: string;
  readonly id: number;
  /** The next offset to deliver. */
  position: bigint;
  /** What the group was last known to have committed. */
  committed: bigint | undefined;
  /** The offset after the broker's last message, as last seen. */
  end: bigint;
}

/** Partitions as a request lists them: by topic, each with what `describe` gives. */
export function byTopic<P extends Pick<Partition, "topic" | "id">, T>(
  partitions: readonly P[],
  describe: (partition: P) => T,
): { topic: string; partitions: (T & { partition: number })[] }[] {
  return [...new Set(partitions.map(({ topic }) => topic))].map((topic) => ({
    topic,
    partitions: partitions.flatMap((each) => (each.topic === topic ? [{ ...describe(each), partition: each.id }] : [])),
  }));
}

/** The offset that an answer gives for a partition, or -1. */
export function offsetIn(answer: readonly TopicOffsets[], { topic, id }: Pick<Partition, "topic" | "id">): bigint {
  const found = answer.find((each) => each.topic === topic)?.partitions.find(({ partition }) => partition === id);
  return BigInt(found?.offset ?? -1);
}

/** Asks for the first offsets of some partitions, or else for their ends. */
export function listOffsets(
  cluster: Cluster,
  partitions: readonly Pick<Partition, "topic" | "id">[],
  fromBeginning: boolean,
): Promise<TopicOffsets[]> {
  return cluster.fetchTopicsOffset(byTopic(partitions, () => ({})).map((topic) => ({ ...topic, fromBeginning })));
}
