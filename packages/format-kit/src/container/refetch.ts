import { type ByteSource, type PayloadFetcher, unwrap } from "@pj/base";
import { type Codec, decompress } from "../decompress/decompress.js";

/** Where some records lie in a source. It holds none of their bytes. */
export interface Stretch {
  readonly source: ByteSource;
  readonly byteOffset: number;
  readonly byteLength: number;
  /** How they are compressed, if they are. */
  readonly unpack?: ((stored: Uint8Array) => Uint8Array) | undefined;
}

/** Playing a topic fetches one message after another from the same chunk, so each source keeps its last. */
const lastUnpacked = new WeakMap<ByteSource, { readonly stretch: Stretch; readonly bytes: Uint8Array }>();

/** The `unpack` of whole compressed data. */
export function unpacker(codec: Codec, statedBytes: number): (stored: Uint8Array) => Uint8Array {
  return (stored) => unwrap(decompress(codec, stored, statedBytes));
}

/** Made here, and not where a message is read, so that the closure cannot keep a chunk alive. */
export function refetcher(stretch: Stretch, start: number, length: number): PayloadFetcher {
  return () => refetch(stretch, start, length);
}

async function refetch(stretch: Stretch, start: number, length: number): Promise<Uint8Array> {
  const { source, byteOffset, byteLength, unpack } = stretch;
  if (!unpack) return source.read(byteOffset + start, length);
  let last = lastUnpacked.get(source);
  if (last?.stretch !== stretch) {
    last = { stretch, bytes: unpack(await source.read(byteOffset, byteLength)) };
    lastUnpacked.set(source, last);
  }
  return last.bytes.slice(start, start + length);
}
