export { CheckedTopic } from "./checked-topic.js";
export { checkSlice, isSameChannel, parseMessage, sliceOf } from "./message-rules.js";
export { badTime, checkColumn, checkField, checkRecord, lengthMismatch } from "./record-rules.js";
export { type RecordEntry, repeatedField, resolveRecord } from "./record-rules.js";
