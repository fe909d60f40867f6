// Finds the blank bytes with which a flash chip, or a file that was allocated ahead, ends a log.
import type { ByteSource } from "@pj/base";

const STEP_BYTES = 1 << 16;

/** Where the run of 00 or FF starts with which a file ends. The last message may reach into it. */
export async function findPadding(source: ByteSource): Promise<number> {
  const [blank] = await source.read(Math.max(0, source.size - 1), 1);
  if (blank !== 0 && blank !== 0xff) return source.size;
  for (let end = source.size; end > 0; end -= STEP_BYTES) {
    const start = Math.max(0, end - STEP_BYTES);
    const last = (await source.read(start, end - start)).findLastIndex((byte) => byte !== blank);
    if (last >= 0) return start + last + 1;
  }
  return 0;
}
