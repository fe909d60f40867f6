export { seriesToArrow, tableToArrow } from "./export/to-arrow.js";
export {
  appendArrowStream,
  type ColumnWriter,
  importIpcStream,
  type ImportSummary,
  type ImportTarget,
  topicTarget,
} from "./import.js";
export { manifest, readFile, writeTable } from "./plugin.js";
export { type IpcSchema, schemaFromIpc } from "./schema.js";
