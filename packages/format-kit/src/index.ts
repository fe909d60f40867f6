export { warnArrayClamped } from "./array-clamped.js";
export { tableTopicName, uniqueNames } from "./field-names.js";
export { type RowTimes, TableClock } from "./time/table-clock.js";
export type { TimeCandidate } from "./time/time-column.js";
export { timeOfNumber, type TimeScale } from "./time/time-number.js";
export { appendTimedRows } from "./time/timed-rows.js";
export { readAhead } from "./read-ahead.js";
export { type Piece, type PieceOptions, readPieces } from "./read-pieces.js";
