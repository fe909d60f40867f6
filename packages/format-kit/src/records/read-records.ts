// Reads a file of records that each tell their own length, and finds its way back to them after damage.
import { type ByteSource, OK, type Result, type SourceView } from "@pj/base";
import { failureOf } from "../errors.js";
import { ByteWindow } from "./byte-window.js";
import type { ByteRange } from "./forward-reader.js";

/**
 * How to tell the records of a format. Each call finds `headerBytes` from `at` in its window, as far as the file has
 * them. Only `endOf` and `take` are needed; the other calls save more of a damaged file.
 */
export interface RecordFormat {
  /** The most bytes that it takes to know a record and its length. */
  readonly headerBytes: number;
  /**
   * Where the record at `at` ends, or `undefined` if none starts there. If the file ends inside the header, give
   * `Infinity`, or just read on: the `RangeError` means the same.
   */
  endOf(window: ByteWindow, at: number): number | undefined;
  /** Reads a record. It is in the window unless it is over 4 MiB. `false` says that it is damaged after all. */
  take(window: ByteWindow, at: number, end: number): boolean | void | Promise<boolean>;
  /** Steps at once over records from `at` on that `take` would accept and ignore, and gives where it has stopped. */
  passOver?(window: ByteWindow, at: number): number;
  /** Whether a checksum, or a length that is given twice, proves a record. If not, a header must follow it. */
  isVerified?(window: ByteWindow, at: number): boolean;
  /** Whether a header is so unlike other bytes that reading may resume at it after damage. Default: any is. */
  canResumeAt?(window: ByteWindow, at: number): boolean;
  /** Whether bytes that are no header look like a damaged one, so that the record before them did end there. */
  resemblesHeader?(window: ByteWindow, at: number): boolean;
  /** Reads what is left of the record in which the file ends. */
  takeCutOff?(file: ByteWindow, at: number): Promise<void>;
}

/** Which records of a file to read. */
export interface RecordRange {
  /** Default: 0. */
  readonly start?: number;
  /** Default: the end of the file. */
  readonly end?: number;
  /** Ranges to step over unread: the end of each, by its start. */
  readonly skips?: ReadonlyMap<number, number> | undefined;
}

/** A record up to this size is loaded together with the header after it. */
const SMALL_RECORD_BYTES = 4 << 20;
/** For reads outside the ranges that are expected, as after damage. */
const AHEAD_BYTES = 4 << 10;

/** What is left between the skips, each with the header that follows it. */
function rangesToRead({ start = 0, end, skips }: RecordRange, size: number, headerBytes: number): ByteRange[] {
  const last = end ?? size;
  const ranges: ByteRange[] = [];
  let at = start;
  for (const [skipStart, skipEnd] of [...(skips ?? [])].sort(([a], [b]) => a - b).concat([[last, last]])) {
    if (skipStart > at && at < last) ranges.push({ start: at, end: Math.min(size, skipStart + headerBytes) });
    at = Math.max(at, skipEnd);
  }
  return ranges;
}

/**
 * Reads a file of records one after another, in pieces, and reports progress. Damage is skipped and counted as `corrupt`,
 * and a last record that is cut off as `truncated`. A `PjError` that the format throws ends the reading as a failure.
 */
export async function readRecords(
  source: ByteSource,
  view: SourceView,
  format: RecordFormat,
  range: RecordRange = {},
): Promise<Result> {
  const file = ByteWindow.onFile(source, AHEAD_BYTES, rangesToRead(range, source.size, format.headerBytes));
  try {
    const cutAt = await walkRecords(file, format, view, range);
    if (cutAt !== undefined) {
      await format.takeCutOff?.(file, cutAt);
      view.warn("truncated", `the file ends inside the record at byte ${cutAt}; all before that was read`);
    }
    view.progress(source.size, source.size);
    return OK;
  } catch (thrown) {
    return failureOf(thrown);
  }
}

/**
 * Walks the records of a file or a chunk. A record is believed if it is verified or a header follows it, as damage that
 * starts inside a record nearly always takes the next header too. After damage, each later byte is tried as a start.
 * Gives the offset of the record in which the bytes end, if they end inside one.
 */
export async function walkRecords(
  window: ByteWindow,
  format: RecordFormat,
  view: SourceView,
  { start = 0, end = window.size, skips }: RecordRange = {},
): Promise<number | undefined> {
  const { headerBytes } = format;
  let damage: { readonly at: number; readonly isCutRecord: boolean } | undefined;
  for (let at = start; at < end;) {
    const skipEnd = damage ? at : (skips?.get(at) ?? format.passOver?.(window, at) ?? at);
    if (skipEnd !== at) {
      at = skipEnd;
      continue;
    }
    if (!window.has(at, at + headerBytes)) await advance(window, view, at, at + headerBytes);
    const next = damage && format.canResumeAt?.(window, at) === false ? undefined : endOf(format, window, at);
    let isSound = next !== undefined && next !== Infinity && format.isVerified?.(window, at) === true;
    if (next !== undefined && next > window.size) {
      if (isSound) {
        if (damage) warnSkipped(window, view, damage.at, at);
        return at;
      }
    } else if (next !== undefined) {
      let ahead = window;
      if (!window.has(at, next + headerBytes)) {
        if (next - at <= SMALL_RECORD_BYTES) await advance(window, view, at, next + headerBytes);
        else await (ahead = ByteWindow.onFile(window.stored.source, 0)).load(next, next + headerBytes);
      }
      isSound ||= next === window.size || endOf(format, ahead, next) !== undefined;
      isSound ||= !damage && format.resemblesHeader?.(ahead, next) === true;
      const taken = isSound && format.take(window, at, next);
      if (typeof taken === "object" ? await taken : taken !== false) {
        if (damage) warnSkipped(window, view, damage.at, at);
        damage = undefined;
        at = next;
        continue;
      }
    }
    damage ??= { at, isCutRecord: next !== undefined && next > window.size && end === window.size };
    at++;
  }
  if (damage && !damage.isCutRecord) warnSkipped(window, view, damage.at, end);
  return damage?.isCutRecord ? damage.at : undefined;
}

function endOf(format: RecordFormat, window: ByteWindow, at: number): number | undefined {
  try {
    return format.endOf(window, at);
  } catch (thrown) {
    if (thrown instanceof RangeError && at + format.headerBytes > window.size) return Infinity;
    throw thrown;
  }
}

function advance(window: ByteWindow, view: SourceView, start: number, end: number): Promise<void> {
  view.progress(start, window.size);
  return window.load(start, end);
}

function warnSkipped({ chunkOffset }: ByteWindow, view: SourceView, start: number, end: number): void {
  const where =
    chunkOffset === undefined ? `the file is damaged at byte ${start}` : `the chunk at byte ${chunkOffset} is damaged`;
  view.warn("corrupt", `${where}; ${end - start} bytes were skipped`);
}
