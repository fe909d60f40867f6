// Decompresses the records of a batch.
import { gunzipSync } from "node:zlib";
import { LIMITS, messageOf, PjError, unwrap } from "@pj/base";
import { ByteCursor } from "@pj/format-kit";
import { decompress } from "@pj/format-kit/decompress";

/** Java's producers cut Snappy data into blocks, after this mark and two version numbers. Others write one bare block. */
const JAVA_MARK = Buffer.from("\x82SNAPPY\0", "latin1");
const JAVA_HEADER_BYTES = 16;

function unsnappy(bytes: Uint8Array): Uint8Array {
  if (!JAVA_MARK.equals(bytes.subarray(0, JAVA_MARK.length))) return unwrap(decompress("snappy", bytes));
  const input = new ByteCursor(bytes.subarray(JAVA_HEADER_BYTES));
  input.littleEndian = false;
  const blocks: Uint8Array[] = [];
  while (input.left > 0) blocks.push(unwrap(decompress("snappy", input.take(input.uint32()))));
  return Buffer.concat(blocks);
}

function gunzip(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.blockBytes });
  } catch (thrown) {
    throw new PjError("corrupt", `the gzip data is damaged: ${messageOf(thrown)}`);
  }
}

/** By the number that the protocol gives each. */
const CODECS: readonly ((bytes: Uint8Array) => Uint8Array)[] = [
  (bytes) => bytes,
  gunzip,
  unsnappy,
  (bytes) => unwrap(decompress("lz4", bytes)),
  (bytes) => unwrap(decompress("zstd", bytes)),
];

/** Throws a `PjError` for damaged data. */
export function decompressBatch(codec: number, bytes: Uint8Array): Uint8Array {
  if (codec >= CODECS.length) throw new PjError("unsupported", `its codec, ${codec}, is unknown`);
  return CODECS[codec]!(bytes);
}
