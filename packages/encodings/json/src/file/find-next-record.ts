// Finds the next row of a JSON file after a broken one.
import type { TextWindow } from "@pj/format-kit";
import { CLOSE_OBJECT, COMMA, isLineEnd, OPEN_ARRAY, OPEN_OBJECT } from "../decode/json-bytes.js";

/** Where a broken row lay: on a line of its own, over several lines, or within an array. */
export type RowSetting = "line" | "lines" | "array";

/**
 * Finds where reading can resume after a broken row, or gives -1. After a row on one line, that is the next line. Else
 * it is a bracket that starts a line or, in an array, an element that starts with the key that the first row did.
 */
export function findNextRecord(window: TextWindow, start: number, setting: RowSetting, firstKey?: Uint8Array): number {
  const { bytes, end } = window;
  const startsWithFirstKey = (open: number): boolean => {
    let quote = open + 1;
    while (quote < end && bytes[quote]! <= 32) quote++;
    return firstKey?.every((byte, i) => bytes[quote + 1 + i] === byte) ?? true;
  };
  let last = 0;
  let beforeLast = 0;
  for (let at = start; at < end; at++) {
    const byte = bytes[at]!;
    if (setting === "line" && isLineEnd(byte)) return at;
    if (byte <= 32) continue;
    // Zeros are what a file holds where a write was lost.
    const startsLine = at > start && (isLineEnd(bytes[at - 1]) || bytes[at - 1] === 0);
    if (startsLine && (byte === OPEN_OBJECT || byte === OPEN_ARRAY)) return at;
    const followsElement = setting === "array" && last === COMMA && beforeLast === CLOSE_OBJECT;
    if (followsElement && byte === OPEN_OBJECT && startsWithFirstKey(at)) return at;
    beforeLast = last;
    last = byte;
  }
  return -1;
}
