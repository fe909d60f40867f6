// Finds the time field of a stream in an encoding that has no usual place for it, by the rule that JSON follows.
import {
  type ParserOptions,
  type RawMessage,
  type ReportView,
  type Timestamp,
  type TimeUnit,
  unwrap,
  type Value,
} from "@pj/base";
import { stampPaths } from "../../time/stamp-fields.js";
import { StampFinder } from "../../time/stamp-finder.js";
import { TimeReader } from "../../time/time-reader.js";
import type { PathNode } from "./path-node.js";
import type { MessageRow } from "./row.js";
import type { MessageClock } from "./time.js";

/** What a decoder knows of the values that may be a message's time. */
export interface StampHints {
  /** The unit of a node whose type is an instant. */
  unitOf?(node: PathNode): TimeUnit | undefined;
  /** The digits of a number in the last message, from which a time can be read exactly. */
  digitsOf?(node: PathNode): string | undefined;
}

const MS_PER_UNIT = { s: 1e3, ms: 1, us: 1e-3, ns: 1e-6 };

/** With all its digits, so that stamps within one millisecond do not pass for a date that stands still. */
function dateOf(value: Value, unit: TimeUnit): string | undefined {
  const date = new Date(Number(value) * MS_PER_UNIT[unit]).toJSON() as string | null;
  const finerDigits = { s: 0, ms: 0, us: 3, ns: 6 }[unit];
  const finer =
    finerDigits > 0 && typeof value === "bigint" && value > 0n
      ? `${value}`.padStart(finerDigits, "0").slice(-finerDigits)
      : "";
  return date?.replace("Z", `${finer}Z`);
}

/** The clock of one channel. It is shown the first messages ahead, and chooses their time field from those. */
export class FoundClock implements MessageClock {
  readonly #topic: string;
  readonly #report: ReportView;
  readonly #options: ParserOptions;
  readonly #row: MessageRow;
  readonly #hints: StampHints;
  /** The paths that the user's name for the field may stand for. */
  readonly #named: readonly string[] | undefined;
  readonly #finder: StampFinder;
  #hasPreviewed = false;
  #hasNewMessages = false;
  /** One, or a date and a time of day. */
  #paths: readonly string[] = [];
  #reader: TimeReader | undefined;
  #lastStamp: Timestamp | undefined;

  constructor(topic: string, report: ReportView, options: ParserOptions, row: MessageRow, hints: StampHints) {
    const field = options.timeField ?? options.timeColumn;
    this.#topic = topic;
    this.#report = report;
    this.#options = options;
    this.#row = row;
    this.#hints = hints;
    this.#named = field === undefined ? undefined : stampPaths(field);
    this.#finder = new StampFinder(options, field !== undefined);
  }

  readonly preview = ({ time }: RawMessage): number | undefined => {
    if (this.#paths.length > 0) return undefined;
    for (const node of this.#row.nodes.slice(0, this.#row.size)) {
      const value = this.#row.get(node);
      if (value === null || this.#named?.includes(node.path) === false) continue;
      // An instant is judged as the date that it is, which needs no unit and no name.
      const unit = this.#hints.unitOf?.(node);
      const date = unit && dateOf(value, unit);
      this.#finder.add(node.path, date ?? value, time);
    }
    this.#hasPreviewed = this.#hasNewMessages = true;
    return this.#finder.endMessage();
  };

  stampPaths(message: RawMessage): readonly string[] {
    if (this.#paths.length > 0) return this.#paths;
    // A host need not preview.
    if (!this.#hasPreviewed) this.preview(message);
    const named = this.#named?.find((path) => this.#nodeAt(path));
    const found = !this.#named && this.#hasNewMessages ? this.#finder.choose(this.#report) : [];
    this.#hasNewMessages = false;
    if (named !== undefined || found.length > 0) this.#paths = named === undefined ? found : [named];
    return this.#paths;
  }

  timeOf(message: RawMessage): Timestamp {
    const stamp = this.#read();
    if (stamp !== undefined) return (this.#lastStamp = stamp);
    const field = this.#paths[0] ?? this.#named?.[0];
    const taken = this.#lastStamp === undefined ? "their time of arrival; check `timeField`" : "the last stamp";
    if (field !== undefined)
      this.#report.warn("bad-time", `messages of "${this.#topic}" have no time in "${field}", so they took ${taken}`);
    return this.#lastStamp ?? message.time;
  }

  #read(): Timestamp | undefined {
    const [path, clockPath] = this.#paths;
    const node = this.#nodeAt(path);
    const value = this.#row.get(node);
    if (!node || value === null || typeof value === "boolean") return undefined;
    const reader = (this.#reader ??= this.#createReader(node));
    if (clockPath !== undefined) return reader.read(`${value} ${this.#row.get(this.#nodeAt(clockPath)) as Value}`);
    reader.expect(Number(value), this.#report);
    return reader.read(this.#hints.digitsOf?.(node) ?? value);
  }

  #createReader(node: PathNode): TimeReader {
    const timeUnit = this.#options.timeUnit ?? this.#finder.unitOf(node.path);
    return unwrap(TimeReader.create(node.path, { ...this.#options, timeUnit }, this.#hints.unitOf?.(node)));
  }

  #nodeAt(path: string | undefined): PathNode | undefined {
    if (path === undefined) return undefined;
    return this.#row.nodes.find((node) => node.path === path && node.visit === this.#row.visit);
  }
}
