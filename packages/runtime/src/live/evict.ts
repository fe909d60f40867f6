// Decides which rows and objects of a live dataset are too old to keep.
import {
  type DatasetId,
  MAX_TIMESTAMP,
  maxBigInt,
  MIN_TIMESTAMP,
  minBigInt,
  type Range,
  type Timestamp,
  type TopicId,
  unwrap,
} from "@pj/base";
import type { Stores } from "../stores.js";
import type { TrustedTime } from "./trusted-time.js";

/** The two stores, or the side buffer of a pause. */
export type RunStores = Pick<Stores, "engine" | "objects" | "reader">;

/** The clocks of a dataset's topics, by name. */
export interface Clocks {
  readonly rows: ReadonlyMap<string, TrustedTime>;
  readonly objects: ReadonlyMap<string, TrustedTime>;
  /** Those whose last stamp, when it came, was near the dataset's newest time. */
  readonly shared: ReadonlySet<TrustedTime>;
}

const OWN_CLOCK_NS = 1_000_000_000n;
const IDLE_MS = 30_000;
/** Rows that lie this far past their topic's time will not soon be reached by it. */
const OUTLIER_NS = 60_000_000_000n;

const cutoffOf = (now: Timestamp, windowNs: bigint): Timestamp => maxBigInt(MIN_TIMESTAMP, now - windowNs);

/** The newest trusted time of any of some clocks. */
export function newestOf(clocks: Iterable<TrustedTime>): Timestamp | undefined {
  let newest: Timestamp | undefined;
  for (const { now } of clocks) if (now !== undefined) newest = maxBigInt(now, newest ?? now);
  return newest;
}

/** Each topic that has rows, with its clock and the span of those rows. */
function* spansOf(
  { reader }: RunStores,
  dataset: DatasetId,
  clocks: Clocks,
): Generator<[TopicId, TrustedTime, Range<Timestamp>]> {
  for (const [name, clock] of clocks.rows) {
    const topic = reader.findTopic(dataset, name);
    const range = topic && unwrap(reader.getMetadata(topic.id)).timeRange;
    if (range) yield [topic.id, clock, range];
  }
}

/** The shortest window that keeps all of a dataset. */
export function windowInUse(stores: RunStores, dataset: DatasetId, clocks: Clocks): bigint {
  let windowNs = 0n;
  for (const [, clock, { min }] of spansOf(stores, dataset, clocks))
    windowNs = maxBigInt(windowNs, clock.atLeast - min);
  for (const { name, timeRange } of stores.objects.listTopics(dataset))
    if (timeRange) windowNs = maxBigInt(windowNs, (clocks.objects.get(name)?.atLeast ?? timeRange.min) - timeRange.min);
  return windowNs;
}

/** Evicts the rows that lie far in the future, which no cutoff would ever reach. Gives how many there were. */
export function evictOutliers(stores: RunStores, dataset: DatasetId, clocks: Clocks): number {
  let count = 0;
  for (const [topic, { now, isUndecided }, { max }] of spansOf(stores, dataset, clocks)) {
    if (now === undefined || isUndecided || max <= now + OUTLIER_NS) continue;
    count += unwrap(stores.reader.rangeQuery(topic, { min: now + OUTLIER_NS, max: MAX_TIMESTAMP })).rowCount;
    unwrap(stores.engine.replaceFrom(topic, now + OUTLIER_NS, stores.engine.createWriter().flushAll()));
  }
  return count;
}

/** How far the newest stamp of any of the sender's topics lies past what is trusted. */
function untrustedLead(stores: RunStores, dataset: DatasetId, clocks: Clocks, nowMs: number): bigint {
  let leadNs = 0n;
  for (const [, clock, { max }] of spansOf(stores, dataset, clocks))
    if (!clock.isUndecided || nowMs - clock.lastSeenMs < IDLE_MS) leadNs = maxBigInt(leadNs, max - clock.atLeast);
  return leadNs;
}

/** Cuts each topic a window before its own time. */
function evictEach(stores: RunStores, dataset: DatasetId, clocks: Clocks, windowNs: bigint, nowMs: number): TopicId[] {
  const { engine, objects, reader } = stores;
  for (const { id, name } of objects.listTopics(dataset)) {
    const now = clocks.objects.get(name)?.now;
    if (now !== undefined) unwrap(objects.evictTopicBefore(id, cutoffOf(now, windowNs)));
  }
  const leadNs = untrustedLead(stores, dataset, clocks, nowMs);
  const timeOf = (topic: TopicId, clock: TrustedTime | undefined): Timestamp | undefined => {
    if (clock) return clock.now;
    // A derived topic has no clock, and its newest stamp may be an outlier of any of its inputs.
    const { timeRange } = unwrap(reader.getMetadata(topic));
    return timeRange && timeRange.max - leadNs;
  };
  return unwrap(reader.listTopics(dataset)).flatMap(({ id, name }) => {
    const now = timeOf(id, clocks.rows.get(name));
    return now !== undefined && unwrap(engine.evictTopicBefore(id, cutoffOf(now, windowNs))) ? [id] : [];
  });
}

/**
 * Evicts what lies more than a window before the trusted time. Topics of one connection may run on different clocks, so
 * the dataset's cutoff follows the one furthest behind, and the others are then cut on their own.
 */
export function evictToWindow(
  stores: RunStores,
  dataset: DatasetId,
  clocks: Clocks,
  windowNs: bigint,
  nowMs: number,
): TopicId[] {
  const all = [...clocks.rows.values(), ...clocks.objects.values()];
  const newest = newestOf(all);
  if (newest === undefined) return [];
  // A topic that kept the common time and has fallen silent ages with the rest.
  const silenceMs = Math.max(1000, Number(windowNs) / 1e6);
  const speaking = all.filter((clock) => !clocks.shared.has(clock) || nowMs - clock.lastSeenMs <= silenceMs);
  const slowest = speaking.reduce((time, { atLeast }) => minBigInt(atLeast, time), newest);
  const cutoff = cutoffOf(slowest, windowNs);
  const changed = unwrap(stores.engine.evictBefore(cutoff, dataset));
  unwrap(stores.objects.evictBefore(cutoff, dataset));
  if (newest - slowest <= minBigInt(windowNs, OWN_CLOCK_NS)) return changed;
  return [...changed, ...evictEach(stores, dataset, clocks, windowNs, nowMs)];
}
