// `@pj/format-kit/decompress`: one call for zstd, LZ4, bzip2 and Snappy, and one for gzip and zlib.
export { type Codec, decompress } from "./decompress.js";
export { decompressTask } from "./decompress-task.js";
export { inflate } from "./inflate.js";
