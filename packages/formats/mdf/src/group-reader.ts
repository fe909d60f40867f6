// Brings the records of each data group, sorted or not, to the topics of its channel groups.
import type { BlockReader } from "./blocks/block-reader.js";
import { type Channel, ROLE } from "./blocks/channel.js";
import type { Unfinished } from "./blocks/file-header.js";
import type { ChannelGroup, DataGroup } from "./blocks/groups.js";
import { type ChannelContext, readChannels } from "./blocks/read-channels.js";
import { Conversions } from "./conversions/read-conversion.js";
import { DataBlocks } from "./data/data-blocks.js";
import type { DataStream } from "./data/data-stream.js";
import { recordsAt } from "./data/records.js";
import { SortedRecords } from "./data/sorted-records.js";
import { walkUnsorted } from "./data/unsorted-records.js";
import { GatheredValues, VariableValues } from "./data/variable-values.js";
import { type FileContext, GroupTopic, type RemoteMaster } from "./topics/group-topic.js";
import { GroupValues } from "./topics/group-values.js";

/** Reads all groups of one file. */
export class GroupReader {
  readonly #blocks: BlockReader;
  readonly #unfinished: Unfinished;
  readonly #dataGroups: readonly DataGroup[];
  readonly #context: FileContext;
  readonly #data: DataBlocks;
  readonly #channels = new Map<ChannelGroup, readonly Channel[]>();
  /** The groups that have their data to themselves, by where they lie. */
  readonly #sorted = new Map<number, DataGroup>();
  /** The values that the present data group holds in groups of their own, by where those lie. */
  readonly #gathered = new Map<number, GatheredValues>();
  /** Each data group counts as one in the progress. */
  #doneCount = 0;

  constructor(blocks: BlockReader, unfinished: Unfinished, dataGroups: readonly DataGroup[], context: FileContext) {
    this.#blocks = blocks;
    this.#unfinished = unfinished;
    this.#dataGroups = dataGroups.filter(({ groups }) => groups.length > 0);
    this.#context = context;
    this.#data = new DataBlocks(blocks, unfinished);
    for (const each of this.#dataGroups) if (each.recordIdBytes === 0) this.#sorted.set(each.groups[0]!.at, each);
  }

  async readAll(): Promise<void> {
    const blocks = this.#blocks;
    const context: ChannelContext = {
      blocks,
      conversions: new Conversions(blocks),
      arrayLimit: this.#context.arrayLimit,
    };
    // An unfinished block runs up to the next, so all links are followed before any data is read.
    for (const { groups, dataLink } of this.#dataGroups) {
      for (const group of groups) this.#channels.set(group, await readChannels(group, context));
      if (this.#unfinished.lastBlockLength || this.#unfinished.lastList) await this.#data.list(dataLink);
    }
    for (const dataGroup of this.#dataGroups) {
      await (dataGroup.recordIdBytes === 0 ? this.#readSorted(dataGroup) : this.#readUnsorted(dataGroup));
      this.#doneCount++;
    }
  }

  async #readSorted(dataGroup: DataGroup): Promise<void> {
    const group = dataGroup.groups[0]!;
    const topic = await this.#openTopic(group);
    if (!topic.isWanted) return;
    const records = await this.#openSorted(dataGroup);
    const missingCount = this.#unfinished.recordCounts ? Number(records.isCut) : group.recordCount - records.count;
    if (missingCount > 0)
      this.#blocks.report.warn("truncated", `the last records of "${group.name}" are missing`, missingCount);
    for await (const batch of records.batches(...(await topic.skipUnneeded(records)))) {
      await topic.write(batch);
      this.#progress((batch.firstRow + batch.count) / records.count);
    }
  }

  async #readUnsorted(dataGroup: DataGroup): Promise<void> {
    const topics = new Map<ChannelGroup, { topic: GroupTopic; rowCount: number }>();
    for (const group of dataGroup.groups) {
      const topic = await this.#openTopic(group);
      if (topic.isWanted && !group.isVariable) topics.set(group, { topic, rowCount: 0 });
    }
    if (topics.size === 0) return;
    const data = await this.#openStream(dataGroup.dataLink);
    const needed = [...topics.values()].flatMap(({ topic }) => (topic.isNeeded ? topic.values : []));
    await this.#gatherValues(data, dataGroup, needed);
    for await (const { bytes, starts, offset } of walkUnsorted(data, dataGroup, this.#blocks.report)) {
      for (const [group, places] of starts) {
        const entry = topics.get(group);
        if (!entry) continue;
        await entry.topic.write(recordsAt(bytes, Int32Array.from(places), entry.rowCount));
        entry.rowCount += places.length;
      }
      this.#progress(offset / data.size);
    }
    this.#gathered.clear();
  }

  /** A value may come before or after its record, at any distance, so values are gathered in a walk of their own. */
  async #gatherValues(data: DataStream, dataGroup: DataGroup, owners: readonly GroupValues[]): Promise<void> {
    const holders = new Map(dataGroup.groups.filter((group) => group.isVariable).map((group) => [group.at, group]));
    for (const { group, channels } of owners) {
      for (const channel of channels) {
        const holder = channel.role === ROLE.variable && holders.get(channel.dataLink);
        if (holder) this.#gathered.set(holder.at, new GatheredValues(holder, group, channel));
      }
    }
    if (this.#gathered.size === 0) return;
    for await (const run of walkUnsorted(data, dataGroup, { warn() {} })) {
      if (run.followsDamage && this.#unfinished.valueOffsets) break;
      for (const values of this.#gathered.values()) values.add(run);
    }
  }

  async #openTopic(group: ChannelGroup): Promise<GroupTopic> {
    const values = new GroupValues(group, this.#channels.get(group)!, async (channel) => {
      const gathered = this.#gathered.get(channel.dataLink);
      const data = gathered?.data ?? (await this.#openStream(channel.dataLink));
      return new VariableValues(data, channel, !(gathered && this.#unfinished.valueOffsets));
    });
    const remote = this.#sorted.get(group.masterGroup ?? 0);
    const master: RemoteMaster | undefined = remote && {
      channels: this.#channels.get(remote.groups[0]!)!,
      records: await this.#openSorted(remote),
    };
    return new GroupTopic(values, master, this.#context);
  }

  /** Records of only virtual channels take no bytes, so their count is held to what a file of this size could mean. */
  #openSorted({ dataLink, groups: [group] }: DataGroup): Promise<SortedRecords> {
    const { recordCount, dataBytes } = group!;
    const stated = dataBytes > 0 ? recordCount : Math.min(recordCount, this.#blocks.source.size);
    return SortedRecords.open(this.#data, dataLink, group!, this.#unfinished.recordCounts ? undefined : stated);
  }

  async #openStream(link: number): Promise<DataStream> {
    return this.#data.open((await this.#data.list(link)).entries);
  }

  #progress(share: number): void {
    this.#context.view.progress(this.#doneCount + share, this.#dataGroups.length);
  }
}
