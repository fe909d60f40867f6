// Follows a server's status for a client's subscribers. It asks for the next status only when it has had the last, so a
// busy or hidden page misses steps in between, and nothing queues up for it.
import type { Connection } from "./connection.js";
import type { Status } from "./protocol/status.js";

/** Subscribers hear of changes at most this often: once a frame. */
const PAUSE_MS = 16;

/** One request for the status at a time, shared by all subscribers, and none while there is no subscriber. */
export class StatusWatcher {
  readonly #connection: Connection;
  readonly #subscribers = new Set<{ listener(status: Status): void }>();
  #last: Status | undefined;
  #watching: AbortController | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
    connection.listeners.add(() => this.#restart());
  }

  subscribe(listener: (status: Status) => void): () => void {
    const subscriber = { listener };
    this.#subscribers.add(subscriber);
    if (this.#subscribers.size === 1) this.#restart();
    else if (this.#last) this.#tell(subscriber, this.#last);
    return () => {
      if (this.#subscribers.delete(subscriber) && this.#subscribers.size === 0) this.#restart();
    };
  }

  #restart(): void {
    this.#watching?.abort();
    this.#watching = this.#last = undefined;
    if (this.#subscribers.size === 0 || this.#connection.current.state !== "open") return;
    this.#watching = new AbortController();
    void this.#watch(this.#watching.signal);
  }

  async #watch(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const asked = this.#connection.call("status", { after: this.#last?.version }, { signal });
      // A lost connection is told by its own listeners, and ends this loop. A server that is too busy is asked again.
      const status = (await asked.catch(() => undefined)) as Status | undefined;
      if (signal.aborted) return;
      if (status) for (const subscriber of this.#subscribers) this.#tell(subscriber, (this.#last = status));
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }

  /** In a task of its own, so that a listener that throws stops no other. */
  #tell(subscriber: { listener(status: Status): void }, status: Status): void {
    queueMicrotask(() => this.#subscribers.has(subscriber) && subscriber.listener(status));
  }
}
