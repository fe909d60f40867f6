// A runtime's datasets and series, as the plain data that clients get.
import { hull } from "@pj/base";
import type { Catalog, DatasetStatus, SeriesEntry } from "@pj/client";
import type { Dataset, Runtime, SeriesInfo } from "@pj/runtime";
import { camerasOf } from "./cameras.js";
import type { DerivedSeries } from "../derived/derived-series.js";

/** Every name that a page can show or complete. */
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
      imageTopics: camerasOf(dataset),
    })),
    transforms: runtime.transformNames,
  };
}

/** A series as a client lists it. */
export function entryOf({ name, dataset, topic, field, unit }: SeriesInfo): SeriesEntry {
  return { name, dataset: dataset.name, topic, field: field.path, type: field.type, ...(unit && { unit }) };
}

/** The part of a dataset's status that the dataset itself knows. */
export function describeDataset(dataset: Dataset): Omit<DatasetStatus, "isLive" | "canReload"> {
  const { name, displayOffsetNs: offsetNs, storedBytes, warnings, topics, objectTopics } = dataset;
  // A recording may hold nothing but images.
  const range = dataset.usualRange ?? objectTopics.find(({ timeRange }) => timeRange)?.timeRange;
  return { name, range, offsetNs, storedBytes, warnings, rowCounts: topics.map(({ rowCount }) => rowCount) };
}

/** Where some datasets lie in display time, those of nothing but images too. */
export function spanOf(datasets: readonly DatasetStatus[]): DatasetStatus["range"] {
  return hull(datasets.map(({ range, offsetNs }) => range && { min: range.min - offsetNs, max: range.max - offsetNs }));
}
