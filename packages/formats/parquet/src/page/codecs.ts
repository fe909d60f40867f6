// The compressions that a page may have.
import { LIMITS, messageOf, PjError, unwrap } from "@pj/base";
import { ByteCursor } from "@pj/format-kit";
import { decompress, inflate } from "@pj/format-kit/decompress";
import { joinValues } from "@pj/format-kit/flatten";
import type { CompressionCodec } from "hyparquet";

/** Decompresses a page to exactly the length that its header gives, in a buffer of its own. */
export async function decompressPage(
  codec: CompressionCodec,
  input: Uint8Array,
  byteLength: number,
): Promise<Uint8Array> {
  if (codec === "UNCOMPRESSED") return new Uint8Array(input);
  if (byteLength === 0) return new Uint8Array();
  if (byteLength > LIMITS.blockBytes) {
    throw new PjError("limit", "a page is over the limit of 1 GiB when decompressed; write it with smaller pages");
  }
  if (codec === "SNAPPY") return unwrap(decompress("snappy", input, byteLength));
  if (codec === "ZSTD") return unwrap(decompress("zstd", input, byteLength));
  if (codec === "LZ4_RAW") return unwrap(decompress("lz4-block", input, byteLength));
  if (codec === "LZ4") return hadoopLz4(input, byteLength) ?? unwrap(decompress("lz4-block", input, byteLength));
  if (codec === "GZIP") return unwrap(await inflate("gzip", input, byteLength));
  if (codec !== "BROTLI") {
    throw new PjError("unsupported", `its codec is ${codec ?? "of a later version"}; write it with zstd or Snappy`);
  }
  // Its dictionary is large and few files use it, so Brotli loads on demand.
  const { decompressBrotli } = await import("hyparquet-compressors");
  try {
    return decompressBrotli(input, byteLength);
  } catch (thrown) {
    throw new PjError("corrupt", `the ${codec} data is damaged: ${messageOf(thrown)}`);
  }
}

/** Hadoop puts two lengths before each block. Other writers have given the same codec's name to a bare block. */
function hadoopLz4(input: Uint8Array, byteLength: number): Uint8Array | undefined {
  const reader = new ByteCursor(input);
  reader.littleEndian = false;
  const blocks: Uint8Array[] = [];
  let bytesLeft = byteLength;
  while (reader.left >= 8) {
    const [full, stored] = [reader.uint32(), reader.uint32()];
    const block = full <= bytesLeft && stored <= reader.left && decompress("lz4-block", reader.take(stored), full);
    if (!block || !block.ok) return undefined;
    blocks.push(block.value);
    bytesLeft -= full;
  }
  return bytesLeft === 0 ? (joinValues("uint8", blocks) as Uint8Array) : undefined;
}
