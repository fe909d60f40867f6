// Turns many small reads of a source into a few large ones.
import type { ByteSource } from "@pj/base";

/**
 * Wraps a source for a reader that makes many small reads, mostly forward: a read fetches at least `aheadBytes`, and
 * those that follow are served from them. No read goes past the end, so a wild length allocates nothing.
 */
export function readAhead(source: ByteSource, aheadBytes: number = 1 << 20): ByteSource {
  let held: Uint8Array = new Uint8Array();
  let heldOffset = 0;
  return {
    name: source.name,
    size: source.size,
    async read(byteOffset, byteLength) {
      const left = source.size - byteOffset;
      const length = Math.min(byteLength, left);
      if (length <= 0) return new Uint8Array();
      const start = byteOffset - heldOffset;
      if (start >= 0 && start + length <= held.length) return held.subarray(start, start + length);
      if (length > aheadBytes) return source.read(byteOffset, length);
      held = await source.read(byteOffset, Math.min(aheadBytes, left));
      heldOffset = byteOffset;
      return held.subarray(0, length);
    },
  };
}
