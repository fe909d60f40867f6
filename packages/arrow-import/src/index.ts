// `@pj/arrow-import`: Arrow data in memory, into a topic and out of one.
export { seriesToArrow, tableToArrow } from "./export/to-arrow.js";
export { appendArrowStream, importIpcStream, type ImportSummary } from "./import.js";
export { type IpcSchema, schemaFromIpc } from "./schema.js";
export { type ColumnView, type ColumnWriter, type ImportTarget, topicTarget } from "./target.js";
