// `@pj/format-kit/decompress`: one call for zstd, LZ4, bzip2 and Snappy.
export { type Codec, decompress } from "./decompress.js";
