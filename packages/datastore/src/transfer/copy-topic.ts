/** Copies the rows of one topic to another, sharing chunks where ids and times stay the same. */
import { type FieldId, type FieldSpec, unwrap } from "@pj/base";
import type { Catalog, Dataset } from "../catalog/catalog.js";
import type { Topic } from "../catalog/topic.js";
import { RowBuffer } from "../rows/row-buffer.js";

/** The topic of a dataset that has another topic's name, created like that one if there is none. */
export function ensureLikeTopic(catalog: Catalog, dataset: Dataset, sourceCatalog: Catalog, source: Topic): Topic {
  const { name, maxChunkRows, arrayExpansionLimit } = source.info;
  const known = dataset.topics.get(name);
  if (known) return known;
  const shape = sourceCatalog.schemas.getSchema(source.info.schema);
  const schema = shape && unwrap(catalog.schemas.registerOrGet(shape.name, shape.tree));
  return unwrap(catalog.createTopic(dataset.info.id, { name, schema, maxChunkRows, arrayExpansionLimit }));
}

function renumbered(rows: RowBuffer, ids: ReadonlyMap<FieldId, FieldId>, shiftNs: bigint): RowBuffer {
  const result = new RowBuffer();
  result.appendTimes(rows.times.subarray(0, rows.rowCount).map((time) => time + shiftNs));
  for (const column of rows.columns) {
    const id = ids.get(column.id);
    if (id !== undefined) result.column(id, column.type).appendColumn(column, 0, column.count, 0);
  }
  return result;
}

/**
 * Adds one topic's rows and counts to another. `specs` names the target field for each of the source's fields, in
 * order; the caller has checked that they can be ensured.
 */
export function copyTopic(target: Topic, source: Topic, specs: readonly FieldSpec[], shiftNs: bigint): void {
  const ids = new Map(source.fields.list().map(({ id }, i) => [id, unwrap(target.ensureField(specs[i]!)).id]));
  const canShareChunks = shiftNs === 0n && !source.fields.hasRemovals && [...ids].every(([from, to]) => from === to);
  target.edit((store) => {
    if (canShareChunks) store.mergeFrom(source.store);
    else for (const rows of source.store.decode()) store.insert(renumbered(rows, ids, shiftNs));
    store.rowsBelowFloor += source.store.rowsBelowFloor;
  });
  target.clampedSamples += source.clampedSamples;
  target.longestArray = Math.max(target.longestArray, source.longestArray);
}
