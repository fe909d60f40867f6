// A provider's client and the state of its connection, as a store that components subscribe to. The store itself is what
// the context holds: a context that changed when the client opened would upset parts of a page that are still to hydrate.
import { messageOf, PjError } from "@pj/base";
import type { Client, ConnectionState } from "@pj/client";

/** A client's connection, or `opening` while there is no client yet, as on a server. */
export type ProviderConnection = ConnectionState | { readonly state: "opening"; readonly error?: undefined };

/** What a provider has to offer at one moment. */
export interface SessionState {
  readonly client: Client | undefined;
  readonly connection: ProviderConnection;
}

/** How every page starts. */
export const OPENING: SessionState = { client: undefined, connection: { state: "opening" } };

/** Making one starts nothing, so React may make and drop as many as it likes. */
export class Session {
  readonly #listeners = new Set<() => void>();
  #state: SessionState;

  constructor(client: Client | undefined) {
    this.#state = client ? { client, connection: client.connection } : OPENING;
  }

  readonly getState = (): SessionState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** Offers a client, until the function that it gives is called. */
  follow(client: Client): () => void {
    const update = (): void => this.#set({ client, connection: client.connection });
    if (client.connection !== this.#state.connection) update();
    return client.onConnection(update);
  }

  /** Opens a client, offers it and sets it up. The function that it gives closes it, however far that has come. */
  open(open: (signal: AbortSignal) => Promise<Client>, setUp: (client: Client) => unknown): () => void {
    const ending = new AbortController();
    const { signal } = ending;
    const end = (state: SessionState): void => {
      if (signal.aborted) return;
      ending.abort();
      this.#set(state);
    };
    const run = async (): Promise<void> => {
      // StrictMode ends its trial of an effect at once, which so starts no worker.
      await Promise.resolve();
      if (signal.aborted) return;
      const client = await open(signal);
      if (signal.aborted) return client.close();
      const unfollow = this.follow(client);
      signal.addEventListener("abort", () => {
        unfollow();
        client.close();
      });
      await setUp(client);
    };
    run().catch((cause: unknown) => {
      const error = cause instanceof PjError ? cause : new PjError("internal", messageOf(cause), { cause });
      end({ client: undefined, connection: { state: "closed", error } });
    });
    return () => {
      ending.abort();
      this.#set(OPENING);
    };
  }

  #set(state: SessionState): void {
    this.#state = state;
    for (const listener of this.#listeners) listener();
  }
}
