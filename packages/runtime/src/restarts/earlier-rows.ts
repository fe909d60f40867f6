// Compares a run of rows whose times look like a restart with the rows that are stored, which tells a restart from a
// table that holds other fields, other keys or other stretches of time one after the other.

import { type Field, type Range, type Timestamp, unwrap, type Value } from "@pj/base";
import type { DataReader, TopicMetadata } from "@pj/datastore";
import { viewOf } from "../paths/series-info.js";
import type { BackwardRun } from "./backward-run.js";

/** A topic as it is stored. While a session is paused, it has two. */
export interface StoredTopic {
  readonly reader: DataReader;
  readonly metadata: TopicMetadata;
}

/** `restart`; `apart`, if it covers no stored row so far; or `other`, if it has other fields or another key. */
export type Relation = "restart" | "apart" | "other";

/** Whatever their type, these tell runs apart and not senders. */
const RUN_NAME = /boot|reset|restart|session|episode|trial|flight|version|firmware|(?:^|[^a-z])(?:run|lap|fw)/i;
const KEY_WORD =
  "id|key|index|idx|sensor|channel|ch|chan|node|device|dev|addr|address|source|src|motor|joint|axis|cell|port|unit|robot|vehicle|instance|group|type";
/** A number is a key only by its name, as a reading may stand still too. */
const KEY_NAME = new RegExp(`(?:^|[^a-z])(?:${KEY_WORD})(?:[^a-z]?(?:id|no|nr|num|number))?$`);
/** Doubles hold times since 1970 to within this. */
const SLACK_NS = 512n;

function mayBeKey(path: string, value: Value): boolean {
  if (RUN_NAME.test(path) || typeof value === "boolean") return false;
  if (typeof value === "string") return true;
  return Number.isInteger(Number(value)) && KEY_NAME.test(path.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase());
}

function countIn({ reader }: StoredTopic, field: Field, range: Range<Timestamp> | undefined): number {
  const { start, end } = viewOf(reader, field).spanOf(range);
  return end - start;
}

/** The fields that have more than one value in a range. Two parts may share the row at which they meet. */
function pathsIn(stored: readonly StoredTopic[], range?: Range<Timestamp>): Set<string> {
  return new Set(
    stored.flatMap((topic) =>
      topic.metadata.fields.filter((field) => countIn(topic, field, range) > 1).map(({ path }) => path),
    ),
  );
}

/** Whether a field has had other values, each in several rows, and never this one. */
function isNewKey(stored: readonly StoredTopic[], path: string, value: Value): boolean {
  let [rowCount, changeCount] = [0, 0];
  for (const { reader, metadata } of stored) {
    const field = reader.findField(metadata.id, path);
    const values: ArrayLike<Value> = field ? viewOf(reader, field).readValues() : [];
    for (let i = 0; i < values.length; i++) {
      if (values[i] === value) return false;
      if (values[i] !== values[i - 1]) changeCount++;
    }
    rowCount += values.length;
  }
  return rowCount > 0 && changeCount <= rowCount / 2;
}

/** Judges the runs of one topic within one dataset. */
export class EarlierRows {
  readonly #read: () => StoredTopic[];
  /** Once the rows have proved to be grouped by a key: its path, and how far each value's rows have come. */
  #key: { readonly path: string; readonly reached: Map<Value | undefined, number> } | undefined;

  /** `read` commits what has been written, so it is costly. */
  constructor(read: () => StoredTopic[]) {
    this.#read = read;
  }

  /** `samples` are some of the run's first, rising rows. */
  relate(run: BackwardRun, samples: readonly ReadonlyMap<string, Value>[]): Relation {
    if (this.#isNextGroup(run, samples[0]!)) return "other";
    const stored = this.#read();
    const range = { min: BigInt(Math.round(run.coversFrom)), max: BigInt(Math.round(run.newest)) };
    const slackNs = Math.abs(run.newest) > 2 ** 53 ? SLACK_NS : 0n;
    let earlier = pathsIn(stored, { min: range.min - slackNs, max: range.max + slackNs });
    if (earlier.size === 0) {
      // A live sender that was joined late goes back to before its first row, and rows may have been evicted.
      const isEvicted = stored.some(({ metadata: { floor } }) => floor !== undefined && range.min < floor);
      const isBefore = stored.every(({ metadata: { timeRange } }) => !timeRange || range.min < timeRange.min);
      if (!isEvicted && !(run.mayPrecedeOldRows && (isBefore || run.first < run.old.first))) return "apart";
      earlier = pathsIn(stored);
    }
    const own = new Set(samples.flatMap((row) => [...row.keys()]));
    const sharedCount = [...own].filter((path) => earlier.has(path)).length;
    if (earlier.size > 0 && 2 * sharedCount <= Math.min(own.size, earlier.size)) return "other";
    const key = [...samples[0]!].find(
      ([path, value]) =>
        own.size > 1 &&
        mayBeKey(path, value) &&
        samples.every((row) => row.get(path) === value) &&
        isNewKey(stored, path, value),
    );
    if (key) this.#key = { path: key[0], reached: new Map([[key[1], run.newest]]) };
    return key ? "other" : "restart";
  }

  /** Spares a table of a thousand groups a thousand commits. */
  #isNextGroup(run: BackwardRun, row: ReadonlyMap<string, Value>): boolean {
    if (!this.#key) return false;
    const { path, reached } = this.#key;
    if (run.first < (reached.get(row.get(path)) ?? -Infinity)) return false;
    reached.set(row.get(path), run.newest);
    return true;
  }
}

/** A topic in some stores, where they have it. */
export function findStored(
  readers: readonly DataReader[],
  dataset: TopicMetadata["dataset"],
  name: string,
): StoredTopic[] {
  return readers.flatMap((reader) => {
    const topic = reader.findTopic(dataset, name);
    return topic ? [{ reader, metadata: unwrap(reader.getMetadata(topic.id)) }] : [];
  });
}
