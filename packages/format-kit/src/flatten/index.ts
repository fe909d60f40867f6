// `@pj/format-kit/flatten`: stores nested data as fields, and finds its time, names and long arrays on the way.

// One message at a time, by its schema
export type { StampHints } from "./message/found-time.js";
export { type MessageDecoder, RowParser } from "./message/parser.js";
export type { PathNode } from "./message/path-node.js";
export type { MessageRow } from "./message/row.js";

// Many rows at a time, as columns
export {
  type ExportNames,
  exportNames,
  metadataOfField,
  notesOf,
  pathOfColumn,
  unitOfField,
} from "./table/export-names.js";
export { copyPicked, gather, joinValues, sliceValues } from "./table/gather.js";
export { TableLoader, type TableTarget } from "./table/loader.js";
export type { LeafColumn, ListColumn, NamedColumn, NestedColumn } from "./table/nested-column.js";
