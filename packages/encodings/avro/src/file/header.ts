// The header of a container file: the magic, a map of metadata, and the marker that stands between all blocks.
import { type ByteSource, LIMITS, PjError } from "@pj/base";
import { ByteCursor } from "@pj/format-kit";
import { readCount, readInt, readText } from "../decode/wire.js";
import { MAGIC } from "./magic.js";

/** The length of the marker. */
export const SYNC_BYTES = 16;

/** What a file says of itself. */
export interface Header {
  readonly metadata: ReadonlyMap<string, Uint8Array>;
  readonly sync: Uint8Array;
  /** Where the first marker lies. */
  readonly syncOffset: number;
}

function parseHeader(input: ByteCursor): Header {
  if (input.text(MAGIC.length) !== MAGIC)
    throw new PjError("unknown-format", "it is no Avro container file, which starts with Obj");
  const metadata = new Map<string, Uint8Array>();
  for (let count; (count = readCount(input)) > 0;)
    while (count-- > 0) metadata.set(readText(input), new Uint8Array(input.take(readInt(input))));
  return { metadata, syncOffset: input.offset, sync: new Uint8Array(input.take(SYNC_BYTES)) };
}

/** The header gives no length, so more is read until it is whole. Throws a `PjError`. */
export async function readHeader(source: ByteSource): Promise<Header> {
  for (let length = 2 ** 16; ; length *= 16) {
    try {
      return parseHeader(new ByteCursor(await source.read(0, Math.min(length, source.size))));
    } catch (thrown) {
      const isCut = thrown instanceof PjError && thrown.code === "truncated";
      if (!isCut || length >= Math.min(source.size, LIMITS.fileMessageBytes)) throw thrown;
    }
  }
}
