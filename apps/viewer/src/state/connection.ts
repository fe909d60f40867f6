// The page's client, and its server's status and catalog as signals.
import { messageOf, PjError } from "@pj/base";
import {
  type AnswerOf,
  type Catalog,
  type Client,
  type Method,
  openClient,
  type RequestOf,
  type Status,
} from "@pj/client";
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

/** What to do about a `pj view` that cannot be reached, by the error's code. */
const SERVER_FAILURES: Record<string, string> = {
  disconnected:
    "pj view has stopped, or cannot be reached. The page keeps trying; if it has ended, start it and open its new URL",
  refused: "the token is missing or from another run; open the whole URL that pj view printed",
};

/** The client in use, once its server has greeted. */
export const client: Signal<Client | undefined> = signal();

/** Whether the engine runs in this browser. */
export const isLocal: Signal<boolean> = signal(true);

/** The server's status, once it has answered. */
export const status: Signal<Status | undefined> = signal();

/** The catalog that goes with the status. */
export const catalog: Signal<Catalog> = signal({ datasets: [], transforms: [] });

/** Why the server cannot be reached. */
export const linkFailure: Signal<string | undefined> = signal();

/** Changes whenever a query could give another answer. */
export const dataVersion: ReadonlySignal<number> = computed(() => status.value?.dataVersion ?? -1);

/** Whether names need their dataset in front. */
export const hasSeveralRuns: ReadonlySignal<boolean> = computed(() => catalog.value.datasets.length > 1);

let opening: Promise<Client> | undefined;

/** The client, as soon as it is open. */
export function openedClient(): Promise<Client> {
  return opening!;
}

/** Asks the server. A refusal rejects with a `PjError`. */
export async function ask<M extends Method>(method: M, request: RequestOf<M>): Promise<AnswerOf<M>> {
  return (await openedClient()).call(method, request);
}

function showFailure(error: unknown): void {
  const known = error instanceof PjError && !isLocal.peek() ? SERVER_FAILURES[error.code] : undefined;
  linkFailure.value = error === undefined ? undefined : (known ?? messageOf(error));
}

/** A status is shown only together with its catalog, so one that has a new catalog waits for that. */
function follow(followed: Client): void {
  let newest: Status;
  let listedVersion: number | undefined;
  let isListing = false;
  const list = async (): Promise<void> => {
    const shown = newest;
    isListing = true;
    // If this fails the connection is lost, which is shown, and a status follows when it is back.
    const listed = await followed.catalog().catch(() => undefined);
    isListing = false;
    if (!listed || client.peek() !== followed) return;
    listedVersion = shown.catalogVersion;
    batch(() => {
      catalog.value = listed;
      status.value = shown;
    });
    if (newest !== shown) take(newest);
  };
  const take = (fresh: Status): void => {
    newest = fresh;
    if (isListing || client.peek() !== followed) return;
    if (fresh.catalogVersion === listedVersion) status.value = fresh;
    else void list();
  };
  followed.subscribe(take);
  followed.onConnection(({ error }) => client.peek() === followed && showFailure(error));
}

/** Connects to the `pj view` at a URL or, without one, to an engine in a new Web Worker, in place of any before. */
export function connect(url?: string): void {
  const before = client.peek();
  batch(() => {
    client.value = linkFailure.value = undefined;
    isLocal.value = url === undefined;
  });
  before?.close();
  const own = (opening = openClient(
    url ?? new Worker(new URL("../link/worker.ts", import.meta.url), { type: "module" }),
  ));
  own.then(
    (opened) => (opening === own ? follow((client.value = opened)) : opened.close()),
    (thrown: unknown) => opening === own && showFailure(thrown),
  );
}
