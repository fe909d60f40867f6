export { type Codec, decompress } from "./decompress.js";
