// The values of a channel whose length varies. They lie in a stream of their own, each after its length (uint32).
import { LIMITS, viewOf } from "@pj/base";
import { readBitField, toDoubles } from "@pj/format-kit/columns";
import { bitFieldOf, type Channel } from "../blocks/channel.js";
import type { ChannelGroup } from "../blocks/groups.js";
import { DataStream, type Segment } from "./data-stream.js";
import { type Records, recordsAt } from "./records.js";
import type { RecordRun } from "./unsorted-records.js";

const WINDOW_BYTES = 256 << 10;

const offsetsOf = (records: Records, channel: Channel): Float64Array =>
  toDoubles(readBitField(records, bitFieldOf(channel)));

/** Reads the values that records point to. */
export class VariableValues {
  readonly #data: DataStream;
  readonly #channel: Channel;
  /** Set if the writer has left the records' offsets unfilled, so that each value is the one after the last. */
  #nextOffset: number | undefined;
  #windowOffset = 0;
  #window: Uint8Array = new Uint8Array();
  #view = viewOf(this.#window);

  constructor(data: DataStream, channel: Channel, hasOffsets: boolean) {
    this.#data = data;
    this.#channel = channel;
    this.#nextOffset = hasOffsets ? undefined : 0;
  }

  /** A value for each record, or `undefined` where it has been lost. */
  async read(records: Records): Promise<(Uint8Array | undefined)[]> {
    const values: (Uint8Array | undefined)[] = [];
    for (const stated of offsetsOf(records, this.#channel)) {
      const offset = this.#nextOffset ?? stated;
      let value: Uint8Array | undefined;
      if (this.#has(offset, 4) || (await this.#load(offset, 4))) {
        const length = 4 + this.#view.getUint32(offset - this.#windowOffset, true);
        if (this.#has(offset, length) || (await this.#load(offset, length)))
          value = this.#window.subarray(offset - this.#windowOffset + 4, offset - this.#windowOffset + length);
        if (this.#nextOffset !== undefined) this.#nextOffset += length;
      }
      values.push(value);
    }
    return values;
  }

  #has(offset: number, length: number): boolean {
    return offset >= this.#windowOffset && offset + length <= this.#windowOffset + this.#window.length;
  }

  async #load(offset: number, length: number): Promise<boolean> {
    if (offset + length > this.#data.size || length > LIMITS.fileMessageBytes) return false;
    this.#window = await this.#data.read(offset, Math.max(length, WINDOW_BYTES));
    [this.#windowOffset, this.#view] = [offset, viewOf(this.#window)];
    return this.#has(offset, length);
  }
}

/** Gathers the stream of values that, in unsorted data, are the records of a group of their own. */
export class GatheredValues {
  readonly #holder: ChannelGroup;
  readonly #owner: ChannelGroup;
  readonly #channel: Channel;
  readonly #segments: Segment[] = [];
  #size = 0;
  #isLost = false;
  /** Whether the writer puts a value before the record that points to it. */
  #isValueFirst: boolean | undefined;

  /** The values are those of `channel` in `owner`, and are the records of `holder`. */
  constructor(holder: ChannelGroup, owner: ChannelGroup, channel: Channel) {
    this.#holder = holder;
    this.#owner = owner;
    this.#channel = channel;
  }

  get data(): DataStream {
    return new DataStream(this.#segments);
  }

  add({ bytes, starts, followsDamage }: RecordRun): void {
    const [values = [], owners = []] = [starts.get(this.#holder), starts.get(this.#owner)];
    this.#isLost ||= followsDamage;
    if (values.length === 0) return;
    this.#isValueFirst ??= values[0]! < (owners[0] ?? Infinity);
    const view = viewOf(bytes);
    const lengthAt = (start: number): number => 4 + view.getUint32(start, true);
    let kept = values;
    if (this.#isLost) {
      // How many bytes of values were lost shows in the offset of the next record, whose value lies beside it.
      const owner = this.#isValueFirst ? owners.find((at) => at > values[0]!) : owners[0];
      if (owner === undefined) return;
      const first = this.#isValueFirst
        ? values.findLastIndex((at) => at < owner)
        : values.findIndex((at) => at > owner);
      const offset = offsetsOf(recordsAt(bytes, Int32Array.of(owner), 0), this.#channel)[0]!;
      if (first < 0 || offset < this.#size) return;
      [kept, this.#size, this.#isLost] = [values.slice(first), offset, false];
    }
    const gathered = new Uint8Array(kept.reduce((sum, start) => sum + lengthAt(start), 0));
    let at = 0;
    for (const start of kept)
      for (let i = start, end = start + lengthAt(start); i < end; i++) gathered[at++] = bytes[i]!;
    const read: Segment["read"] = (start, length) => Promise.resolve(gathered.subarray(start, start + length));
    this.#segments.push({ offset: this.#size, length: gathered.length, read });
    this.#size += gathered.length;
  }
}
