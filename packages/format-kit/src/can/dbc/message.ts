// What a DBC file says of one message.
import type { BitField } from "../../columns/index.js";

/** The most data that a frame has, with CAN FD. */
export const MOST_FRAME_BYTES = 64;

/** Set in the key of an id of 29 bits, which differs from an id of 11 bits with the same value. */
export const EXTENDED: number = 1 << 29;

/** One number for an id and its length. */
export function keyOf(id: number, isExtended: boolean): number {
  return (id & (EXTENDED - 1)) | (isExtended ? EXTENDED : 0);
}

/** An id as candump writes it, after `0x`. */
export function showKey(key: number): string {
  const digits = (key & ~EXTENDED).toString(16).toUpperCase();
  return `0x${digits.padStart(key & EXTENDED ? 8 : 3, "0")}`;
}

/** One value in a message. */
export interface Signal {
  name: string;
  bits: BitField;
  /** How long a frame must be to hold it. */
  readonly byteEnd: number;
  readonly factor: number;
  readonly offset: number;
  /** The largest physical value, if the file gives a range. */
  readonly max: number | undefined;
  readonly unit: string;
  readonly isSwitch: boolean;
  /** It is in a frame only if the raw value of `by` lies in one of the ranges. */
  multiplexed: { by: Signal | undefined; ranges: (readonly [min: number, max: number])[] } | undefined;
  /** By raw value. */
  valueNames: ReadonlyMap<number, string> | undefined;
}

/** The frames of one id. */
export interface Message {
  name: string;
  readonly key: number;
  /** By the names that the file's statements use, which are cut to 32 characters. */
  readonly signals: Map<string, Signal>;
  isJ1939: boolean;
}
