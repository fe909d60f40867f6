// Decompresses the blocks of a container file.
import { crc32 } from "@foxglove/crc";
import { LIMITS, PjError, unwrap, viewOf } from "@pj/base";
import { assertValid } from "@pj/format-kit";
import { decompress } from "@pj/format-kit/decompress";
import { Inflate } from "pako";

/** Throws a `PjError` for damaged data. */
export type Codec = (block: Uint8Array) => Uint8Array;

/** A block does not say how large it will be, so the limit is held as it grows. */
function inflateRaw(block: Uint8Array): Uint8Array {
  const inflate = new Inflate({ raw: true });
  const keep = inflate.onData.bind(inflate);
  let byteCount = 0;
  inflate.onData = (chunk) => {
    if ((byteCount += chunk.length) > LIMITS.blockBytes)
      throw new PjError("limit", "a block is over the limit of 1 GiB when decompressed; write it in smaller blocks");
    keep(chunk);
  };
  inflate.push(block, true);
  assertValid(inflate.err === 0 && inflate.ended, "the deflate data is damaged");
  return inflate.result;
}

function unsnappy(block: Uint8Array): Uint8Array {
  assertValid(block.length >= 4, "a block has no checksum");
  const bytes = unwrap(decompress("snappy", block.subarray(0, -4)));
  assertValid(crc32(bytes) === viewOf(block).getUint32(block.length - 4), "a block fails its checksum");
  return bytes;
}

/** By the name in a file's header. */
export const CODECS: ReadonlyMap<string, Codec> = new Map<string, Codec>([
  ["null", (block) => block],
  ["deflate", inflateRaw],
  ["snappy", unsnappy],
  ["zstandard", (block) => unwrap(decompress("zstd", block))],
  ["bzip2", (block) => unwrap(decompress("bz2", block))],
]);
