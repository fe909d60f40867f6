// Reads the statement `SG_ Name m1 : 23|12@0- (0.5,0) [-1024|1023] "A" Receiver`.
import { assertValid } from "../../errors.js";
import type { BitField } from "../../columns/index.js";
import type { Signal } from "./message.js";

const NAME = /([^\s:]+)(?:\s+(?:m(\d+))?([Mm])?)?\s*:/.source;
const BITS = /\s*(\d+)\s*\|\s*(\d+)\s*@\s*([01])\s*([+-])/.source;
const SCALE = /\s*\(([^,)]+),([^)]+)\)\s*(?:\[([^|\]]*)\|([^\]]*)\]\s*)?(?:"([^"\n]*)")?/.source;
const SIGNAL = new RegExp(`^${NAME}${BITS}${SCALE}`);

/** A big-endian signal starts at its highest bit, and a little-endian one at its lowest. Bit 0 is the lowest of byte 0. */
function placeOf(startBit: number, bitCount: number, isBigEndian: boolean): Omit<BitField, "kind"> {
  const bitOffset = isBigEndian ? (startBit + 1 - bitCount) & 7 : startBit & 7;
  return { byteOffset: Math.floor(startBit / 8), bitOffset, bitCount, isBigEndian };
}

/** Takes the text after `SG_`. Throws `corrupt` if that is no signal. */
export function parseSignal(text: string): Signal {
  const [, name, switchValue, isSwitch, startBit, bitCount, order, sign, factor, offset, min, max, unit = ""] =
    SIGNAL.exec(text.replaceAll(/\s{2,}/g, " ")) ?? [];
  assertValid(name && Number.isFinite(Number(factor) + Number(offset)) && Number(bitCount) > 0, "it is no signal");
  const place = placeOf(Number(startBit), Number(bitCount), order === "0");
  return {
    name,
    bits: { kind: sign === "-" ? "signed" : "unsigned", ...place },
    byteEnd: place.byteOffset + Math.ceil((place.bitOffset + place.bitCount) / 8),
    factor: Number(factor),
    offset: Number(offset),
    max: Number(max) > Number(min) ? Number(max) : undefined,
    unit,
    isSwitch: isSwitch !== undefined,
    multiplexed: switchValue ? { by: undefined, ranges: [[Number(switchValue), Number(switchValue)]] } : undefined,
    valueNames: undefined,
  };
}
