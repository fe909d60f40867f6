// The topic of one subscription: its time, its fields, and its rows in the present piece.
import { type Field, type SourceView, type TopicId, unwrap } from "@pj/base";
import { ArrayTopics, uniqueNames, valueAt } from "@pj/format-kit";
import type { Format, Member } from "./formats.js";
import { packArray } from "./pack-array.js";
import { type ColumnPlan, type LongArray, planColumns } from "./plan-columns.js";
import { NO_ROW, type RowLists } from "./row-lists.js";
import { SkippedRows } from "./skipped-rows.js";
import type { Transposer } from "./transposer.js";

interface Binding {
  readonly topic: TopicId;
  readonly columns: readonly ColumnPlan[];
  readonly fields: readonly Field[];
  readonly clamped: readonly LongArray[];
}

/** One instance of a logged message. It notes where its messages lie in the present piece, and writes them in bulk. */
export class LoggedTopic {
  readonly name: string;
  readonly format: Format;
  readonly isWanted: boolean;
  readonly #view: SourceView;
  readonly #arrayLimit: number;
  readonly #arrays: ArrayTopics;
  readonly #time: Member | undefined;
  readonly #timeOffset: number;
  readonly #timeBytes: number;
  /** There if the host needs none of its rows yet. A log has no index, so any other topic is written whole. */
  readonly #skipped: SkippedRows | undefined;
  #lastTicks = 0;
  #head = NO_ROW;
  #tail = NO_ROW;
  #binding: Binding | undefined;

  constructor(name: string, format: Format, view: SourceView, arrayLimit: number) {
    this.name = name;
    this.format = format;
    this.isWanted = view.wantsTopic(name);
    const { deferral } = view;
    this.#skipped = this.isWanted && deferral && !deferral.neededOf(name) ? new SkippedRows(deferral, name) : undefined;
    this.#view = view;
    this.#arrayLimit = arrayLimit;
    this.#arrays = new ArrayTopics(view, name, arrayLimit);
    this.#time = format.members.find(isTime);
    this.#timeOffset = this.#time?.byteOffset ?? 0;
    this.#timeBytes = this.#time?.elementBytes ?? 0;
  }

  /** The time of the message at `start`. One that has no timestamp takes `latestUs`. */
  timeUsAt(piece: DataView, start: number, latestUs: number): number {
    const at = start + this.#timeOffset;
    if (this.#timeBytes === 8) return piece.getUint32(at, true) + piece.getUint32(at + 4, true) * 2 ** 32;
    return this.#time ? this.#unwrapTimeUs(Number(valueAt(piece, at, this.#time.scalar!.type))) : latestUs;
  }

  /** Notes a message, and tells whether it is the first since the last `flush`. */
  add(rows: RowLists, start: number, timeUs: number): boolean {
    if (this.#skipped) return this.#skipped.add(timeUs);
    this.#tail = rows.append(this.#tail, start, timeUs);
    if (this.#head !== NO_ROW) return false;
    this.#head = this.#tail;
    return true;
  }

  /** Writes the noted messages, which lie in the transposer's piece. */
  flush(rows: RowLists, transposer: Transposer): void {
    const { topic, columns, fields, clamped } = (this.#binding ??= this.#bind());
    if (this.#skipped) return this.#skipped.flush();
    let rowCount = 0;
    while (this.#head !== NO_ROW) {
      const { times, rest } = transposer.begin(rows, this.#head);
      this.#head = rest;
      rowCount += times.length;
      const batch = transposer.columns(columns).map((values, i) => ({ field: fields[i]!, values }));
      unwrap(this.#view.appendColumns(topic, times, batch));
      for (const array of clamped) {
        for (const [row, time] of times.entries())
          this.#arrays.keep(array.path, time, ...packArray(array, transposer.messageAt(row)));
      }
    }
    if (!this.#time) {
      const message = `"${this.name}" has no timestamp; its rows take the latest time logged before them`;
      this.#view.warn("no-time-column", message, rowCount);
    }
    this.#tail = NO_ROW;
  }

  // A timestamp narrower than 64 bits wraps around, and one of 8 bits counts milliseconds.
  #unwrapTimeUs(ticks: number): number {
    const period = 2 ** (8 * this.#timeBytes);
    this.#lastTicks = ticks + period * Math.max(0, Math.round((this.#lastTicks - ticks) / period));
    return this.#timeBytes === 1 ? this.#lastTicks * 1000 : this.#lastTicks;
  }

  #bind(): Binding {
    const { columns, clamped } = planColumns(this.format, this.#time, this.#arrayLimit);
    const topic = unwrap(this.#view.ensureTopic(this.name));
    const paths = uniqueNames(
      columns.map(({ path }) => path),
      this.#view,
    );
    const fields = columns.map(({ type }, i) => unwrap(this.#view.ensureField(topic, paths[i]!, type)));
    return { topic, columns, fields, clamped };
  }
}

function isTime({ name, typeName, length }: Member): boolean {
  return name === "timestamp" && length === undefined && /^(uint(8|16|32|64)|int64)_t$/.test(typeName);
}
