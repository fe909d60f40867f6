/** Carries flushed rows from a writer to the commit. */
import { fail, ok, type Result } from "@pj/base";
import type { Catalog } from "../catalog/catalog.js";
import type { Stage } from "./stage.js";

/** Rows that a writer has flushed, for `commitChunks` or `replaceFrom` of the same engine. It can be committed once. */
export interface WriteBatch {
  readonly isEmpty: boolean;
}

/** What a {@link WriteBatch} really is. */
export class FlushedRows implements WriteBatch {
  readonly catalog: Catalog;
  readonly isEmpty: boolean;
  /** Gone once the batch is committed. */
  parts: readonly Stage[] | undefined;

  constructor(catalog: Catalog, parts: readonly Stage[]) {
    this.catalog = catalog;
    this.isEmpty = parts.length === 0;
    this.parts = parts;
  }
}

/** Checks that a batch can be committed to a catalog, and gives its parts. The caller then calls `markCommitted`. */
export function openBatch(
  batch: WriteBatch,
  catalog: Catalog,
): Result<{ parts: readonly Stage[]; markCommitted(): void }> {
  if (!(batch instanceof FlushedRows) || batch.catalog !== catalog) {
    return fail(
      "bad-batch",
      "this batch did not come from a writer of this engine; commit it to the engine that made the writer",
    );
  }
  if (!batch.parts) return fail("bad-batch", "this batch has been committed already; flush again for a new one");
  return ok({ parts: batch.parts, markCommitted: () => (batch.parts = undefined) });
}
