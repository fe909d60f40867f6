export { warnArrayClamped } from "./array-clamped.js";
export { tableTopicName, uniqueNames } from "./field-names.js";
export { readAhead } from "./read-ahead.js";
export { type Piece, type PieceOptions, readPieces } from "./read-pieces.js";
