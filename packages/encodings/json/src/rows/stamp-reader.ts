// Reads the time of a row from its fields, alike in a file and in a stream.

import { isTimestamp, type LoadOptions, ok, type ReportView, type Result, type Timestamp } from "@pj/base";
import { DecimalScanner } from "@pj/format-kit";
import { isTimeName, STAMP_MEMBERS, TimeReader } from "@pj/format-kit/time";
import type { FlatRows } from "./flat-rows.js";
import type { Key, KeyTree } from "./key-tree.js";

/** At the top of a row, this key is the time whatever else there is. */
export const USUAL_KEY = "timestamp";

const POINT = 46;
const scanner = new DecimalScanner();
const scanned = new BigInt64Array(1);
const scannedWords = new Int32Array(scanned.buffer);

/** Where a row's time lies: at the first of `paths` that it has, with the time of day at `clockPath` if that is apart. */
export interface StampPlace {
  readonly paths: readonly string[];
  readonly clockPath?: string | undefined;
}

/** Whether a key holds seconds and nanoseconds, as in `{"sec": 1, "nanosec": 2}`. */
export function isStampStruct(key: Key | undefined): boolean {
  return STAMP_MEMBERS.some((names) => names.every((name) => key?.members?.has(name)));
}

/** The path of such a struct at the top of the rows so far, if one has a name for time. */
export function findStampStruct({ root }: KeyTree): string | undefined {
  return [...(root.members?.values() ?? [])].find((key) => isStampStruct(key) && isTimeName(key.path))?.path;
}

/** Reads a stamp that is a number, date text, a date and a time of day, or a struct. */
export class StampReader {
  /** The places that held the last row's time, and so are not fields. */
  readonly timeKeys: (Key | undefined)[] = [undefined, undefined];
  readonly cells: TimeReader;
  readonly #place: StampPlace;
  #usualKey: Key | undefined;

  private constructor(place: StampPlace, cells: TimeReader) {
    this.#place = place;
    this.cells = cells;
  }

  /** Fails if `timeFormat` or `timeZone` is wrong. */
  static create(place: StampPlace, options: LoadOptions): Result<StampReader> {
    const cells = TimeReader.create(place.paths.at(-1) ?? "", options);
    return cells.ok ? ok(new StampReader(place, cells.value)) : cells;
  }

  /** `text` is what the rows were decoded from. Messages, which cannot be read again, pass `once` for its warnings. */
  read(rows: FlatRows, row: number, text: Uint8Array, once?: Pick<ReportView, "warn">): Timestamp | undefined {
    // Nearly every row has its stamp where the last one had.
    const known = this.#usualKey ? rows.indexOf(row, this.#usualKey) : -1;
    if (known >= 0 && this.timeKeys[0] === this.#usualKey)
      return once ? this.#readOnce(rows, row, known, text, once) : this.#read(rows, row, known, text);
    this.timeKeys[0] = this.timeKeys[1] = undefined;
    for (const path of this.#place.paths) {
      const key = rows.tree.find(path);
      if (!key) continue;
      const index = rows.indexOf(row, key);
      if (index >= 0 && path === this.#place.paths[0]) this.#usualKey = key;
      if (index >= 0) return once ? this.#readOnce(rows, row, index, text, once) : this.#read(rows, row, index, text);
      const stamp = this.#readStruct(rows, row, key);
      if (stamp !== undefined) return stamp;
    }
    return this.cells.read("");
  }

  #readOnce(
    rows: FlatRows,
    row: number,
    index: number,
    text: Uint8Array,
    report: Pick<ReportView, "warn">,
  ): Timestamp | undefined {
    const { cells } = this;
    const value = rows.values[index]!;
    cells.expect(Number(value), report);
    let stamp = this.#read(rows, row, index, text);
    if (typeof value !== "string") return stamp;
    if (cells.misreadDates) {
      cells.rewind();
      stamp = this.#read(rows, row, index, text);
    }
    return cells.check().ok ? stamp : undefined;
  }

  /** A JSON number is read from its digits, not from its double. */
  #read(rows: FlatRows, row: number, index: number, text: Uint8Array): Timestamp | undefined {
    const { cells } = this;
    const { clockPath } = this.#place;
    const value = rows.values[index]!;
    const start = rows.textStarts[index]!;
    this.timeKeys[0] = rows.keys[index];
    if (clockPath !== undefined) {
      const clock = rows.values[rows.indexOf(row, (this.timeKeys[1] = rows.tree.find(clockPath)))] ?? "?";
      return cells.read(`${String(value).trim()} ${String(clock).trim()}`);
    }
    if (start < 0)
      return cells.read(typeof value === "number" || typeof value === "bigint" ? value : String(value).trim());
    const end = scanner.scan(text, start, POINT);
    if (cells.readScanned(scanner, scannedWords, 0)) return scanned[0];
    return cells.read(new TextDecoder().decode(text.subarray(start, end)));
  }

  #readStruct(rows: FlatRows, row: number, struct: Key): Timestamp | undefined {
    for (const names of STAMP_MEMBERS) {
      const keys = names.map((name) => struct.members?.get(name));
      const [seconds, nanoseconds] = keys.map((key) => rows.values[rows.indexOf(row, key)]);
      if (!Number.isInteger(seconds) || !Number.isInteger(nanoseconds)) continue;
      const stamp = BigInt(seconds!) * 1_000_000_000n + BigInt(nanoseconds!);
      [this.timeKeys[0], this.timeKeys[1]] = keys;
      return isTimestamp(stamp) ? stamp : undefined;
    }
    return undefined;
  }
}
