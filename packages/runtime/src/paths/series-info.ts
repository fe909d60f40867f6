// Lists series under the names that users know them by.
import { type Field, unwrap } from "@pj/base";
import type { DataReader, Series, StringSeries } from "@pj/datastore";
import type { Dataset } from "../dataset.js";

/** One field of one topic of one dataset. */
export interface SeriesInfo {
  /** `topic/field`, with `dataset:` in front if the runtime had several datasets. */
  readonly name: string;
  readonly dataset: Dataset;
  readonly topic: string;
  readonly field: Field;
  /** As its source spells it, such as `m/s`, if that gives one. */
  readonly unit?: string | undefined;
}

/** Every series of some datasets, in order. */
export function listSeries(datasets: readonly Dataset[]): SeriesInfo[] {
  return datasets.flatMap((dataset) => {
    const prefix = datasets.length > 1 ? `${dataset.name}:` : "";
    return dataset.topics.flatMap(({ name: topic, fields }) =>
      fields.map((field) => ({ name: `${prefix}${topic}/${field.path}`, dataset, topic, field, unit: field.unit })),
    );
  });
}

/** A snapshot of a field of any type. */
export function viewOf(reader: DataReader, field: Field): Series | StringSeries {
  return field.type === "string" ? unwrap(reader.stringSeries(field)) : unwrap(reader.series(field));
}
