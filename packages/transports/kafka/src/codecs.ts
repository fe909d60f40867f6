// Decompresses the record batches that the client library cannot.
import { unwrap } from "@pj/base";
import { ByteCursor } from "@pj/format-kit";
import { decompress } from "@pj/format-kit/decompress";

/** Java's producers cut Snappy data into blocks, after this mark and two version numbers. Others write one bare block. */
const JAVA_MARK = Buffer.from("\x82SNAPPY\0", "latin1");
const JAVA_HEADER_BYTES = 16;

function snappyBlocks(bytes: Buffer): Uint8Array[] {
  if (!bytes.subarray(0, JAVA_MARK.length).equals(JAVA_MARK)) return [bytes];
  const input = new ByteCursor(bytes.subarray(JAVA_HEADER_BYTES), "snappy");
  input.littleEndian = false;
  const blocks: Uint8Array[] = [];
  while (input.left > 0) blocks.push(input.take(input.uint32()));
  return blocks;
}

/** Throws a `PjError` for damaged data. */
export function decompressBatch(codec: "snappy" | "lz4" | "zstd", bytes: Buffer): Buffer {
  const blocks = codec === "snappy" ? snappyBlocks(bytes) : [bytes];
  return Buffer.concat(blocks.map((block) => unwrap(decompress(codec, block))));
}
