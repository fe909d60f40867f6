// `@pj/format-kit/container`: for a file of encoded messages, perhaps in compressed chunks. It loads the decompressors.
export type { ChunkedFormat, ChunkHeader } from "./chunks-ahead.js";
export { checkMessageSize, MessageFeed } from "./message-feed.js";
export { type IndexedChunk, planChunkSkips } from "./plan-chunks.js";
export { unpackFile } from "./unpack-file.js";
export { unpackStream } from "./unpack-stream.js";
export { ChunkWalker } from "./walk-chunk.js";
