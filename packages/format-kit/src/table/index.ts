export { exportNames, notesOf, pathOfColumn } from "./export-names.js";
export { copyPicked, joinValues, sliceValues } from "./gather.js";
export { TableLoader, targetOfView, type TopicTarget } from "./loader.js";
export type { LeafColumn, NamedColumn, NestedColumn } from "./nested-column.js";
