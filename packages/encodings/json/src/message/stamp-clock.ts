import {
  isTimestamp,
  ok,
  type ParserOptions,
  type RawMessage,
  type ReportView,
  type Result,
  type Timestamp,
} from "@pj/base";
import { ResetWatch, STAMP_MEMBERS, stampPaths, STAMPS_TO_JUDGE, TimeReader } from "@pj/format-kit/internal/time";
import type { FlatRows } from "../rows/flat-rows.js";
import type { Key } from "../rows/key-tree.js";
import { readTime } from "../rows/read-time.js";

/** Gives each row of a channel its time: in a file the log time, live the row's own stamp, or what `--time-field` picks. */
export class StampClock {
  /** The places that held the last row's time, and so are not fields. */
  readonly timeKeys: (Key | undefined)[] = [undefined, undefined];
  readonly #paths: readonly string[];
  readonly #reader: TimeReader;
  readonly #report: ReportView;
  readonly #options: ParserOptions;
  readonly #lack: string;
  readonly #resets: ResetWatch;
  #lastStamp: Timestamp | undefined;
  #stampCount = 0;

  private constructor(
    topic: string,
    paths: readonly string[],
    reader: TimeReader,
    report: ReportView,
    options: ParserOptions,
  ) {
    this.#paths = paths;
    this.#reader = reader;
    this.#report = report;
    this.#options = options;
    this.#resets = new ResetWatch(report);
    this.#lack = `messages of "${topic}" have no time in "${options.timeField ?? "timestamp"}"`;
  }

  /** Fails if `--time-format` or `--time-zone` is wrong. */
  static create(topic: string, report: ReportView, options: ParserOptions): Result<StampClock> {
    const field = options.timeField ?? "timestamp";
    const reader = TimeReader.create(field, options);
    return reader.ok ? ok(new StampClock(topic, stampPaths(field), reader.value, report, options)) : reader;
  }

  /** `text` is what the rows were decoded from. */
  timeOf(rows: FlatRows, row: number, text: Uint8Array, message: RawMessage): Timestamp {
    const { live, timeField } = this.#options;
    if (!live && timeField === undefined) return message.time;
    this.timeKeys[0] = this.timeKeys[1] = undefined;
    const stamp = timeField === "publish" ? message.publishTime : this.#readStamp(rows, row, text);
    if (!live) {
      this.timeKeys.fill(undefined);
      if (!stamp) this.#report.warn("bad-time", `${this.#lack}, or 0, so their log time was used`);
      return stamp || message.time;
    }
    if (stamp !== undefined) {
      this.#resets.observe(stamp, message.time);
      return (this.#lastStamp = stamp);
    }
    if (this.#lastStamp !== undefined) this.#report.warn("bad-time", `${this.#lack}, so they took the last stamp`);
    else if (timeField !== undefined || this.timeKeys[0]) {
      this.#report.warn(
        "bad-time",
        `${this.#lack}, so they took their time of arrival; check --time-field and --time-format`,
      );
    }
    return this.#lastStamp ?? message.time;
  }

  #readStamp(rows: FlatRows, row: number, text: Uint8Array): Timestamp | undefined {
    for (const path of this.#paths) {
      const key = rows.tree.find(path);
      if (!key) continue;
      const index = rows.indexOf(row, key);
      if (index >= 0) return this.#readValue(rows, index, text);
      const stamp = this.#readStruct(rows, row, key);
      if (stamp !== undefined) return stamp;
    }
    return undefined;
  }

  #readValue(rows: FlatRows, index: number, text: Uint8Array): Timestamp | undefined {
    const reader = this.#reader;
    const value = rows.values[index]!;
    this.timeKeys[0] = rows.keys[index];
    reader.expect(Number(value));
    let stamp = readTime(reader, rows, index, text);
    if (++this.#stampCount === STAMPS_TO_JUDGE) reader.warnOfUnit(this.#report);
    if (typeof value !== "string") return stamp;
    if (reader.misreadDates) {
      reader.rewind();
      stamp = readTime(reader, rows, index, text);
    }
    return reader.check().ok ? stamp : undefined;
  }

  #readStruct(rows: FlatRows, row: number, struct: Key): Timestamp | undefined {
    for (const names of STAMP_MEMBERS) {
      const keys = names.map((name) => struct.members?.get(name));
      const [seconds, nanoseconds] = keys.map((key) => rows.values[rows.indexOf(row, key)]);
      if (!Number.isInteger(seconds) || !Number.isInteger(nanoseconds)) continue;
      const stamp = BigInt(seconds!) * 1_000_000_000n + BigInt(nanoseconds!);
      this.timeKeys.splice(0, 2, ...keys);
      return isTimestamp(stamp) ? stamp : undefined;
    }
    return undefined;
  }
}
