export { ByteWindow, viewOf } from "./byte-window.js";
export { checkMessageSize, MessageFeed, resultOf } from "./message-feed.js";
export { type ChunkHeader, walkChunk, walkCutOffChunk } from "./walk-chunk.js";
export { openWindow, type RecordFormat, type WalkRange, walkRecords } from "./walk-records.js";
