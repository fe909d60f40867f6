// Unpacks a stream of bytes that is compressed as a whole, by gzip or zstd.
import { PjError } from "@pj/base";
import { GzipDecoder } from "../decompress/gzip.js";
import type { StreamDecoder } from "../decompress/stream-decoder.js";
import { ZstdDecoder } from "../decompress/zstd.js";

/** The decoder for bytes that start so, if they are compressed. It needs four of them. */
export function decoderOf(start: Uint8Array): (new () => StreamDecoder) | undefined {
  const magic = String.fromCharCode(...start.subarray(0, 4));
  if (magic.startsWith("\x1f\x8b\x08")) return GzipDecoder;
  // pzstd starts with a frame that is to be skipped.
  return magic === "\x28\xb5\x2f\xfd" || magic === "\x50\x2a\x4d\x18" ? ZstdDecoder : undefined;
}

/** The same pieces or, if the first starts as gzip or zstd does, their contents. Damage throws, after all that came before it. */
export async function* unpackStream(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array, void> {
  let decoder: StreamDecoder | null | undefined;
  for await (const piece of pieces) {
    if (decoder === undefined) {
      const Decoder = decoderOf(piece);
      decoder = Decoder ? new Decoder() : null;
    }
    yield* decoder ? decoder.push(piece) : [piece];
  }
  if (decoder?.isInFrame) throw new PjError("truncated", "the compressed data is cut off");
}
