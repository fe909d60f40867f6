// The page's engines, and the status and catalog of the one in use as signals.
import { messageOf, PjError } from "@pj/base";
import {
  type AnswerOf,
  type Catalog,
  type Client,
  type LoadStatus,
  type Method,
  openClient,
  type RequestOf,
  type Status,
} from "@pj/client";
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

/** Where an engine runs: in this browser, or in the `pj view` that has served the page. */
export type Engine = "local" | "served";

/** What to do about a `pj view` that cannot be reached, by the error's code. */
const SERVER_FAILURES: Record<string, string> = {
  disconnected:
    "pj view has stopped, or cannot be reached. The page keeps trying; if it has ended, start it and open its new URL",
  refused: "the token is missing or from another run; open the whole URL that pj view printed",
};

const NO_CATALOG: Catalog = { datasets: [], transforms: [] };

/** Only `pj view` gives out a token. Without one the page has only an engine of its own. */
export const token: string | undefined = new URLSearchParams(location.hash.slice(1)).get("token") ?? undefined;

/** The engine in use. */
export const engine: Signal<Engine> = signal(token ? "served" : "local");

/** The client in use, once its server has greeted. */
export const client: Signal<Client | undefined> = signal();

/** The server's status, once it has answered. */
export const status: Signal<Status | undefined> = signal();

/** The catalog that goes with the status. */
export const catalog: Signal<Catalog> = signal(NO_CATALOG);

/** The loads of the browser's engine, which tries a file before the page turns to it. */
export const localLoads: Signal<readonly LoadStatus[]> = signal([]);

/** Why the server cannot be reached. */
export const linkFailure: Signal<string | undefined> = signal();

/** Changes whenever a query could give another answer. */
export const dataVersion: ReadonlySignal<number> = computed(() => status.value?.dataVersion ?? -1);

/** Whether names need their dataset in front. */
export const hasSeveralRuns: ReadonlySignal<boolean> = computed(() => catalog.value.datasets.length > 1);

const clients = new Map<Engine, Promise<Client>>();
let stopFollowing: (() => void) | undefined;

async function startLocal(): Promise<Client> {
  const local = await openClient(new Worker(new URL("../link/worker.ts", import.meta.url), { type: "module" }));
  local.subscribe(({ loads }) => (localLoads.value = loads));
  return local;
}

/** The client of an engine, by default the one in use. Each is started once, and keeps its data while the other is shown. */
export function openedClient(which: Engine = engine.peek()): Promise<Client> {
  if (!clients.has(which)) clients.set(which, which === "local" ? startLocal() : openClient(location.href));
  return clients.get(which)!;
}

/** Asks the server. A refusal rejects with a `PjError`. */
export async function ask<M extends Method>(method: M, request: RequestOf<M>): Promise<AnswerOf<M>> {
  return (await openedClient()).call(method, request);
}

function showFailure(error: unknown): void {
  const known = error instanceof PjError && engine.peek() === "served" ? SERVER_FAILURES[error.code] : undefined;
  linkFailure.value = error === undefined ? undefined : (known ?? messageOf(error));
}

/** A status is shown only together with its catalog, so one that has a new catalog waits for that. */
function follow(followed: Client): () => void {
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
    if (isListing) return;
    if (fresh.catalogVersion === listedVersion) status.value = fresh;
    else void list();
  };
  showFailure(followed.connection.error);
  const stops = [followed.subscribe(take), followed.onConnection(({ error }) => showFailure(error))];
  return () => stops.forEach((stop) => stop());
}

/** Shows an engine's data, in place of the other's. */
export function connect(which: Engine): void {
  stopFollowing?.();
  batch(() => {
    client.value = status.value = linkFailure.value = undefined;
    catalog.value = NO_CATALOG;
    engine.value = which;
  });
  openedClient().then(
    (opened) => engine.peek() === which && !client.peek() && (stopFollowing = follow((client.value = opened))),
    (thrown: unknown) => engine.peek() === which && showFailure(thrown),
  );
}
