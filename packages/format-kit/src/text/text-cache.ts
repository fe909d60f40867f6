// Decodes the many short strings of messages and cells quickly.
import { countReplaced } from "./to-utf8.js";

const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });
/** Every channel has a cache, and a stream may have thousands that each see a few keys. So a cache starts small. */
const FIRST_SLOTS = 16;
const SLOTS = 512;
const LONGEST_CACHED = 40;

const emptySlots = (length: number): string[] => Array.from({ length }, () => "");

/** Turns bytes into strings. Short ones that recur, as keys and states do, are made once. */
export class TextCache {
  /** How many characters could not be read, and became U+FFFD. Whoever reports them sets it back. */
  replacedCount = 0;
  #recent = emptySlots(FIRST_SLOTS);
  #missesLeft = FIRST_SLOTS;
  /** An array for each length. */
  readonly #codes: (number[] | undefined)[] = [];

  /** Reads UTF-8. */
  text(bytes: Uint8Array, start: number, end: number): string {
    const length = end - start;
    if (length > LONGEST_CACHED) return this.#decode(bytes.subarray(start, end));
    let hash = length;
    let allBits = 0;
    for (let i = start; i < end; i++) {
      hash = (Math.imul(hash, 31) + bytes[i]!) | 0;
      allBits |= bytes[i]!;
    }
    if (allBits >= 0x80) return this.#decode(bytes.subarray(start, end));
    const slot = hash & (this.#recent.length - 1);
    const known = this.#recent[slot]!;
    let same = known.length === length ? 0 : -1;
    while (same >= 0 && same < length && known.charCodeAt(same) === bytes[start + same]) same++;
    if (same === length) return known;
    if (this.#missesLeft > 0 && --this.#missesLeft === 0) this.#recent = emptySlots(SLOTS);
    // For a short text this is several times quicker than a call into the decoder.
    const codes = (this.#codes[length] ??= Array.from({ length }, () => 0));
    for (let i = 0; i < length; i++) codes[i] = bytes[start + i]!;
    return (this.#recent[slot] = String.fromCharCode(...codes));
  }

  #decode(bytes: Uint8Array): string {
    const text = UTF8.decode(bytes);
    const count = countReplaced(text);
    if (count === 0) return text;
    // The character itself is good UTF-8.
    const spelt = bytes.filter((byte, i) => byte === 0xef && bytes[i + 1] === 0xbf && bytes[i + 2] === 0xbd);
    this.replacedCount += count - spelt.length;
    return text;
  }
}
