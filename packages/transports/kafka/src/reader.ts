// Reads topics over as many connections as it takes, and keeps its place between them.
import { fail, OK, type Result, sleepUntil, type StreamView } from "@pj/base";
import type { Attempt } from "@pj/format-kit";
import { type Assigner, type Cluster, createCluster, listBrokers } from "./client.js";
import { isStale, reasonOf, refusalOf, typeOf } from "./errors.js";
import { Fetcher } from "./fetcher.js";
import { Membership } from "./membership.js";
import { listOffsets, offsetIn, type Partition } from "./partition.js";
import type { Settings } from "./settings.js";

const HEARTBEAT_MS = 1000;
/** What was received in this time before a process is killed comes again. */
const COMMIT_MS = 500;
/** How often to look for partitions that have been added. */
const METADATA_MS = 30_000;
const STALE_WAIT_MS = 200;
/** How long a broker gets to take the last commit. */
const CLOSE_MS = 3000;

const pause = (ms: number, signal: AbortSignal): Promise<void> => sleepUntil(performance.now() + ms, signal);

/** Runs a step again and again, until the abort or until it gives `false`. */
async function repeat(ms: number, signal: AbortSignal, step: () => Promise<unknown>): Promise<void> {
  do await pause(ms, signal);
  while (!signal.aborted && (await step()) !== false);
}

/** The reader of one URL. */
export class Reader {
  readonly #settings: Settings;
  readonly #view: StreamView;
  readonly #membership: Membership | undefined;
  readonly #partitions: Partition[] = [];
  /** Those of the URL, and all that the cluster has named since. Each connection starts with the next. */
  readonly #brokers: Set<string>;
  #attemptCount = 0;
  #hasConnected = false;

  constructor(settings: Settings, view: StreamView) {
    this.#settings = settings;
    this.#view = view;
    this.#brokers = new Set(settings.brokers);
    this.#membership = settings.group === undefined ? undefined : new Membership(settings.group, settings.topics);
  }

  /** Lasts as long as one connection does. */
  async receive(attempt: Attempt): Promise<Result> {
    const { signal } = attempt;
    const hangUp = new AbortController();
    const first = [...this.#brokers][this.#attemptCount++ % this.#brokers.size]!;
    const { cluster, assigner } = createCluster(this.#settings, first, hangUp.signal);
    try {
      while (!signal.aborted) {
        try {
          const own = await untilAborted(this.#findShare(cluster, assigner), signal);
          if (!own) break;
          this.#hasConnected = true;
          attempt.connected();
          await this.#read(cluster, own, signal, hangUp);
        } catch (thrown) {
          if (!isStale(thrown)) throw thrown;
          await pause(STALE_WAIT_MS, signal);
        }
      }
      return OK;
    } catch (thrown) {
      const refusal = refusalOf(thrown);
      if (refusal) return fail("connect-failed", `${this.#settings.label} ${refusal}`);
      throw new Error(reasonOf(thrown, this.#hasConnected), { cause: thrown });
    } finally {
      hangUp.abort();
    }
  }

  async #findShare(cluster: Cluster, assigner: Assigner): Promise<readonly Partition[]> {
    const { topics, fromBeginning } = this.#settings;
    await cluster.connect();
    await cluster.addMultipleTargetTopics([...topics]);
    const added = await this.#findAdded(cluster);
    for (const broker of await listBrokers(cluster, topics)) this.#brokers.add(broker);
    // `latest` means the moment of the first answer, so all of a partition that is added later is new.
    const ends = await listOffsets(cluster, added, false);
    const starts = fromBeginning || this.#partitions.length > 0 ? await listOffsets(cluster, added, true) : ends;
    for (const each of added)
      this.#partitions.push({
        ...each,
        position: offsetIn(starts, each),
        end: offsetIn(ends, each),
        committed: undefined,
      });
    const membership = this.#membership;
    if (!membership) return this.#partitions;
    const own = await membership.join(cluster, assigner, this.#partitions);
    // With no offset of its own, the group would start at the end again after a crash, and miss what came between.
    const fresh = own.filter(({ committed }) => committed === undefined);
    await membership.commit(fresh, () => (this.#hasConnected ? this.#sync(false) : Promise.resolve(true)));
    return own;
  }

  async #findAdded(cluster: Cluster): Promise<Pick<Partition, "topic" | "id">[]> {
    await cluster.refreshMetadata();
    const known = new Set(this.#partitions.map(({ topic, id }) => `${topic}/${id}`));
    return this.#settings.topics
      .flatMap((topic) => cluster.findTopicPartitionMetadata(topic).map(({ partitionId: id }) => ({ topic, id })))
      .filter(({ topic, id }) => !known.has(`${topic}/${id}`));
  }

  /** Reads until the source is closed, or the partitions change. */
  async #read(
    cluster: Cluster,
    own: readonly Partition[],
    closed: AbortSignal,
    hangUp: AbortController,
  ): Promise<void> {
    const over = new AbortController();
    const signal = AbortSignal.any([closed, over.signal]);
    const membership = this.#membership;
    const commit = async (isLast: boolean): Promise<void> => membership?.commit(own, () => this.#sync(isLast));
    let committing = Promise.resolve();
    try {
      const loops = [
        ...new Fetcher(cluster, own, this.#settings.encoding, this.#view, signal).start(),
        repeat(METADATA_MS, signal, async () => (await this.#findAdded(cluster)).length === 0),
        repeat(HEARTBEAT_MS, signal, async () => membership?.heartbeat()),
        repeat(COMMIT_MS, signal, () => (committing = commit(false))),
      ];
      await untilAborted(Promise.race(loops), signal);
    } catch (thrown) {
      if (!/REBALANCE|UNKNOWN_MEMBER|ILLEGAL_GENERATION/.test(typeOf(thrown))) throw thrown;
      this.#view.warn("rebalance", "the group divided its partitions anew; some messages may reach two of its members");
    } finally {
      over.abort();
    }
    if (closed.aborted) return this.#leave(own, committing, hangUp);
    // A broker that refuses this makes the next owner read some messages again, and no more.
    await untilAborted(Promise.allSettled([committing.then(() => commit(false))]), closed);
  }

  async #leave(own: readonly Partition[], committing: Promise<void>, hangUp: AbortController): Promise<void> {
    const membership = this.#membership;
    if (!membership) return;
    const isSafe = await this.#sync(true);
    void pause(CLOSE_MS, hangUp.signal).then(() => hangUp.abort());
    await Promise.allSettled([committing]);
    await membership
      .commit(own, () => Promise.resolve(isSafe))
      .catch(() =>
        this.#view.warn("disconnected", "the last offsets were not committed, so some messages will come again"),
      );
    await Promise.allSettled([membership.leave()]);
  }

  async #sync(isLast: boolean): Promise<boolean> {
    return (await this.#view.sync?.(isLast)) ?? isLast;
  }
}

/** Gives nothing on an abort, and then ignores what becomes of the work. */
function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  const done = new AbortController();
  const aborted = pause(Infinity, AbortSignal.any([signal, done.signal])).then(() => undefined);
  return Promise.race([work, aborted]).finally(() => done.abort());
}
