import { PjError } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import type { RequestOf } from "./protocol/api.js";
import { locate } from "./queries/locate.js";

/** A page that goes away leaves its export open, so the oldest gives way. */
const MOST_OPEN = 4;

/** Exports under way. Each is a snapshot that is written only as fast as the page reads it. */
export class ExportFiles {
  readonly #open = new Map<number, AsyncIterator<Uint8Array, unknown>>();
  #lastId = 0;

  start(runtime: Runtime, { series: refs, range, format }: RequestOf<"startExport">): number {
    const prefixes = new Set(refs.map(({ dataset }) => dataset)).size > 1;
    const series = refs.map((ref) => {
      const info = locate(runtime, ref);
      if (!info) throw new PjError("unknown-series", `"${ref.topic}/${ref.field}" is not loaded; take it off its plot`);
      return prefixes ? { ...info, name: `${ref.dataset}:${info.name}` } : info;
    });
    this.#open.set(++this.#lastId, runtime.exportTable(format, { series, range })[Symbol.asyncIterator]());
    this.cancel(this.#lastId - MOST_OPEN);
    return this.#lastId;
  }

  async read(id: number): Promise<Uint8Array | null> {
    const pieces = this.#open.get(id);
    if (!pieces) throw new PjError("cancelled", "the export was cancelled, or gave way to newer ones; start it again");
    const next = await pieces.next().catch((thrown: unknown) => {
      // A failed iterator would seem to have ended, and its half of a file to be whole.
      this.cancel(id);
      throw thrown;
    });
    if (next.done) this.cancel(id);
    return next.done ? null : next.value;
  }

  cancel(id: number): void {
    this.#open.delete(id);
  }
}
