// The rule of `splitBy`: which field is a topic's key, and which topic a row with some key belongs to.
import { PjError, type ReportView, type Value } from "@pj/base";

const MOST_KEYS = 10_000;

/** The topics that one recording's or session's keys have made. */
export class KeyTopics {
  /** Hears of each new topic, before its first row. */
  onTopic: ((topic: string, parent: string) => void) | undefined;
  readonly #key: string | undefined;
  readonly #wantsTopic: (name: string) => boolean;
  /** The keys that topics were recorded with. */
  readonly #ownKeys = new Map<string, string>();
  /** By parent and key. A topic that is not wanted is `null`. */
  readonly #topics = new Map<string, Map<Value, string | null>>();
  #count = 0;

  constructor(key: string | undefined, wantsTopic: ((name: string) => boolean) | undefined) {
    this.#key = key;
    // The key is not known before a message is decoded, so it is here that topics are chosen.
    this.#wantsTopic = wantsTopic ?? (() => true);
  }

  get isInUse(): boolean {
    return this.#key !== undefined || this.#ownKeys.size > 0;
  }

  /** Splits one topic by a key, unless one was given for all. */
  addOwnKey(topic: string, key: string | undefined): void {
    if (key !== undefined) this.#ownKeys.set(topic, key);
  }

  /** A key that changes its type, from 7 to "7b", goes on in a field such as `id@string`. */
  isKey(topic: string, path: string): boolean {
    const key = this.#key ?? this.#ownKeys.get(topic);
    if (key === undefined) return false;
    const plain = path.includes("@") ? path.replace(/@(?:string|bool|u?int\d+|float\d+)$/, "") : path;
    return plain === key || path === key || (key.endsWith(plain) && key === `${topic}/${plain}`);
  }

  /** A row with no key stays in its topic. Gives `null` if the row is not wanted, and throws past the limit. */
  topicOf(parent: string, key: Value | null | undefined): string | null {
    if (key === null || key === undefined || key === "" || Number.isNaN(key))
      return this.#wantsTopic(parent) ? parent : null;
    let topics = this.#topics.get(parent);
    if (!topics) this.#topics.set(parent, (topics = new Map<Value, string | null>()));
    const known = topics.get(key);
    if (known !== undefined) return known;
    if (++this.#count > MOST_KEYS) {
      const what = `the field of \`splitBy\` has more than ${MOST_KEYS} values`;
      throw new PjError("limit", `${what}; name one that tells sensors apart, and is no reading`);
    }
    const name = `${parent}/${key}`;
    const topic = this.#wantsTopic(name) || this.#wantsTopic(parent) ? name : null;
    topics.set(key, topic);
    if (topic) this.onTopic?.(topic, parent);
    return topic;
  }

  /** Whether a topic that is left with no rows has no reason to be listed. */
  isSpent(topic: string): boolean {
    return this.#topics.has(topic) || !this.#wantsTopic(topic);
  }

  /** Warns if the key has split nothing, as when it is misspelt. */
  finish(report: Pick<ReportView, "warn">): void {
    if (this.#key !== undefined && this.#count === 0)
      report.warn("no-key", `no row has a value for "${this.#key}", so nothing was split; check \`splitBy\``);
  }
}
