// `@pj/format-kit/can`: turns CAN frames into topics, for the reader of any format that holds them.
export { MOST_FRAME_BYTES } from "./dbc/message.js";
export { type Bus, FrameWriter } from "./frames/frame-writer.js";
