// Recognises a channel that has been seen before.
import { type Channel, LIMITS } from "@pj/base";
import { isSameChannel } from "@pj/base/internal/host-rules";

/** Gives equal channels one object, so that a channel that is announced again keeps its parser. */
export class ChannelTable {
  readonly #byTopic = new Map<string, Channel[]>();
  readonly #compared = new WeakMap<Channel, Channel>();
  #lastGiven: Channel | undefined;
  #last: Channel | undefined;

  get topicCount(): number {
    return this.#byTopic.size;
  }

  /** Gives nothing for a new topic past the limit of a dataset. */
  intern(given: Channel): Channel | undefined {
    if (given !== this.#lastGiven || given.topic !== this.#last?.topic)
      this.#last = this.#find((this.#lastGiven = given));
    return this.#last;
  }

  #find(given: Channel): Channel | undefined {
    const cached = given.schema && this.#compared.get(given);
    if (cached) return cached;
    const known = this.#byTopic.get(given.topic) ?? [];
    if (known.length === 0 && this.#byTopic.size === LIMITS.topicsPerDataset) return undefined;
    let channel = known.find((other) => isSameChannel(other, given));
    if (!channel) {
      // A copy, as the schema may be a view that pins a larger buffer.
      // A spread with a property added would give each copy a hidden class of its own, and make every read of it slow.
      const { topic, encoding, typeName, schemaEncoding, schema, isStamped, isUnordered, options } = given;
      channel = {
        topic,
        encoding,
        typeName,
        schemaEncoding,
        schema: schema && new Uint8Array(schema),
        isStamped,
        isUnordered,
        options,
      };
      this.#byTopic.set(given.topic, [...known, channel]);
    }
    // Only a schema is slow to compare. Sources without one may make a channel for each message.
    if (given.schema) this.#compared.set(given, channel);
    return channel;
  }
}
