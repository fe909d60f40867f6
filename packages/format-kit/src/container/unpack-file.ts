// Opens a file that is compressed as a whole, by gzip or zstd.
import { type ByteSource, fail, LIMITS, ok, PjError, type Result, type SourceView } from "@pj/base";
import type { StreamDecoder } from "../decompress/stream-decoder.js";
import { decoderOf } from "./unpack-stream.js";
import { UnpackedChunks } from "./unpacked-chunks.js";

/** What is found by decoding a file once. */
interface Contents {
  readonly chunks: UnpackedChunks;
  /** Why decoding ended early. */
  readonly damage: PjError | undefined;
}

const PIECE_BYTES = 1 << 20;
const MOST_KEPT_BYTES = 64 << 20;
/** Past `LIMITS.blockBytes`, no recording packs this well, and a few megabytes could take hours to unpack. */
const MOST_RATIO = 1000;

/** A lazy recording is read again for each topic, and need not be measured again. */
const known = new WeakMap<ByteSource, Contents>();

async function* unpack(
  source: ByteSource,
  decoder: StreamDecoder,
  moved?: (bytes: number) => void,
): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < source.size; at += PIECE_BYTES) {
    const piece = await source.read(at, Math.min(PIECE_BYTES, source.size - at));
    moved?.(at + piece.length);
    yield* decoder.push(piece);
  }
  if (decoder.isInFrame) throw new PjError("truncated", `the compressed file is cut off at byte ${source.size}`);
}

async function measure(
  source: ByteSource,
  Decoder: new () => StreamDecoder,
  view: Pick<SourceView, "signal" | "progress">,
  mostKeptBytes: number,
): Promise<Result<Contents>> {
  const chunks = new UnpackedChunks(() => unpack(source, new Decoder()), mostKeptBytes);
  let packedBytes = 0;
  try {
    for await (const chunk of unpack(source, new Decoder(), (bytes) =>
      view.progress((packedBytes = bytes), source.size),
    )) {
      view.signal.throwIfAborted();
      chunks.add(chunk);
      if (chunks.size <= Math.max(LIMITS.blockBytes, MOST_RATIO * packedBytes)) continue;
      return fail(
        "limit",
        `it unpacks to over 1 GiB and ${MOST_RATIO} times its size; if that is right, unpack it first`,
      );
    }
    return ok({ chunks, damage: undefined });
  } catch (thrown) {
    if (!(thrown instanceof PjError)) throw thrown;
    if (thrown.code !== "corrupt" && thrown.code !== "truncated") return fail(thrown.code, thrown.message);
    const where = `the compressed file is damaged before byte ${packedBytes} (${thrown.message})`;
    const damage =
      thrown.code === "truncated" ? thrown : new PjError("corrupt", `${where}, so its values may be wrong`);
    return chunks.size > 0
      ? ok({ chunks, damage })
      : fail(thrown.code, thrown.code === "corrupt" ? where : thrown.message);
  }
}

/**
 * The file itself or, if it is compressed as a whole, its contents, up to any damage. It is decoded once to find its size.
 * Contents past `mostKeptBytes` are decoded again as they are read, from the start if a read goes far back.
 */
export async function unpackFile(
  source: ByteSource,
  view: Pick<SourceView, "signal" | "progress" | "warn">,
  mostKeptBytes: number = MOST_KEPT_BYTES,
): Promise<Result<ByteSource>> {
  const Decoder = decoderOf(await source.read(0, Math.min(source.size, 4)));
  if (!Decoder) return ok(source);
  const measured = known.has(source) ? ok(known.get(source)!) : await measure(source, Decoder, view, mostKeptBytes);
  if (!measured.ok) return measured;
  known.set(source, measured.value);
  const { chunks, damage } = measured.value;
  if (damage) view.warn(damage.code, damage.message);
  return ok({
    name: source.name,
    size: chunks.size,
    openSidecar: source.openSidecar,
    checkUnchanged: source.checkUnchanged,
    read: (byteOffset, byteLength) => chunks.read(byteOffset, byteLength),
  });
}
