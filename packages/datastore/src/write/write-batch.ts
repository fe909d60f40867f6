import { fail, ok, type Result } from "@pj/base";
import type { Catalog } from "../catalog/catalog.js";
import type { RowStore } from "../store/row-store.js";
import type { StagedRows } from "./stage.js";

/** Rows that a writer has flushed, for `commitChunks` or `replaceFrom` of the same engine. It can be committed once. */
export interface WriteBatch {
  readonly isEmpty: boolean;
}

/** What a {@link WriteBatch} really is. */
export class FlushedRows implements WriteBatch {
  readonly catalog: Catalog;
  readonly isEmpty: boolean;
  /** Gone once the batch is committed. */
  parts: readonly StagedRows[] | undefined;

  constructor(catalog: Catalog, parts: readonly StagedRows[]) {
    this.catalog = catalog;
    this.isEmpty = parts.length === 0;
    this.parts = parts;
  }
}

/** Checks that a batch can be committed to a catalog, and gives its parts. The caller then calls `spend`. */
export function openBatch(
  batch: WriteBatch,
  catalog: Catalog,
): Result<{ parts: readonly StagedRows[]; spend(): void }> {
  if (!(batch instanceof FlushedRows) || batch.catalog !== catalog) {
    return fail(
      "bad-batch",
      "this batch did not come from a writer of this engine; commit it to the engine that made the writer",
    );
  }
  if (!batch.parts) return fail("bad-batch", "this batch has been committed already; flush again for a new one");
  return ok({ parts: batch.parts, spend: () => (batch.parts = undefined) });
}

/** Moves flushed rows into their topic's store. */
export function commitPart(store: RowStore, part: StagedRows): void {
  if (part.sealed) store.absorb(part.sealed);
  store.insert(part.rows);
  part.release();
}
