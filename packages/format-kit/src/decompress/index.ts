export { type Codec, decompress, decompressCutOff } from "./decompress.js";
