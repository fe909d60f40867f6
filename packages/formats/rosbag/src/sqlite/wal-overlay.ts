// A database and its write-ahead log as one file, which is what a checkpoint would make of them. Neither is changed.
import { type ByteSource, PjError, type SourceView, viewOf } from "@pj/base";
import { type CommittedLog, FRAME_HEADER_BYTES, FRAME_SALT_AT, readCommitted } from "./wal.js";

/** The header's "read version", which is 1 in a database that keeps no log. */
const READ_VERSION_AT = 19;
/** Frames no further apart than this are fetched in one read. */
const MOST_GAP_BYTES = 64 << 10;

/** Sorts frames by their offsets, into runs that lie close together. */
function runsOf(frames: { page: number; at: number }[], frameBytes: number): (typeof frames)[] {
  const runs: (typeof frames)[] = [];
  for (const frame of frames.sort((a, b) => a.at - b.at)) {
    const run = runs.at(-1);
    if (run && frame.at - run.at(-1)!.at <= frameBytes + MOST_GAP_BYTES) run.push(frame);
    else runs.push([frame]);
  }
  return runs;
}

function overlay(main: ByteSource, log: ByteSource, { pageBytes, pageCount, salt, frames }: CommittedLog): ByteSource {
  // The stated count is believed only as far as the two files can fill it.
  const size = Math.min(pageCount, Math.ceil(main.size / pageBytes) + frames.size) * pageBytes;
  const frameBytes = FRAME_HEADER_BYTES + pageBytes;
  return {
    name: main.name,
    size,
    async read(byteOffset, byteLength) {
      const end = Math.min(size, byteOffset + byteLength);
      const [first, last] = [Math.floor(byteOffset / pageBytes) + 1, Math.ceil(end / pageBytes)];
      const start = (first - 1) * pageBytes;
      const pages = new Uint8Array(Math.max(0, last * pageBytes - start));
      // Also when it gives nothing: the host cancels a load through the reads of the file.
      const stored = Math.min(start, main.size);
      pages.set(await main.read(stored, Math.min(pages.length, main.size - stored)));
      const wanted = Array.from({ length: last - first + 1 }, (_, i) => first + i).filter((page) => frames.has(page));
      for (const run of runsOf(
        wanted.map((page) => ({ page, at: frames.get(page)! })),
        frameBytes,
      )) {
        const runStart = run[0]!.at;
        const bytes = await log.read(runStart, run.at(-1)!.at + frameBytes - runStart);
        for (const { page, at } of run) {
          const frame = bytes.subarray(at - runStart, at - runStart + frameBytes);
          // A recorder that still runs starts the log anew after each checkpoint.
          if (viewOf(frame).getBigUint64(FRAME_SALT_AT) !== salt)
            throw new PjError("read-failed", `${log.name} has changed since it was opened; load it again`);
          pages.set(frame.subarray(FRAME_HEADER_BYTES), (page - first) * pageBytes);
        }
      }
      return pages.subarray(byteOffset - start, end - start);
    },
  };
}

/** The database with all that is committed in the `-wal` file beside it, which is what a crashed recorder leaves. */
export async function withWriteAheadLog(main: ByteSource, view: SourceView): Promise<ByteSource> {
  if (main.size > READ_VERSION_AT && (await main.read(READ_VERSION_AT, 1))[0] === 1) return main;
  const log = await main.openSidecar?.("-wal");
  const committed = log && (await readCommitted(log, view));
  // A bag only grows. A larger file has had a checkpoint of more than this log still holds, whose pages would hide rows.
  if (!committed || main.size > committed.pageCount * committed.pageBytes) return main;
  return overlay(main, log, committed);
}
