import type { ByteSource, SourceView } from "@pj/base";
import { ByteWindow } from "./byte-window.js";

/** A format of records that each give their own length. Every call finds `headerBytes` from `at` in its window. */
export interface RecordFormat {
  readonly headerBytes: number;
  /** Where the record at `at` ends: `undefined` if no header stands there, and `Infinity` if the header is cut off. */
  endOf(window: ByteWindow, at: number): number | undefined;
  /** Whether a header is so unlike other bytes that reading may resume at it after damage. */
  isLandmark(window: ByteWindow, at: number): boolean;
  /** Whether a header gives its length twice over, and so needs no record after it to be believed. */
  isSelfEvident(window: ByteWindow, at: number): boolean;
  /** Whether bytes that are no header look like a damaged one, so that the record before them did end there. */
  resemblesHeader(window: ByteWindow, at: number): boolean;
  /** Reads a record, which may not be loaded yet. `false` says that it is damaged, and perhaps its length too. */
  take(window: ByteWindow, at: number, end: number): boolean | Promise<boolean>;
}

/** Which records of a file to walk. */
export interface WalkRange {
  readonly start: number;
  readonly end: number;
  /** Stretches to step over unread: the end of each, by its start. */
  readonly skips?: ReadonlyMap<number, number> | undefined;
}

/** A record up to this size is loaded together with the header after it. */
const SMALL_RECORD_BYTES = 4 << 20;

/** A window for walking a file. It reads far ahead, unless that would fetch what is to be skipped. */
export function openWindow(source: ByteSource, { skips }: WalkRange): ByteWindow {
  return ByteWindow.onFile(source, skips?.size ? 4 << 10 : 1 << 20);
}

/**
 * Reads one record after another. A record is believed if a header follows it; after damage, reading resumes at the next
 * landmark, with `corrupt`. Gives the offset of the record in which the bytes end, if they end inside one.
 */
export async function walkRecords(
  window: ByteWindow,
  format: RecordFormat,
  view: SourceView,
  { start, end, skips }: WalkRange = { start: 0, end: window.size },
): Promise<number | undefined> {
  const { headerBytes } = format;
  let damage: { readonly at: number; readonly isCutRecord: boolean } | undefined;
  for (let at = start; at < end;) {
    const skipEnd = damage ? undefined : skips?.get(at);
    if (skipEnd !== undefined) {
      at = skipEnd;
      continue;
    }
    if (!window.has(at, at + headerBytes)) await advance(window, view, at, at + headerBytes);
    const next = damage && !format.isLandmark(window, at) ? undefined : format.endOf(window, at);
    let isSound = next !== undefined && format.isSelfEvident(window, at);
    if (next !== undefined && next > window.size) {
      if (isSound) {
        if (damage) warnSkipped(window, view, damage.at, at);
        return at;
      }
    } else if (next !== undefined) {
      let ahead = window;
      if (!window.has(at, next + headerBytes)) {
        if (next - at <= SMALL_RECORD_BYTES) await advance(window, view, at, next + headerBytes);
        else await (ahead = ByteWindow.onFile(window.stretch.source, 0)).load(next, next + headerBytes);
      }
      isSound ||= next === window.size || format.endOf(ahead, next) !== undefined;
      isSound ||= !damage && format.resemblesHeader(ahead, next);
      const taken = isSound && format.take(window, at, next);
      if (taken === true || (taken !== false && (await taken))) {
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

function advance(window: ByteWindow, view: SourceView, start: number, end: number): Promise<void> {
  view.progress(start, window.size);
  return window.load(start, end);
}

function warnSkipped({ chunkOffset }: ByteWindow, view: SourceView, start: number, end: number): void {
  const where =
    chunkOffset === undefined ? `the file is damaged at byte ${start}` : `the chunk at byte ${chunkOffset} is damaged`;
  view.warn("corrupt", `${where}; ${end - start} bytes were skipped`);
}
