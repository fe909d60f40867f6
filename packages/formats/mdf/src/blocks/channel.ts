// A channel: one value in each record of a group.
import type { BitField } from "@pj/format-kit/columns";
import type { Conversion } from "../conversions/conversion.js";

/** The values of `cn_type`. */
export const ROLE = { fixed: 0, variable: 1, master: 2, virtualMaster: 3, sync: 4, bounded: 5, virtual: 6 } as const;

/** The values of `cn_data_type` above those of numbers, which are unsigned, signed and float in either byte order. */
export const TYPE = {
  latin1: 6,
  utf8: 7,
  utf16le: 8,
  utf16be: 9,
  bytes: 10,
  canOpenDate: 13,
  canOpenTime: 14,
  complex: 15,
  complexBigEndian: 16,
  markedText: 17,
} as const;

/** The value of `cn_sync_type` for a channel that counts seconds. */
export const SYNC_TIME = 1;

/** A channel with no parts. One that has parts gives a channel for each, with a name such as `Wheel[2].speed`. */
export interface Channel {
  /** Where its block lies. */
  readonly at: number;
  readonly name: string;
  readonly role: number;
  readonly sync: number;
  readonly dataType: number;
  readonly byteOffset: number;
  readonly bitOffset: number;
  readonly bitCount: number;
  /** Which of a record's invalidation bits marks it, or `all` if it is never valid. */
  readonly invalidBit: number | "all" | undefined;
  readonly conversion: Conversion | undefined;
  readonly unit: string;
  /** Where the values of a `variable` channel lie, or the channel that holds the length of a `bounded` one. */
  readonly dataLink: number;
  /** Set if this stands for a whole array that is past the array limit, and is its first element. */
  readonly longArray?: { readonly length: number; readonly stride: number };
}

/** Whether a channel's raw value is the number of its record, and so takes no bytes. */
export const isVirtual = ({ role }: Channel): boolean => role === ROLE.virtual || role === ROLE.virtualMaster;

/** Whether a channel's raw value is a number. */
export const isNumber = (channel: Channel): boolean =>
  isVirtual(channel) || (channel.dataType < TYPE.latin1 && channel.role !== ROLE.variable);

/** Where the number lies that a record holds for a channel. For a `variable` one, that is the offset of its value. */
export function bitFieldOf({ role, dataType, byteOffset, bitOffset, bitCount }: Channel): BitField {
  const type = role === ROLE.variable ? 0 : dataType;
  const kind = type < 2 ? "unsigned" : type < 4 ? "signed" : "float";
  return {
    kind,
    byteOffset: byteOffset + (bitOffset >> 3),
    bitOffset: bitOffset & 7,
    bitCount,
    isBigEndian: type % 2 === 1,
  };
}

/** Why a channel cannot be read from records of `dataBytes`, if so: a code and a reason. */
export function faultOf(channel: Channel, dataBytes: number): [code: string, why: string] | undefined {
  const { role, dataType, byteOffset, bitOffset, bitCount, longArray } = channel;
  if (isVirtual(channel)) return undefined;
  if (role > ROLE.virtual || dataType > TYPE.markedText) return ["unsupported", "it is of an unknown type"];
  const lastOffset = byteOffset + (longArray ? (longArray.length - 1) * longArray.stride : 0);
  if (byteOffset < 0 || lastOffset + Math.ceil((bitOffset + bitCount) / 8) > dataBytes)
    return ["corrupt", "it lies outside its record"];
  if (!isNumber(channel) && role !== ROLE.variable) return undefined;
  const isSized =
    bitFieldOf(channel).kind === "float" ? [16, 32, 64].includes(bitCount) : bitCount > 0 && bitCount <= 64;
  return isSized ? undefined : ["unsupported", `it is a number of ${bitCount} bits`];
}
