// Reads a message again from its file, so that a large payload need not stay in memory.
import type { ByteSource, PayloadFetcher } from "@pj/base";

/** Where some records lie in a source. It holds none of their bytes. */
export interface StoredRange {
  readonly source: ByteSource;
  readonly byteOffset: number;
  readonly byteLength: number;
  /** How they are compressed, if they are. */
  readonly unpack?: ((packed: Uint8Array) => Uint8Array) | undefined;
}

/** Playing a topic fetches one message after another from the same chunk, so each source keeps its last. */
const lastUnpacked = new WeakMap<ByteSource, { readonly stored: StoredRange; readonly bytes: Uint8Array }>();

/** Made here, and not where a message is read, so that the closure cannot keep a chunk alive. */
export function refetcher(stored: StoredRange, start: number, length: number): PayloadFetcher {
  return () => refetch(stored, start, length);
}

async function refetch(stored: StoredRange, start: number, length: number): Promise<Uint8Array> {
  const { source, byteOffset, byteLength, unpack } = stored;
  if (!unpack) return source.read(byteOffset + start, length);
  let last = lastUnpacked.get(source);
  if (last?.stored !== stored) {
    last = { stored, bytes: unpack(await source.read(byteOffset, byteLength)) };
    lastUnpacked.set(source, last);
  }
  return last.bytes.slice(start, start + length);
}
