// Lists the datasets that reading a recording has given, in place of those from the last time if it is read again.

import { type TopicId, unwrap } from "@pj/base";
import type { StoredDataset } from "../dataset.js";
import type { DatasetList } from "../dataset-list.js";
import type { Stores } from "../stores.js";
import { type LoadedRun, nameOfRun } from "./loaded-runs.js";

/** The later runs are named after the first, which may have got a suffix. */
export function adoptRuns(datasets: DatasetList, runs: readonly LoadedRun[], name: string): StoredDataset[] {
  let stem = name;
  return runs.map(({ id, index, report, lazy }) => {
    const dataset = datasets.adopt(id, nameOfRun(stem, index));
    dataset.reports = [report];
    dataset.lazy = lazy;
    if (index === 0) stem = dataset.name;
    return dataset;
  });
}

/**
 * Moves runs out of other stores, each into the dataset that had its number, or a new one. Old datasets past the last
 * are left to the caller. The topics in `keep` stay as they are.
 */
export function replaceRuns(
  stores: Stores,
  datasets: DatasetList,
  old: {
    readonly runs: readonly (StoredDataset | undefined)[];
    readonly name: string;
    readonly keep: readonly TopicId[];
  },
  fresh: { readonly runs: readonly LoadedRun[]; readonly stores: Stores },
): StoredDataset[] {
  const { engine, objects } = stores;
  return fresh.runs.map(({ id, report, lazy }, index) => {
    const name = nameOfRun(old.name, index);
    const target = old.runs[index] ?? datasets.adopt(unwrap(engine.createDataset({ name })), name);
    unwrap(engine.replaceDatasetFrom(target.id, fresh.stores.engine, id, { keep: old.keep }));
    unwrap(objects.replaceDatasetFrom(target.id, fresh.stores.objects, id));
    target.reports = [report];
    target.lazy?.close();
    target.lazy = lazy?.movedTo(stores, target.id);
    return target;
  });
}
