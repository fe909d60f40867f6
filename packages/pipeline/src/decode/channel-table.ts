// Recognises a channel that has been seen before.
import { type Channel, LIMITS } from "@pj/base";
import { isSameChannel } from "@pj/base/internal/host-rules";

/** Gives equal channels one object, so that a channel that is announced again keeps its parser. */
export class ChannelTable {
  readonly #byTopic = new Map<string, Channel[]>();
  readonly #compared = new WeakMap<Channel, Channel>();

  /** Gives nothing for a new topic past the limit of a dataset. */
  intern(given: Channel): Channel | undefined {
    const cached = this.#compared.get(given);
    if (cached) return cached;
    const known = this.#byTopic.get(given.topic) ?? [];
    if (known.length === 0 && this.#byTopic.size === LIMITS.topicsPerDataset) return undefined;
    let channel = known.find((other) => isSameChannel(other, given));
    if (!channel) {
      // A copy, as the schema may be a view that pins a larger buffer.
      channel = { ...given, schema: given.schema && new Uint8Array(given.schema) };
      this.#byTopic.set(given.topic, [...known, channel]);
    }
    // Only a schema is slow to compare. Sources without one may make a channel for each message.
    if (given.schema) this.#compared.set(given, channel);
    return channel;
  }
}
