import { messageOf, unwrap } from "@pj/base";
import type { AnswerOf, Catalog, Method, RequestOf, Status } from "@pj/viewer-backend/protocol";
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Link } from "../link/link.js";

/** Live data is drawn at most this often. */
const POLL_MS = 33;
const RETRY_MS = 2000;

/** The link in use. */
export const link: Signal<Link | undefined> = signal();

/** The backend's status, once it has answered. */
export const status: Signal<Status | undefined> = signal();

/** The catalog that goes with the status. */
export const catalog: Signal<Catalog> = signal({ datasets: [], transforms: [] });

/** Why the backend cannot be reached. */
export const linkFailure: Signal<string | undefined> = signal();

/** Changes whenever a query could give another answer. */
export const dataVersion: ReadonlySignal<number> = computed(() => status.value?.dataVersion ?? -1);

/** Whether names need their dataset in front. */
export const hasSeveralRuns: ReadonlySignal<boolean> = computed(() => catalog.value.datasets.length > 1);

/** Asks the backend. A refusal rejects with a `PjError`. */
export async function ask<M extends Method>(method: M, request: RequestOf<M>): Promise<AnswerOf<M>> {
  return unwrap(await link.peek()!.send(method, request)) as AnswerOf<M>;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Makes a link the one in use, and follows its backend's status until another takes its place. */
export async function connect(next: Link): Promise<void> {
  link.value = next;
  let seen: Status | undefined;
  while (link.peek() === next) {
    try {
      const fresh = await ask("status", { after: seen?.version ?? -1 });
      const listed = fresh.catalogVersion === seen?.catalogVersion ? catalog.peek() : await ask("catalog", {});
      if (link.peek() !== next) return;
      seen = fresh;
      batch(() => {
        catalog.value = listed;
        status.value = fresh;
        linkFailure.value = undefined;
      });
      await sleep(POLL_MS);
    } catch (thrown) {
      if (link.peek() === next) linkFailure.value = messageOf(thrown);
      seen = undefined;
      await sleep(RETRY_MS);
    }
  }
}
