export { warnArrayClamped } from "./array-clamped.js";
export { tableTopicName, uniqueNames } from "./field-names.js";
export { readAhead } from "./read-ahead.js";
export { type Piece, type PieceOptions, readPieces } from "./read-pieces.js";
/** @internal Its home is `@pj/format-kit/internal/time`. The build leaves it out of the published types. */
export { DateReader } from "./time/date-reader.js";
