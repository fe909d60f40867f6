// What a toolbox can read and write.
import {
  type CatalogObjectTopic,
  type ColorMapView,
  type DatasetId,
  type DatasetWriteView,
  type ObjectSample,
  ok,
  type Result,
  type ToolboxView,
  unwrap,
} from "@pj/base";
import type { SampleView } from "@pj/datastore";
import type { ObjectEntry, ObjectTopicInfo } from "@pj/object-store";
import type { Stores } from "./write/stores.js";

function describeObjects({ id, dataset, name, metadata, entryCount }: ObjectTopicInfo): CatalogObjectTopic {
  return { id, dataset, name, metadata, entryCount };
}

async function readEntry(found: Result<ObjectEntry | undefined>): Promise<Result<ObjectSample | undefined>> {
  if (!found.ok) return found;
  if (!found.value) return ok(undefined);
  const payload = await found.value.read();
  return payload.ok ? ok({ time: found.value.time, payload: payload.value }) : payload;
}

/** The view that a toolbox gets. It hands out copies and ids, and nothing that leads to an engine. */
export function createToolboxView(
  { engine, objects, reader }: Stores,
  colorMaps: ColorMapView,
  writeTo: (dataset: DatasetId) => Result<DatasetWriteView>,
): ToolboxView {
  return {
    colorMaps,
    writeTo,
    createDataset: (name) => engine.createDataset({ name }),
    catalog: () =>
      reader.listDatasets().map((dataset) => ({
        id: dataset.id,
        name: dataset.name,
        topics: unwrap(reader.listTopics(dataset.id)).map(({ id, name }) => ({
          id,
          name,
          fields: unwrap(reader.getMetadata(id)).fields,
        })),
      })),
    readSeries(field, range) {
      const numbers = reader.series(field);
      const series: Result<SampleView<unknown>> =
        numbers.ok || numbers.error.code !== "type-mismatch" ? numbers : reader.stringSeries(field);
      if (!series.ok) return series;
      const span = series.value.spanOf(range);
      return ok({ times: series.value.readTimes(span), values: series.value.readValues(span) });
    },
    listObjectTopics: (dataset) => objects.listTopics(dataset).map(describeObjects),
    findObjectTopic(dataset, name) {
      const topic = objects.findTopic(dataset, name);
      return topic && describeObjects(topic);
    },
    readObject: (topic, index) => readEntry(objects.entryAt(topic, index)),
    readLatestObject: (topic, time) => readEntry(objects.latestAt(topic, time)),
  };
}
