// The rules that every host keeps, so that a plugin cannot tell them apart.
export { CheckedTopic } from "./checked-topic.js";
export { checkSlice, isSameChannel, parseMessage, parserOptionsFor, sliceOf } from "./message-rules.js";
export { badTime, checkColumn, checkField, checkRecord, lengthMismatch } from "./record-rules.js";
export { type RecordEntry, repeatedField, resolveRecord } from "./record-rules.js";
export { PreviewGate } from "./preview-gate.js";
