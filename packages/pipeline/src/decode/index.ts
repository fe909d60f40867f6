export { ChannelTable } from "./channel-table.js";
export type { ChannelMessage, Decoded, DecodedObject, Note, RowBlock } from "./decoded.js";
export { type DecoderOptions, ParallelDecoder } from "./parallel-decoder.js";
