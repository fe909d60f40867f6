const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });
/** Bytes 0x80 to 0x9F. Some releases of Node 20 decode `windows-1252` as Latin-1, which lacks them. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
/** Every channel has a cache, and a stream may have thousands that each see a few keys. So a cache starts small. */
const FIRST_SLOTS = 16;
const SLOTS = 512;
const LONGEST_CACHED = 40;

function decode(bytes: Uint8Array): string {
  const text = UTF8.decode(bytes);
  if (!text.includes("\uFFFD")) return text;
  // Text that holds the replacement character itself is still good UTF-8.
  if (bytes.some((byte, i) => byte === 0xef && bytes[i + 1] === 0xbf && bytes[i + 2] === 0xbd)) return text;
  const units = Uint16Array.from(bytes, (byte) => (byte >> 5 === 4 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte));
  return new TextDecoder("utf-16le", { ignoreBOM: true }).decode(units);
}

const emptySlots = (length: number): string[] => Array.from({ length }, () => "");

/** Turns bytes into strings. Short ones that recur, as keys and states do, are made once. */
export class TextCache {
  #recent = emptySlots(FIRST_SLOTS);
  #missesLeft = FIRST_SLOTS;
  /** An array for each length. */
  readonly #codes: (number[] | undefined)[] = [];

  /** Reads UTF-8, or Windows-1252 if the bytes are not valid UTF-8. */
  text(bytes: Uint8Array, start: number, end: number): string {
    const length = end - start;
    if (length > LONGEST_CACHED) return decode(bytes.subarray(start, end));
    let hash = length;
    let allBits = 0;
    for (let i = start; i < end; i++) {
      hash = (Math.imul(hash, 31) + bytes[i]!) | 0;
      allBits |= bytes[i]!;
    }
    if (allBits >= 0x80) return decode(bytes.subarray(start, end));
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
}
