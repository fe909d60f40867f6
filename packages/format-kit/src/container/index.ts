export { ByteWindow } from "./byte-window.js";
export { checkMessageSize, MessageFeed } from "./message-feed.js";
export { unpackFile } from "./unpack-file.js";
export { type ChunkHeader, walkChunk, walkCutOffChunk } from "./walk-chunk.js";
export { openWindow, type RecordFormat, type WalkRange, walkRecords } from "./walk-records.js";
