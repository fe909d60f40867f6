// The topic of one subscription: its time and its fields.
import { type SourceView, unwrap } from "@pj/base";
import { ArrayTopics, uniqueNames, valueAt } from "@pj/format-kit";
import type { RecordSorter, TopicRecords, WriteRecords } from "@pj/format-kit/columns";
import type { Format, Member } from "./formats.js";
import { packArray } from "./pack-array.js";
import type { Span } from "./piece-index.js";
import { hasLongArray, planColumns } from "./plan-columns.js";
import { ID_BYTES } from "./records.js";

/** One instance of a logged message. */
export class LoggedTopic {
  readonly name: string;
  readonly format: Format;
  /** The sizes that the body of its data records may have. */
  readonly leastBodyBytes: number;
  readonly mostBodyBytes: number;
  /** Absent if the topic is not wanted. */
  readonly rows: TopicRecords | undefined;
  /** Whether its time depends on its earlier messages. */
  readonly wraps: boolean;
  /** Set while its messages in the present piece are not to be written. */
  isMuted = false;
  /** Set if they need not even move the log's clock. */
  isPassedOver = false;
  /** Its messages in the present piece, while the log is being indexed. */
  span: Span | undefined = undefined;
  readonly #time: Member | undefined;
  readonly #timeOffset: number;
  readonly #timeBytes: number;
  #lastTicks = 0;

  constructor(name: string, format: Format, view: SourceView, sorter: RecordSorter, arrayLimit: number) {
    this.name = name;
    this.format = format;
    this.leastBodyBytes = (ID_BYTES + format.leastBytes) | 0;
    this.mostBodyBytes = (ID_BYTES + format.bytes) | 0;
    this.#time = format.members.find(isTime);
    const isExact = view.deferral !== undefined && this.#time !== undefined && !hasLongArray(format, arrayLimit);
    this.rows = sorter.open(name, () => this.#bind(view, arrayLimit), isExact);
    this.#timeOffset = (this.#time?.byteOffset ?? 0) | 0;
    this.#timeBytes = this.#time?.elementBytes ?? 0;
    this.wraps = this.#time !== undefined && this.#timeBytes < 8;
  }

  get hasTime(): boolean {
    return this.#time !== undefined;
  }

  /** The time of the message at `start`. One that has no timestamp takes `latestUs`. */
  timeUsAt(piece: DataView, start: number, latestUs: number): number {
    const at = (start + this.#timeOffset) | 0;
    if (this.#timeBytes === 8) return piece.getUint32(at, true) + piece.getUint32((at + 4) | 0, true) * 2 ** 32;
    return this.#time ? this.#unwrapTimeUs(Number(valueAt(piece, at, this.#time.scalar!.type))) : latestUs;
  }

  // A timestamp narrower than 64 bits wraps around, and one of 8 bits counts milliseconds.
  #unwrapTimeUs(ticks: number): number {
    const period = 2 ** (8 * this.#timeBytes);
    this.#lastTicks = ticks + period * Math.max(0, Math.round((this.#lastTicks - ticks) / period));
    return this.#timeBytes === 1 ? this.#lastTicks * 1000 : this.#lastTicks;
  }

  #bind(view: SourceView, arrayLimit: number): WriteRecords {
    const { columns, clamped } = planColumns(this.format, this.#time, arrayLimit);
    const topic = unwrap(view.ensureTopic(this.name));
    const paths = uniqueNames(
      columns.map(({ path }) => path),
      view,
    );
    const fields = columns.map(({ type }, i) => unwrap(view.ensureField(topic, paths[i]!, type)));
    const arrays = new ArrayTopics(view, this.name, arrayLimit);
    const untimed = `"${this.name}" has no timestamp; its rows take the latest time logged before them`;
    return (times, records) => {
      const batch = records.columns(columns).map((values, i) => ({ field: fields[i]!, values }));
      unwrap(view.appendColumns(topic, times, batch));
      for (const array of clamped) {
        for (const [row, time] of times.entries())
          arrays.keep(array.path, time, ...packArray(array, records.recordAt(row)));
      }
      if (!this.#time) view.warn("no-time-column", untimed, times.length);
    };
  }
}

function isTime({ name, typeName, length }: Member): boolean {
  return name === "timestamp" && length === undefined && /^(uint(8|16|32|64)|int64)_t$/.test(typeName);
}
