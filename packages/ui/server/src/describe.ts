import { isImageMetadata } from "@pj/base";
import { BUILT_INS } from "@pj/derived";
import type { Dataset, Runtime } from "@pj/runtime";
import type { DerivedSeries } from "./derived-series.js";
import type { Catalog, DatasetStatus } from "./protocol/status.js";

/** Every name that the page can show or complete. */
export function catalogOf(runtime: Runtime, derived: DerivedSeries): Catalog {
  return {
    datasets: runtime.datasets.map((dataset) => ({
      name: dataset.name,
      topics: dataset.topics.map(({ name, fields }) => ({
        name,
        isDerived: derived.defines(dataset, name),
        fields: fields.map(({ path }) => path),
        types: fields.map(({ type }) => type),
      })),
      imageTopics: dataset.objectTopics.filter(({ metadata }) => isImageMetadata(metadata)).map(({ name }) => name),
    })),
    transforms: [...BUILT_INS, ...runtime.plugins.transforms()].map(({ name }) => name),
  };
}

/** Text that changes when live data has added to the catalog, and is far cheaper to make. */
export function catalogStamp({ datasets }: Runtime): string {
  return datasets
    .map(
      ({ id, topics, objectTopics }) =>
        `${id}/${objectTopics.length}/${topics.map((topic) => `${topic.id}:${topic.fields.length}`).join()}`,
    )
    .join(" ");
}

/** The part of a dataset's status that the dataset itself knows. */
export function describeDataset(dataset: Dataset): Omit<DatasetStatus, "isLive" | "canReload"> {
  const { name, displayOffsetNs: offsetNs, storedBytes, warnings, topics, objectTopics } = dataset;
  // A recording may hold nothing but images.
  const range = dataset.usualRange ?? objectTopics.find(({ timeRange }) => timeRange)?.timeRange;
  return { name, range, offsetNs, storedBytes, warnings, rowCounts: topics.map(({ rowCount }) => rowCount) };
}

/** Where some datasets lie in display time. */
export function spanOf(datasets: readonly DatasetStatus[]): DatasetStatus["range"] {
  const ranges = datasets.flatMap(({ range, offsetNs }) =>
    range ? [{ min: range.min - offsetNs, max: range.max - offsetNs }] : [],
  );
  if (ranges.length === 0) return undefined;
  return ranges.reduce((a, b) => ({ min: a.min < b.min ? a.min : b.min, max: a.max > b.max ? a.max : b.max }));
}
