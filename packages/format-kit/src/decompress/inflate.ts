// gzip and zlib blocks of a known size, by the platform's own decoder.
import { fail, LIMITS, messageOf, ok, type Result } from "@pj/base";

/** Decompresses a block to exactly `statedBytes`. `deflate` has zlib's header. Fails as `decompress` does. */
export async function inflate(
  format: "gzip" | "deflate",
  input: Uint8Array,
  statedBytes: number,
): Promise<Result<Uint8Array>> {
  // Deflate packs at most 1,032 bytes into one.
  if (statedBytes > 1032 * input.length) return fail("corrupt", `the ${format} data is too short for its stated size`);
  if (statedBytes > LIMITS.blockBytes)
    return fail("limit", `a ${format} block is over the limit of 1 GiB when decompressed; write it in smaller blocks`);
  const output = new Uint8Array(statedBytes);
  const stream = new Blob([input as Uint8Array<ArrayBuffer>]).stream().pipeThrough(new DecompressionStream(format));
  const reader = stream.getReader();
  let length = 0;
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      if (length + piece.value.length > statedBytes) await reader.cancel();
      else output.set(piece.value, length);
      length += piece.value.length;
    }
  } catch (thrown) {
    return fail("corrupt", `the ${format} data is damaged: ${messageOf(thrown)}`);
  }
  return length === statedBytes
    ? ok(output)
    : fail("corrupt", `the ${format} data is damaged: it has another length than it says`);
}
