// The contract of a toolbox, which reads what is stored and may add to it.
import type { Field, FieldHandle } from "../field.js";
import type { DatasetId, ObjectTopicId, TopicId } from "../ids.js";
import type { ObjectMetadata, ObjectSample } from "../objects.js";
import type { ValueArray } from "../primitive.js";
import type { Result } from "../result.js";
import type { Range, Timestamp } from "../time.js";
import type { DatasetWriteView } from "./write-views.js";

/** A topic as a toolbox sees it. */
export interface CatalogTopic {
  readonly id: TopicId;
  readonly name: string;
  readonly fields: readonly Field[];
}

/** A dataset as a toolbox sees it. */
export interface CatalogDataset {
  readonly id: DatasetId;
  readonly name: string;
  readonly topics: readonly CatalogTopic[];
}

/** The samples of one field in time order, without its nulls. The arrays belong to the caller. */
export interface SeriesArrays {
  readonly times: BigInt64Array;
  readonly values: ValueArray;
}

/** A topic of objects as a toolbox sees it. */
export interface CatalogObjectTopic {
  readonly id: ObjectTopicId;
  readonly dataset: DatasetId;
  readonly name: string;
  readonly metadata: ObjectMetadata;
  readonly entryCount: number;
}

/** Reads timestamped payloads. A read gives `undefined` where there is no such entry. */
export interface ObjectReadView {
  /** By default, those of every dataset. */
  listObjectTopics(dataset?: DatasetId): CatalogObjectTopic[];
  /** By its exact name. */
  findObjectTopic(dataset: DatasetId, name: string): CatalogObjectTopic | undefined;
  /** By its place in time order. */
  readObject(topic: ObjectTopicId, index: number): Promise<Result<ObjectSample | undefined>>;
  /** The last object at or before a time. */
  readLatestObject(topic: ObjectTopicId, time: Timestamp): Promise<Result<ObjectSample | undefined>>;
}

/** Turns a number into a CSS colour. */
export type ColorMap = (value: number) => string;

/** The host's named colour maps, of which one is active. */
export interface ColorMapView {
  /** Adds a map, or replaces the one with this name. The first map becomes the active one. */
  registerMap(name: string, map: ColorMap): Result;
  /** If it was the active one, the first that is left takes its place. Fails for an unknown name. */
  unregisterMap(name: string): Result;
  /** Picks the map that `evaluate` uses. Fails for an unknown name. */
  setActive(name: string): Result;
  /** The colour that the active map gives a value. */
  evaluate(value: number): Result<string>;
}

/** What a toolbox works through. Its writes become visible when the host commits them. */
export interface ToolboxView extends ObjectReadView {
  readonly colorMaps: ColorMapView;
  /** A copy of every dataset with its topics and fields, as they are now. */
  catalog(): CatalogDataset[];
  /** A copy of the samples in a range; by default, of all. */
  readSeries(field: FieldHandle, range?: Range<Timestamp>): Result<SeriesArrays>;
  /** Adds an empty dataset, which `writeTo` can fill. */
  createDataset(name: string): Result<DatasetId>;
  /** The view that writes to a dataset. */
  writeTo(dataset: DatasetId): Result<DatasetWriteView>;
}
