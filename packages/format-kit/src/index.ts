// `@pj/format-kit`: what any plugin may need. It loads no decompressor.

// Reading a file
export { readAhead } from "./bytes/read-ahead.js";
export { type Piece, type PieceOptions, readPieces } from "./bytes/read-pieces.js";
export { stretchesToRead } from "./container/plan-chunks.js";
export { ByteWindow } from "./records/byte-window.js";
export { readRecords, type RecordFormat, type RecordRange } from "./records/read-records.js";
export { readLines } from "./text/read-lines.js";
export { TextWindow } from "./text/text-window.js";

// Receiving from a connection
export { arrivalTime } from "./live/arrival-time.js";
export { changeChannel, type ChangeEnvelope, type ChangeEvent, changeEventOf } from "./live/change-event.js";
export { type Attempt, keepConnected } from "./live/keep-connected.js";
export { type LineOptions, LineSplitter } from "./live/line-splitter.js";
export { parseStreamUrl, showAddress, type StreamAddress } from "./live/stream-address.js";

// Decoding bytes and text
export { ByteCursor } from "./bytes/byte-cursor.js";
export { type DecimalValue, readDecimal } from "./bytes/decimal.js";
export { Flatbuffer } from "./bytes/flatbuffer.js";
export { BYTES_OF_TYPE, decimalText, type FixedType, hexText, valueAt, widenFloat16 } from "./bytes/values.js";
export { assertValid, badMessage, failureOf, isDamage, tooDeep } from "./errors.js";
export { DecimalScanner } from "./text/decimal-scanner.js";
export { TextCache } from "./text/text-cache.js";
export { Utf8Converter, warnOfBadText } from "./text/to-utf8.js";

// Writing a topic
export { uniqueNames } from "./field-names.js";
export { openTopic, type TopicView } from "./topic-view.js";
export { writeWholeTable } from "./write-table.js";

// Arrays past the array limit, and how a host reads them back
export { warnArrayClamped } from "./arrays/array-clamped.js";
export { type ArrayMetadata, ArrayTopics, type ArrayView, isArrayMetadata } from "./arrays/array-topics.js";
export { ArrayPacker, type ElementPath, elementPathOf, readElement } from "./arrays/packed-array.js";
