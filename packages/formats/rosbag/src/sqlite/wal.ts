// Finds the committed pages in a write-ahead log, by section 4 of SQLite's "Database File Format". Numbers are big-endian.
//
//   header, 32 bytes: magic, version, page size, checkpoint count, salt (8 bytes), checksum (8 bytes)
//   each frame:       page number, pages in the database if it commits (else 0), salt (8), checksum (8), then the page
import { type ByteSource, type SourceView, viewOf } from "@pj/base";

const HEADER_BYTES = 32;
export const FRAME_HEADER_BYTES = 24;
export const FRAME_SALT_AT = 8;
/** Its lowest bit is set if checksums read words as big-endian. */
const MAGIC = 0x377f0682;
const VERSION = 3_007_000;
const FRAMES_PER_READ = 256;

/** The database as the last whole transaction of a log left it. */
export interface CommittedLog {
  readonly pageBytes: number;
  readonly pageCount: number;
  readonly salt: bigint;
  /** The offset of the newest frame of each page. */
  readonly frames: ReadonlyMap<number, number>;
}

/** It runs on from the header through every frame, so a frame is sound only if all before it are. */
class Checksum {
  readonly #isLittleEndian: boolean;
  #first = 0;
  #second = 0;

  constructor(isLittleEndian: boolean) {
    this.#isLittleEndian = isLittleEndian;
  }

  add(view: DataView, start: number, end: number): this {
    let [first, second] = [this.#first, this.#second];
    for (let at = start; at < end; at += 8) {
      first = (first + view.getInt32(at, this.#isLittleEndian) + second) | 0;
      second = (second + view.getInt32(at + 4, this.#isLittleEndian) + first) | 0;
    }
    [this.#first, this.#second] = [first, second];
    return this;
  }

  isAt(view: DataView, at: number): boolean {
    return this.#first === view.getInt32(at) && this.#second === view.getInt32(at + 4);
  }
}

async function readHeader(
  log: ByteSource,
): Promise<{ pageBytes: number; salt: bigint; checksum: Checksum } | undefined> {
  const header = viewOf(await log.read(0, HEADER_BYTES));
  const [magic, version, pageBytes] = [header.getUint32(0), header.getUint32(4), header.getUint32(8)];
  const checksum = new Checksum(magic === MAGIC).add(header, 0, 24);
  const isPageSize = pageBytes >= 512 && pageBytes <= 65_536 && (pageBytes & (pageBytes - 1)) === 0;
  const isSound = (magic & ~1) === MAGIC && version === VERSION && isPageSize && checksum.isAt(header, 24);
  return isSound ? { pageBytes, salt: header.getBigUint64(16), checksum } : undefined;
}

/** Gives `undefined` if the log commits nothing. It warns of frames that were written and cannot be used. */
export async function readCommitted(
  log: ByteSource,
  view: Pick<SourceView, "warn" | "signal">,
): Promise<CommittedLog | undefined> {
  if (log.size <= HEADER_BYTES) return undefined;
  const header = await readHeader(log);
  if (!header) {
    view.warn("corrupt", `the header of ${log.name} is damaged; the messages in it are left out`);
    return undefined;
  }
  const { pageBytes, salt, checksum } = header;
  const frameBytes = FRAME_HEADER_BYTES + pageBytes;
  const frames = new Map<number, number>();
  const uncommitted = new Map<number, number>();
  let [pageCount, committedEnd] = [0, HEADER_BYTES];
  let damageAt: number | undefined;
  let loss: "truncated" | "corrupt" | undefined;

  for (let start = HEADER_BYTES; start < log.size; start += FRAMES_PER_READ * frameBytes) {
    view.signal.throwIfAborted();
    const piece = viewOf(await log.read(start, Math.min(FRAMES_PER_READ * frameBytes, log.size - start)));
    for (let at = 0; at + FRAME_HEADER_BYTES <= piece.byteLength; at += frameBytes) {
      const [page, pagesAfter] = [piece.getUint32(at), piece.getUint32(at + 4)];
      // A log is used again from its start with a new salt. Frames with an old one are in the database already.
      const isCurrent = piece.getBigUint64(at + FRAME_SALT_AT) === salt;
      const isSound =
        damageAt === undefined &&
        isCurrent &&
        page !== 0 &&
        at + frameBytes <= piece.byteLength &&
        checksum
          .add(piece, at, at + 8)
          .add(piece, at + FRAME_HEADER_BYTES, at + frameBytes)
          .isAt(piece, at + 16);
      if (!isSound) {
        damageAt ??= start + at;
        if (isCurrent) loss = pagesAfter !== 0 && start + at > damageAt ? "corrupt" : (loss ?? "truncated");
        continue;
      }
      uncommitted.set(page, start + at);
      if (pagesAfter === 0) continue;
      for (const [each, byteOffset] of uncommitted) frames.set(each, byteOffset);
      uncommitted.clear();
      [pageCount, committedEnd] = [pagesAfter, start + at + frameBytes];
    }
  }

  if (loss === "corrupt")
    view.warn(loss, `${log.name} is damaged at byte ${damageAt}; what it holds from there on is left out`);
  else if (loss || uncommitted.size > 0)
    view.warn(
      "truncated",
      `${log.name} ends in an unfinished transaction, from byte ${committedEnd}; all before it was read`,
    );
  return pageCount > 0 ? { pageBytes, pageCount, salt, frames } : undefined;
}
