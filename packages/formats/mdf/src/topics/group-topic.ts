// Writes the records of one channel group: its CAN frames to their topics, and all else to the group's own.
import { type Column, type SourceView, type Timestamp, type TimeUnit, unwrap } from "@pj/base";
import type { FrameWriter } from "@pj/format-kit/can";
import { ArrayTopics, openTopic, type TopicView, uniqueNames } from "@pj/format-kit";
import { stretchOf } from "@pj/format-kit/columns";
import type { Channel } from "../blocks/channel.js";
import type { Records } from "../data/records.js";
import type { SortedRecords } from "../data/sorted-records.js";
import { findFrames, isOfFrame, type WriteFrames } from "./can-frames.js";
import { bindChannel, type ReadColumns } from "./channel-fields.js";
import type { GroupValues } from "./group-values.js";
import { planWindow } from "./plan-window.js";
import { findClock, type TimedRecords, timeRecords } from "./record-times.js";

/** What the groups of a file share. */
export interface FileContext {
  readonly view: SourceView;
  readonly startTime: Timestamp;
  readonly arrayLimit: number;
  readonly timeUnit: TimeUnit | undefined;
  /** Loads the code for CAN when the first frame is met. */
  readonly frames: () => Promise<FrameWriter>;
}

/** The group that has the master channel of another. */
export interface RemoteMaster {
  readonly channels: readonly Channel[];
  readonly records: SortedRecords;
}

/** One channel group on its way to the view. */
export class GroupTopic {
  readonly values: GroupValues;
  /** Whether any of it is wanted. */
  readonly isWanted: boolean;
  /** Whether the host needs its values now, and not only their times. */
  readonly isNeeded: boolean;
  readonly #context: FileContext;
  readonly #master: RemoteMaster | undefined;
  readonly #clock: ReturnType<typeof findClock>;
  readonly #writeFrames: WriteFrames | undefined;
  /** Those that become fields, or none if the topic is not wanted. */
  readonly #channels: readonly Channel[];
  readonly #isDeferred: boolean;
  #bound: { topic: TopicView; readers: ReadColumns[] } | undefined;

  constructor(values: GroupValues, master: RemoteMaster | undefined, context: FileContext) {
    const { view } = context;
    const { name } = values.group;
    this.values = values;
    this.#context = context;
    this.#master = master;
    this.#clock = findClock((master ?? values).channels, context.timeUnit);
    this.#writeFrames = findFrames(values, view);
    const timeChannel = this.#clock?.isTime ? this.#clock.channel : undefined;
    const own = values.channels.filter(
      (each) => each.at !== timeChannel?.at && !(this.#writeFrames && isOfFrame(each)),
    );
    this.#channels = own.length > 0 && view.wantsTopic(name) ? own : [];
    this.#isDeferred = view.deferral !== undefined && !view.deferral.neededOf(name);
    this.isWanted = this.#channels.length > 0 || this.#writeFrames !== undefined;
    this.isNeeded = this.#writeFrames !== undefined || (this.isWanted && !this.#isDeferred);
  }

  async write(records: Records): Promise<void> {
    const { view, frames } = this.#context;
    for (const timed of await this.#time(records)) {
      await this.#writeFrames?.(timed, await frames());
      if (this.#channels.length === 0) continue;
      const { topic, readers } = this.#bind();
      if (this.#isDeferred) {
        view.deferral!.skip(this.values.group.name, stretchOf(timed.times));
        continue;
      }
      const columns: Column[] = [];
      for (const [i, read] of readers.entries()) {
        const some = read(timed, this.values.validity(timed, this.#channels[i]!));
        columns.push(...(Array.isArray(some) ? some : await some));
      }
      unwrap(topic.appendColumns(timed.times, columns));
      if (!this.#clock?.isTime) this.#warnOfNoTime(timed.count);
    }
  }

  /** Reports the records of a sorted group that the host does without, and gives the first and the end of the others. */
  async skipUnneeded(records: SortedRecords): Promise<[firstRow: number, rowEnd: number]> {
    const { deferral } = this.#context.view;
    const { name } = this.values.group;
    const timeAt = async (row: number): Promise<Timestamp | undefined> => {
      const record = await records.read(row, 1);
      return record.count > 0 ? (await this.#time(record, { warn() {} }))[0]?.times[0] : undefined;
    };
    const canSkip = deferral && !this.#writeFrames && this.#clock?.isTime;
    const plan = canSkip ? await planWindow(records.count, timeAt, deferral.neededOf(name)) : undefined;
    if (!plan) return [0, records.count];
    this.#bind();
    for (const stretch of plan.skipped) deferral!.skip(name, stretch);
    return [plan.firstRow, plan.rowEnd];
  }

  async #time(records: Records, report: Pick<SourceView, "warn"> = this.#context.view): Promise<TimedRecords[]> {
    const clockRecords = (await this.#master?.records.read(records.firstRow, records.count)) ?? records;
    return timeRecords(records, clockRecords, this.#clock?.channel, this.#context.startTime, report);
  }

  #bind(): { topic: TopicView; readers: ReadColumns[] } {
    if (this.#bound) return this.#bound;
    const { view, arrayLimit } = this.#context;
    const { values } = this;
    const topic = openTopic(view, values.group.name);
    const context = { topic, values, arrays: new ArrayTopics(view, values.group.name, arrayLimit), arrayLimit };
    const names = uniqueNames(
      this.#channels.map(({ name }) => name),
      view,
    );
    const readers = this.#channels.map((channel, i) => bindChannel({ ...channel, name: names[i]! }, context));
    return (this.#bound = { topic, readers });
  }

  #warnOfNoTime(rowCount: number): void {
    const standIn = this.#clock ? `its master channel "${this.#clock.channel.name}"` : "the number of each record";
    const message = `"${this.values.group.name}" has no time channel; ${standIn} is taken for seconds`;
    this.#context.view.warn("no-time-column", message, rowCount);
  }
}
