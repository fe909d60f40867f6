// Knows the messages that a broker sends a second time after a reconnect.
import { crc32 } from "node:zlib";
import { LIMITS } from "@pj/base";
import type { IPublishPacket } from "mqtt";

/** Keeps checksums and not payloads, which would pin the buffers that they came in. */
export class DuplicateFilter {
  readonly #newestByTopic = new Map<string, number>();
  readonly #retainedByTopic = new Map<string, number>();
  /** Packet ids have 16 bits, which bounds it. */
  readonly #byPacketId = new Map<number | undefined, number>();

  /** Notes a message, and tells whether it has come before. */
  isDuplicate({ topic, payload, qos, dup, retain, messageId }: IPublishPacket): boolean {
    const sum = crc32(payload);
    if (qos === 1) {
      // With DUP, the broker says that it got no answer to this packet, which may or may not have arrived (3.3.1.1).
      const packetSum = crc32(topic, sum);
      if (dup && this.#byPacketId.get(messageId) === packetSum) return true;
      this.#byPacketId.set(messageId, packetSum);
    }
    const newest = this.#newestByTopic.get(topic);
    if (newest === undefined && this.#newestByTopic.size === LIMITS.topicsPerDataset) return false;
    // RETAIN is set only on what a new subscription is sent (3.3.1.3). The same message came without it when it was new.
    if (retain) {
      const isKnown = sum === newest || sum === this.#retainedByTopic.get(topic);
      this.#retainedByTopic.set(topic, sum);
      if (isKnown) return true;
    }
    this.#newestByTopic.set(topic, sum);
    return false;
  }
}
