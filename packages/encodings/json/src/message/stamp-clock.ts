// Gives each row of a channel its time: in a file the log time, live the row's own stamp, or what `timeField` picks.

import {
  ok,
  type ParserOptions,
  type RawMessage,
  type ReportView,
  type Result,
  type Timestamp,
  unwrap,
} from "@pj/base";
import { StampFinder, stampPaths } from "@pj/format-kit/time";
import type { FlatRows } from "../rows/flat-rows.js";
import type { Key } from "../rows/key-tree.js";
import { findStampStruct, type StampPlace, StampReader, USUAL_KEY } from "../rows/stamp-reader.js";

const NO_KEYS: readonly Key[] = [];

/** The clock of one channel. Live, it is shown the first messages ahead, and chooses their time field from those. */
export class StampClock {
  /** The places that held the last row's time, and so are not fields. */
  timeKeys: readonly (Key | undefined)[] = NO_KEYS;
  /** As `settle` last found: rows with the keys of that one take their message's time. */
  isTimeless = false;
  readonly #topic: string;
  readonly #report: Pick<ReportView, "warn">;
  readonly #options: ParserOptions;
  /** The field that the user has named. */
  readonly #field: string | undefined;
  readonly #finder: StampFinder;
  /** Whether the finder has seen a message since it was last asked to choose. */
  #hasNewMessages = false;
  #hasPreviewed = false;
  #structPath: string | undefined;
  #path: string | undefined;
  #reader: StampReader | undefined;
  #lastStamp: Timestamp | undefined;

  private constructor(topic: string, report: Pick<ReportView, "warn">, options: ParserOptions) {
    this.#topic = topic;
    this.#report = report;
    this.#options = options;
    this.#field = options.timeField ?? (options.live ? options.timeColumn : undefined);
    this.#finder = new StampFinder(options, this.#field !== undefined);
  }

  /** Fails if `timeFormat` or `timeZone` is wrong. */
  static create(topic: string, report: Pick<ReportView, "warn">, options: ParserOptions): Result<StampClock> {
    const checked = StampReader.create({ paths: [] }, options);
    return checked.ok ? ok(new StampClock(topic, report, options)) : checked;
  }

  /** As `MessageParser.preview`, for a message that has been decoded into `rows`. */
  preview(rows: FlatRows, { time }: RawMessage): number | undefined {
    if (this.#reader) return undefined;
    const named = this.#field === undefined ? undefined : stampPaths(this.#field);
    const hasUsualKey = rows.tree.find(USUAL_KEY) !== undefined;
    for (let i = 0; i < rows.size; i++) {
      const { path } = rows.keys[i]!;
      if (named ? named.includes(path) : !hasUsualKey || path === USUAL_KEY)
        this.#finder.add(path, rows.values[i]!, time);
    }
    this.#structPath ??= findStampStruct(rows.tree);
    this.#hasPreviewed = this.#hasNewMessages = true;
    return this.#finder.endMessage();
  }

  /** As `preview`, for a message with the keys of the one that `settle` followed. */
  previewSameKeys(): number | undefined {
    return this.#reader ? undefined : this.#finder.endMessage();
  }

  /** The places that the time of rows like the last one is read from, or nothing while their values might change that. */
  settle(): readonly (Key | undefined)[] | undefined {
    const mayFindMore = this.#options.live && (this.#finder.hasCandidates || this.#structPath !== undefined);
    this.isTimeless = !this.#reader && this.#field === undefined && !mayFindMore;
    if (this.isTimeless) return NO_KEYS;
    return this.#reader?.timeKeys[0] && this.#reader.timeKeys;
  }

  /** `text` is what the rows were decoded from. */
  timeOf(rows: FlatRows, row: number, text: Uint8Array, message: RawMessage): Timestamp {
    const { live } = this.#options;
    const field = this.#field;
    if (!live && field === undefined) return message.time;
    const reader = this.#reader ?? this.#choose(rows, message);
    const stamp = field === "publish" ? message.publishTime : reader?.read(rows, row, text, this.#report);
    if (!live) {
      if (!stamp) this.#warn(", or 0, so their log time was used");
      return stamp || message.time;
    }
    if (stamp !== undefined) return (this.#lastStamp = stamp);
    if (this.#lastStamp !== undefined) this.#warn(", so they took the last stamp");
    else if (field !== undefined || this.timeKeys[0])
      this.#warn(", so they took their time of arrival; check `timeField` and `timeFormat`");
    return this.#lastStamp ?? message.time;
  }

  #choose(rows: FlatRows, message: RawMessage): StampReader | undefined {
    // A host need not preview.
    if (!this.#hasPreviewed && this.#options.live) this.preview(rows, message);
    const place = this.#findPlace(rows);
    if (!place) return undefined;
    const paced = place.paths.map((path) => this.#finder.unitOf(path)).find(Boolean);
    this.#path = place.paths[0];
    this.#reader = unwrap(StampReader.create(place, { ...this.#options, timeUnit: this.#options.timeUnit ?? paced }));
    if (this.#options.live) this.timeKeys = this.#reader.timeKeys;
    return this.#reader;
  }

  #findPlace(rows: FlatRows): StampPlace | undefined {
    if (this.#field !== undefined) return { paths: stampPaths(this.#field) };
    if (this.#finder.has(USUAL_KEY) || rows.tree.find(USUAL_KEY)) return { paths: [USUAL_KEY] };
    if (!this.#hasNewMessages) return undefined;
    this.#hasNewMessages = false;
    const [path = this.#structPath, clockPath] = this.#finder.choose(this.#report);
    return path === undefined ? undefined : { paths: [path], clockPath };
  }

  #warn(outcome: string): void {
    const field = this.#field ?? this.#path;
    this.#report.warn("bad-time", `messages of "${this.#topic}" have no time in "${field}"${outcome}`);
  }
}
