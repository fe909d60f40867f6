// Reads the values of a group's channels from its records.
import type { BitView, ValueArray } from "@pj/base";
import { readBitField, scaled, toDoubles, validityWhere } from "@pj/format-kit/columns";
import { bitFieldOf, type Channel, isNumber, isVirtual, ROLE } from "../blocks/channel.js";
import type { ChannelGroup } from "../blocks/groups.js";
import { physical } from "../conversions/conversion.js";
import type { Records } from "../data/records.js";
import type { VariableValues } from "../data/variable-values.js";

/** The raw values of a channel that `isNumber`. */
export function rawNumbers(records: Records, channel: Channel): Exclude<ValueArray, string[]> {
  if (!isVirtual(channel)) return readBitField(records, bitFieldOf(channel));
  return new Float64Array(records.count).map((_, row) => records.firstRow + row);
}

/** The physical values of such a channel, with NaN for a raw value that has none. */
export function physicalNumbers(records: Records, channel: Channel): Float64Array {
  const { conversion } = channel;
  const raw = rawNumbers(records, channel);
  if (conversion?.linear) return scaled(raw, conversion.linear.factor, conversion.linear.offset);
  return conversion?.number ? toDoubles(raw).map((value) => physical(conversion, value)) : toDoubles(raw);
}

/** A group with its channels, and what else their values depend on. */
export class GroupValues {
  readonly group: ChannelGroup;
  readonly channels: readonly Channel[];
  readonly #openValues: (channel: Channel) => Promise<VariableValues>;
  readonly #variable = new Map<Channel, VariableValues>();

  constructor(
    group: ChannelGroup,
    channels: readonly Channel[],
    openValues: (channel: Channel) => Promise<VariableValues>,
  ) {
    this.group = group;
    this.channels = channels;
    this.#openValues = openValues;
  }

  /** Which records have a valid value of a channel. */
  validity({ bytes, starts, count }: Records, { invalidBit }: Channel): BitView | undefined {
    if (invalidBit === "all") return validityWhere(count, () => false);
    if (invalidBit === undefined || invalidBit >= 8 * this.group.invalidationBytes) return undefined;
    const [offset, mask] = [this.group.dataBytes + (invalidBit >> 3), 1 << (invalidBit & 7)];
    return validityWhere(count, (row) => (bytes[starts[row]! + offset]! & mask) === 0);
  }

  /** The bytes of a channel that is no number, or `undefined` where they have been lost. */
  async bytes(records: Records, channel: Channel): Promise<(Uint8Array | undefined)[]> {
    if (channel.role === ROLE.variable) {
      if (!this.#variable.has(channel)) this.#variable.set(channel, await this.#openValues(channel));
      return this.#variable.get(channel)!.read(records);
    }
    const { byteOffset, bitCount, role, dataLink } = channel;
    const sizer =
      role === ROLE.bounded ? this.channels.find((each) => each.at === dataLink && isNumber(each)) : undefined;
    const lengths = sizer && physicalNumbers(records, sizer);
    return Array.from(records.starts, (start, row) => {
      const length = Math.max(0, Math.min(bitCount >> 3, lengths?.[row] ?? Infinity));
      return records.bytes.subarray(start + byteOffset, start + byteOffset + length);
    });
  }
}
