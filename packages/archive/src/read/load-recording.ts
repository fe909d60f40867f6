// Turns an archived recording back into a dataset.
import { MAX_TIMESTAMP, MIN_TIMESTAMP, OK, type Result, type SourceView, unwrap, warnOfAll } from "@pj/base";
import { decodeChunks } from "@pj/parquet/row-groups";
import type { Catalog } from "./catalog.js";
import type { ArchivedTopic, Group } from "./group-table.js";
import { loadObjects } from "./objects.js";

/** The row groups that the host needs now. It hears of the others. */
function neededGroups({ name, groups }: ArchivedTopic, { deferral }: SourceView, hasNoOutliers: boolean): Group[] {
  if (!deferral) return groups;
  const range = deferral.neededOf(name);
  return groups.filter(({ tMin, tMax, rowCount }, i) => {
    // From its neighbours' ends, so that the nearest row on either side of the range comes too.
    const [from, to] = [groups[i - 1]?.tMax ?? MIN_TIMESTAMP, groups[i + 1]?.tMin ?? MAX_TIMESTAMP];
    const isNeeded = range !== undefined && range.min <= range.max && to >= range.min && from <= range.max;
    if (!isNeeded) deferral.skip(name, { range: { min: tMin, max: tMax }, rowCount, hasNoOutliers, isExact: true });
    return isNeeded;
  });
}

/** Writes one recording through a view, as a file's plugin would. It reads only the row groups that are needed. */
export async function loadRecording(catalog: Catalog, id: number, view: SourceView): Promise<Result> {
  const { topics, warnings } = await catalog.contents(id, (name) => view.wantsTopic(name));
  for (const [key, value] of await catalog.metadataOf(id)) view.setMetadata(key, value);
  // A runtime finds outliers again in the rows, and would count them twice.
  const others = warnings.filter(({ code }) => code !== "time-outlier");
  warnOfAll(view, others);
  const hasNoOutliers = others.length === warnings.length;
  const needed = topics.map((topic) => ({ ...topic, groups: neededGroups(topic, view, hasNoOutliers) }));
  const total = needed.reduce((sum, { groups }) => sum + groups.length, 0);
  let done = 0;
  for (const { name, table, groups } of needed) {
    const topic = unwrap(view.ensureTopic(name));
    const fields = table.schema.fields.map(({ path, type, unit }) => unwrap(view.ensureField(topic, path, type, unit)));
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
  for (const objects of await catalog.objectsOf(id, (name) => view.wantsTopic(name))) {
    view.signal.throwIfAborted();
    await loadObjects(catalog.files, await catalog.objectTable(), objects, view);
  }
  return OK;
}
