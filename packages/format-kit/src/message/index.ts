export { type MessageDecoder, RowParser } from "./parser.js";
export { type Place, tooDeep } from "./place.js";
export type { MessageRow } from "./row.js";
