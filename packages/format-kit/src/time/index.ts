// `@pj/format-kit/time`: finds the field that holds time, and reads it, by the rules that every format follows.

// Choosing the field: in a table, in a stream, or by its name
export { STAMP_MEMBERS, stampPaths } from "./stamp-fields.js";
export { StampFinder } from "./stamp-finder.js";
export { chooseTimeColumns, ROWS_TO_CHOOSE, type TimeCandidate } from "./time-column.js";
export { isTimeName, unitOfName } from "./time-names.js";

// Reading it
export { rowNumberTimes } from "./table-clock.js";
export type { TimeScale } from "./time-number.js";
export { TimeReader } from "./time-reader.js";
