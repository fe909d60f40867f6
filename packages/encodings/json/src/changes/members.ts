// Finds the members of a JSON object without decoding them, so that only the parts of an envelope that matter are read.
import { TextCache } from "@pj/format-kit";
import { CLOSE_ARRAY, CLOSE_OBJECT, COMMA, OPEN_ARRAY, OPEN_OBJECT, QUOTE } from "../decode/json-bytes.js";

const COLON = 58;
const BACKSLASH = 92;
const texts = new TextCache();

/** The text of each member's value, by its name. */
export type Members = ReadonlyMap<string, Uint8Array>;

/** Steps over white space, and over a byte-order mark at the start. */
export function skipSpace(bytes: Uint8Array, start: number): number {
  let at = start === 0 && bytes[0] === 0xef ? 3 : start;
  while (bytes[at]! <= 32) at++;
  return at;
}

function endOfString(bytes: Uint8Array, start: number): number {
  let at = start + 1;
  while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
  return at + 1;
}

function endOfValue(bytes: Uint8Array, start: number): number {
  let at = start;
  for (let depth = 0; at < bytes.length;) {
    const byte = bytes[at]!;
    if (depth === 0 && (byte === COMMA || byte === CLOSE_OBJECT || byte <= 32)) break;
    if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) depth++;
    else if (byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) depth--;
    at = byte === QUOTE ? endOfString(bytes, at) : at + 1;
  }
  return at;
}

/** Gives nothing unless the text is one whole object. The values are not checked. */
export function membersOf(bytes: Uint8Array | undefined): Members | undefined {
  if (!bytes) return undefined;
  const members = new Map<string, Uint8Array>();
  let at = skipSpace(bytes, 0);
  if (bytes[at] !== OPEN_OBJECT) return undefined;
  do {
    if (bytes[(at = skipSpace(bytes, at + 1))] !== QUOTE) break;
    const nameEnd = endOfString(bytes, at);
    const colon = skipSpace(bytes, nameEnd);
    if (bytes[colon] !== COLON) return undefined;
    const start = skipSpace(bytes, colon + 1);
    const end = endOfValue(bytes, start);
    members.set(texts.text(bytes, at + 1, nameEnd - 1), bytes.subarray(start, end));
    at = skipSpace(bytes, end);
  } while (bytes[at] === COMMA);
  return bytes[at] === CLOSE_OBJECT && skipSpace(bytes, at + 1) >= bytes.length ? members : undefined;
}

/** A member that is a string, or a whole number, which is read exactly. */
export function scalarOf(members: Members | undefined, name: string): string | bigint | undefined {
  const bytes = members?.get(name);
  const text = bytes ? texts.text(bytes, 0, bytes.length) : "";
  if (/^\d{1,19}$/.test(text)) return BigInt(text);
  try {
    return text.startsWith('"') ? (JSON.parse(text) as string) : undefined;
  } catch {
    return undefined;
  }
}
