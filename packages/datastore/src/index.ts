// `@pj/datastore`: the engine, its writers and its readers.
export type { DatasetInfo, DatasetOptions, TimeDomain, TimeDomainOptions, TopicOptions } from "./catalog/catalog.js";
export type { TopicInfo } from "./catalog/topic.js";
export { DataEngine } from "./engine.js";
export type { Decimation } from "./query/decimated-points.js";
export type { DataReader, TopicChanges, TopicMetadata } from "./query/reader.js";
export type { RowCursor } from "./query/row-cursor.js";
export type { RowRun } from "./query/row-run.js";
export type { Row } from "./query/row.js";
export type { BorrowedSample } from "./query/sample-scanner.js";
export type { IndexSpan, SampleView } from "./query/sample-view.js";
export type { Bounds, SampleCursor, Series, Statistics } from "./query/series.js";
export type { StringSeries } from "./query/string-series.js";
export type { Schema, TypeRegistry } from "./schema/type-registry.js";
export type { MergeReport, MergeSource, TypeConflict } from "./transfer/merge-datasets.js";
export type { ReplaceOptions } from "./transfer/replace-dataset.js";
export type { WriteBatch } from "./write/write-batch.js";
export type { DataWriter } from "./write/writer.js";
