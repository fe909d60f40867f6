// What SAE J1939 adds to CAN: addresses within the id, and values that stand for none.
import { EXTENDED, type Signal } from "./message.js";

/** From this format (the id's third byte) on, a message goes to all, and its second byte is no address. */
const FIRST_BROADCAST_FORMAT = 240;

/** The address that a message is sent to, unless it is of a kind that goes to all. */
export function destinationOf(key: number): number | undefined {
  return ((key >> 16) & 0xff) < FIRST_BROADCAST_FORMAT ? (key >> 8) & 0xff : undefined;
}

/** The parameter group number: the id without its priority and its addresses. */
export function pgnOf(key: number): number {
  return (key >> 8) & (destinationOf(key) === undefined ? 0x3ffff : 0x3ff00);
}

/** The id without its priority, which a sender may choose. */
export function withoutPriority(key: number): number {
  return (key & 0x3ffffff) | EXTENDED;
}

/**
 * The raw value from which on a signal means "not available" or "error", if it has one. That is all ones, and for whole
 * bytes any value that starts with FF or, if it lies above the signal's range, with FE.
 */
export function firstUnavailable({
  name,
  bits,
  factor,
  offset,
  max,
  isSwitch,
  valueNames,
}: Signal): number | undefined {
  const { kind, bitCount } = bits;
  const allOnes = 2 ** bitCount - 1;
  const meaning = valueNames?.get(allOnes);
  const usesAllValues =
    isSwitch ||
    /counter|checksum|crc/i.test(name) ||
    (meaning && !/avail|^s?n\W?a$|no\W?action|care|invalid/i.test(meaning));
  if (kind !== "unsigned" || bitCount === 1 || usesAllValues) return undefined;
  if (bitCount % 8 !== 0) return allOnes;
  const isInRange = (raw: number): boolean => max !== undefined && factor > 0 && raw * factor + offset <= max;
  const [error, unavailable] = [0xfe * 2 ** (bitCount - 8), 0xff * 2 ** (bitCount - 8)];
  if (isInRange(unavailable)) return allOnes;
  return max === undefined || isInRange(error) ? unavailable : error;
}
