import { unwrap, WarningLog } from "@pj/base";
import type { StoredDataset } from "../dataset.js";
import { joinParts } from "./join-parts.js";
import type { Stores } from "../stores.js";

/** Folds datasets into `target` in both stores, so that every row keeps its display time. */
export function mergeInto(stores: Stores, target: StoredDataset, others: readonly StoredDataset[]): void {
  const { engine, objects } = stores;
  const tableNames = new Set([target, ...others].map(({ name }) => name.replace(/^.*\/|\.[^./]*$/g, "")));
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
    target.topics.filter(({ name }) => tableNames.has(name)),
  );
  unwrap(engine.sealDataset(target.id));
  target.reports.push(...others.flatMap(({ reports }) => reports), { warnings, metadata: new Map() });
}
