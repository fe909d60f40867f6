// Fetches stored messages by their offset.
import { AckPolicy, type Consumer, DeliverPolicy, type JsMsg } from "@nats-io/jetstream";
import { withRetries, type Server } from "./server.js";

/** The server removes the consumer of a reader that has died, or been idle, for this long. */
const IDLE_NS = 30e9;

/** Fetches a stream's messages in order through a passing consumer, which it replaces whenever that is in doubt. */
export class Fetcher {
  readonly #server: Server;
  #open: { consumer: Consumer; next: bigint; deliveries: number; usedMs: number } | undefined;

  constructor(server: Server) {
    this.#server = server;
  }

  /** Gives up to `count` messages from an offset on, with none left out that the stream holds. It may give none. */
  async fetch(from: bigint, count: number): Promise<JsMsg[]> {
    if (this.#open?.next !== from || performance.now() - this.#open.usedMs > IDLE_NS / 2e6) this.close();
    const open = (this.#open ??= { consumer: await this.#create(from), next: from, deliveries: 0, usedMs: 0 });
    const messages: JsMsg[] = [];
    try {
      for await (const message of await open.consumer.fetch({ max_messages: count, expires: 2000 })) {
        if (message.info.deliverySequence !== ++open.deliveries) break;
        messages.push(message);
        open.next = BigInt(message.seq);
        if (message.info.pending === 0) break;
      }
    } catch {
      // The consumer or the connection was lost. A fault that lasts shows when the next consumer is made.
    }
    open.usedMs = performance.now();
    if (messages.length < count) this.close();
    return messages;
  }

  close(): void {
    void this.#open?.consumer.delete().catch(() => {});
    this.#open = undefined;
  }

  async #create(from: bigint): Promise<Consumer> {
    const { manager, stream } = this.#server;
    const config = {
      deliver_policy: DeliverPolicy.StartSequence,
      opt_start_seq: Number(from) + 1,
      ack_policy: AckPolicy.None,
      inactive_threshold: IDLE_NS,
      mem_storage: true,
      num_replicas: 1,
    };
    const info = await withRetries(this.#server, () => manager.consumers.add(stream, config));
    return manager.jetstream().consumers.getConsumerFromInfo(info);
  }
}
