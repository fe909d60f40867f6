// Decoding in batches, on this thread or on workers, for the runtime.
export { ChannelTable } from "./channel-table.js";
export type { ChannelMessage, Decoded, DecodedObject, Note, RowBlock } from "./decoded.js";
export { type DecoderOptions, ParallelDecoder } from "./parallel-decoder.js";
