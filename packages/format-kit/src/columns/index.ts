// `@pj/format-kit/columns`: turns records of a fixed layout into columns, many at a time.
export { type BitField, readBitField, typeOfBitField } from "./bit-field.js";
export { textColumn, validityWhere } from "./nulls.js";
export type { RecordBatch } from "./pick-values.js";
export { RecordSorter, type TopicRecords, type WriteRecords } from "./record-sorter.js";
export { stretchOf } from "./skipped-rows.js";
export type { ColumnPlace, RecordColumns } from "./transposer.js";
export { scaled, toDoubles } from "./widen.js";
export { textBeforeNul } from "../bytes/values.js";
