// Opens a file that is compressed as a whole.
import { type ByteSource, fail, LIMITS, ok, type ReportView, type Result } from "@pj/base";
import { viewOf } from "../bytes/values.js";
import { decompress, decompressCutOff } from "../decompress/decompress.js";

const ZSTD_MAGIC = 0xfd2fb528;
const PIECE_BYTES = 16 << 20;

/**
 * The file itself or, if it is compressed as a whole as `ros2 bag record --compression-mode file` does it, its contents.
 * Those are one block with no index, so they are held in memory.
 */
export async function unpackFile(source: ByteSource, report: ReportView): Promise<Result<ByteSource>> {
  const start = source.size < 4 ? undefined : await source.read(0, 4);
  if (!start || viewOf(start).getUint32(0, true) !== ZSTD_MAGIC) return ok(source);
  const plainName = /^(.+)\.zstd$/i.exec(source.name)?.[1] ?? `unpacked-${source.name}`;
  const remedy = `unpack it with \`zstd -dc ${source.name} > ${plainName}\``;
  const tooLarge = fail("limit", `it is compressed as a whole, and holds more than the limit of 1 GiB; ${remedy}`);
  if (source.size > LIMITS.blockBytes) return tooLarge;
  const packed = new Uint8Array(source.size);
  for (let at = 0; at < source.size; at += PIECE_BYTES)
    packed.set(await source.read(at, Math.min(PIECE_BYTES, source.size - at)), at);

  const whole = decompress("zstd", packed);
  if (!whole.ok && whole.error.code === "limit") return tooLarge;
  const bytes = whole.ok ? whole.value : decompressCutOff("zstd", packed, LIMITS.blockBytes);
  if (!whole.ok) {
    if (bytes.length === 0) return fail("corrupt", `${whole.error.message}; to get what comes before, ${remedy}`);
    report.warn("truncated", `the compressed file is cut off at byte ${source.size}`);
  }
  return ok({
    name: source.name,
    size: bytes.length,
    async read(byteOffset, byteLength) {
      // The host cancels a load, and keeps it in step with its workers, through the reads of the file.
      await source.read(0, 0);
      return bytes.slice(byteOffset, byteOffset + byteLength);
    },
  });
}
