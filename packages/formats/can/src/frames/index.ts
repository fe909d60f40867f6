// `@pj/can/frames`: turns CAN frames into topics, for the reader of any format that holds them.
export { type Bus, FrameWriter } from "./frame-writer.js";
