export { type MessageDecoder, RowParser } from "./parser.js";
export type { Place } from "./place.js";
export type { MessageRow } from "./row.js";
