import { OK, type Result, type SourceView, unwrap } from "@pj/base";
import { decodeChunks } from "@pj/parquet/internal/row-groups";
import type { Catalog } from "./catalog.js";

/** Writes one recording through a view, as a file's plugin would. It reads only the topics that are wanted. */
export async function loadRecording(catalog: Catalog, id: number, view: SourceView): Promise<Result> {
  const { topics, warnings } = await catalog.contents(id, (name) => view.wantsTopic(name));
  for (const [key, value] of await catalog.metadataOf(id)) view.setMetadata(key, value);
  // A runtime finds outliers again in the rows, and would count them twice.
  for (const { code, message, count } of warnings) if (code !== "time-outlier") view.warn(code, message, count);
  const total = topics.reduce((sum, { groups }) => sum + groups.length, 0);
  let done = 0;
  for (const { name, table, groups } of topics) {
    const topic = unwrap(view.ensureTopic(name));
    const fields = table.schema.fields.map(({ path, type }) => unwrap(view.ensureField(topic, path, type)));
    for (const group of groups) {
      view.signal.throwIfAborted();
      const bytes = await catalog.files.read(table.pathOf(group), await table.place("group", group));
      const [times, ...columns] = await decodeChunks(
        bytes,
        ["int64", ...fields.map(({ type }) => type)],
        group.rowCount,
      );
      const named = columns.map((column, i) => ({ ...column, field: fields[i]! }));
      unwrap(view.appendColumns(topic, times!.values as BigInt64Array, named));
      view.progress(++done, total);
    }
  }
  return OK;
}
