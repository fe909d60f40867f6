// One client's exports. Each is a snapshot that is written only as fast as the client reads it.
import { PjError } from "@pj/base";
import type { RequestOf } from "@pj/client";
import type { Runtime } from "@pj/runtime";
import type { ServerState } from "../state/server-state.js";

/** A stream that is dropped unread leaves its export open, so the oldest gives way. */
const MOST_OPEN = 16;

/** Ids are never used twice, so a client that has reconnected cannot go on with another export than its own. */
let lastId = Date.now();

/** The exports under way. */
export class Exports {
  readonly #open = new Map<number, AsyncIterator<Uint8Array, unknown>>();

  start({ runtime, state }: { runtime: Runtime; state: ServerState }, request: RequestOf<"startExport">): number {
    const found = request.series?.flatMap((path) => state.paths.all(path)) ?? runtime.listSeries();
    const hasSeveral = new Set(found.map(({ dataset }) => dataset)).size > 1;
    const series = found.map((info) => ({
      ...info,
      name: `${hasSeveral ? `${info.dataset.name}:` : ""}${info.topic}/${info.field.path}`,
    }));
    const { format, range, rateHz, byTopic } = request;
    const selection = { series, range, rateHz, objectTopics: () => !request.series };
    const pieces = byTopic ? runtime.exportZip(format, selection) : runtime.exportTable(format, selection);
    this.#open.set(++lastId, pieces[Symbol.asyncIterator]());
    if (this.#open.size > MOST_OPEN) this.cancel(this.#open.keys().next().value!);
    return lastId;
  }

  async read(id: number): Promise<Uint8Array | null> {
    const pieces = this.#open.get(id);
    if (!pieces) throw new PjError("cancelled", "the export was cut off, or gave way to newer ones; start it again");
    const next = await pieces.next().catch((thrown: unknown) => {
      // A failed iterator would seem to have ended, and its half of a file to be whole.
      this.cancel(id);
      throw thrown;
    });
    if (next.done) this.cancel(id);
    // A copy, since an answer's arrays are given away, and a writer may use its own again.
    return next.done ? null : new Uint8Array(next.value);
  }

  cancel(id: number): void {
    this.#open.delete(id);
  }

  clear(): void {
    this.#open.clear();
  }
}
