// Merges datasets.
import { unwrap, WarningLog } from "@pj/base";
import type { StoredDataset } from "../dataset.js";
import { isTableOf, joinParts } from "./join-parts.js";
import type { Stores } from "../stores.js";

/** Folds datasets into `target` in both stores, so that every row keeps its display time. */
export function mergeInto(stores: Stores, target: StoredDataset, others: readonly StoredDataset[]): void {
  const { engine, objects } = stores;
  const recordings = [target, ...others].map(({ name }) => name);
  const sources = others.map(({ id, displayOffsetNs }) => ({
    dataset: id,
    shiftNs: target.displayOffsetNs - displayOffsetNs,
  }));
  const warnings = new WarningLog();
  for (const { topic, path, targetType, sourceType, movedTo } of unwrap(engine.mergeDatasets(target.id, sources))
    .conflicts) {
    warnings.add(
      "type-changed",
      `${topic}/${path} is ${targetType} in one recording and ${sourceType} in another, where it is now "${movedTo}"`,
    );
  }
  for (const { name, movedTo } of unwrap(objects.mergeDatasets(target.id, sources)).conflicts) {
    warnings.add(
      "type-changed",
      `the objects of ${name} differ in kind between the recordings; some are now in "${movedTo}"`,
    );
  }
  joinParts(
    stores,
    target.topics.filter(({ name }) => recordings.some((recording) => isTableOf(recording, name))),
  );
  unwrap(engine.sealDataset(target.id));
  // The topics are no longer those of one file, so none can be read again.
  for (const dataset of [target, ...others]) {
    dataset.reports[0]!.warnings.addAll(dataset.lazy?.warnings ?? []);
    dataset.lazy?.close();
    dataset.lazy = undefined;
  }
  const moved = others.flatMap(({ reports }, i) =>
    reports.map((report) => ({ ...report, mergeShiftNs: (report.mergeShiftNs ?? 0n) + sources[i]!.shiftNs })),
  );
  target.reports.push(...moved, { warnings, metadata: new Map() });
}
