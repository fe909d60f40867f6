// The JSON parser, which goes from bytes to flat rows with no object in between.
import { DecimalScanner } from "@pj/format-kit";
import { checkDepth, type FlatRows } from "../rows/flat-rows.js";
import type { Key } from "../rows/key-tree.js";
import { CLOSE_ARRAY, CLOSE_OBJECT, COMMA, isLineEnd, OPEN_ARRAY, OPEN_OBJECT, QUOTE } from "./json-bytes.js";

const COLON = 58;
const BACKSLASH = 92;
const POINT = 46;
const TWO_TO_53 = 9_007_199_254_740_992;

/** JSON's own words, and what Python, JavaScript and printf write for numbers that JSON lacks. */
const WORDS: readonly (readonly [string, boolean | number | null])[] = [
  ["true", true],
  ["false", false],
  ["null", null],
  ...["NaN", "nan", "-nan", "-NaN"].map((word) => [word, Number.NaN] as const),
  ...["Infinity", "+Infinity", "inf"].map((word) => [word, Infinity] as const),
  ...["-Infinity", "-inf"].map((word) => [word, -Infinity] as const),
];

/**
 * Reads JSON straight into flat rows, with no object in between. Each method gives the position after what it read, or
 * -1 with `fault` set: broken lines are routine, and too many to throw for. Only a limit throws.
 */
export class JsonDecoder {
  /** The text is `bytes[0..end)`, and a line feed must follow it. */
  bytes: Uint8Array = new Uint8Array();
  end = 0;
  /** Whether a `{` that starts a line is the next record, and so ends this one as broken. */
  linesAreRecords = false;
  fault = "";
  faultAt = 0;
  readonly #rows: FlatRows;
  readonly #scanner = new DecimalScanner();
  readonly #integer = new BigInt64Array(1);
  readonly #integerWords = new Int32Array(this.#integer.buffer);
  #string = "";

  constructor(rows: FlatRows) {
    this.#rows = rows;
  }

  /** Skips white space, and the zeros that C senders leave at the end. */
  skipSpace(start: number): number {
    const { bytes } = this;
    let at = start;
    while (bytes[at]! <= 32 && at < this.end) at++;
    return at;
  }

  /** Whether an array of objects, or an empty one, starts here. */
  startsBatch(at: number): boolean {
    if (this.bytes[at] !== OPEN_ARRAY) return false;
    const first = this.bytes[this.skipSpace(at + 1)];
    return first === OPEN_OBJECT || first === CLOSE_ARRAY;
  }

  /** Reads the value at `at`, which lies within `depth` arrays, as a row. */
  row(at: number, depth: number): number {
    return this.#value(this.#rows.startRow(this.bytes[at] === OPEN_OBJECT), at, depth);
  }

  /** Reads a batch, with a row for each element. */
  batch(at: number): number {
    return this.#array(undefined, at, 1);
  }

  /** Sets `fault`, and gives -1. */
  expected(what: string, at: number): number {
    this.fault = at >= this.end ? `it ends where ${what} should follow` : `expected ${what}`;
    this.faultAt = at;
    return -1;
  }

  #value(key: Key, at: number, depth: number): number {
    const { bytes } = this;
    const first = bytes[at]!;
    if (first === OPEN_OBJECT) return this.#object(key, at, depth + 1);
    if (first === OPEN_ARRAY) return this.#array(key, at, depth + 1);
    if (first === QUOTE) {
      const end = this.#readString(at);
      if (end >= 0) this.#rows.set(key, this.#string);
      return end;
    }
    const scanner = this.#scanner;
    const end = scanner.scan(bytes, at, POINT);
    if (end < 0) return this.#word(key, at);
    const size = Math.abs(scanner.value);
    if (!scanner.isInteger || size < TWO_TO_53 || size > 2 ** 64) this.#rows.set(key, scanner.value, at);
    else if (scanner.writeInt64(this.#integerWords, 0, 0)) this.#rows.setInteger(key, this.#integer[0]!, at);
    else this.#rows.setInteger(key, BigInt(this.#rows.texts.text(bytes, at, end)), at);
    return end;
  }

  #object(parent: Key, start: number, depth: number): number {
    checkDepth(depth);
    const { bytes } = this;
    let at = this.skipSpace(start + 1);
    for (let position = 0; bytes[at] !== CLOSE_OBJECT; position++) {
      if (bytes[at] !== QUOTE) return this.expected("a key in double quotes", at);
      let key = parent.lastOrder[position];
      let end = key ? this.#matchSpelling(key.spelling!, at + 1) : -1;
      if (end < 0) {
        if ((end = this.#readString(at)) < 0) return end;
        key = this.#rows.tree.member(parent, this.#string, position);
        key.spelling ??= bytes.slice(at + 1, end);
        // A key with bad bytes is read afresh each time, so that each row counts them.
        if (!this.#string.includes("\uFFFD")) parent.lastOrder[position] = key;
      }
      at = this.skipSpace(end);
      if (bytes[at] !== COLON) return this.expected('":"', at);
      if ((at = this.#item(key, this.skipSpace(at + 1), depth, CLOSE_OBJECT)) < 0) return at;
    }
    return at + 1;
  }

  #array(parent: Key | undefined, start: number, depth: number): number {
    checkDepth(depth);
    let at = this.skipSpace(start + 1);
    for (let index = 0; this.bytes[at] !== CLOSE_ARRAY; index++) {
      if ((at = this.#item(parent && this.#rows.element(parent, index), at, depth, CLOSE_ARRAY)) < 0) return at;
    }
    return at + 1;
  }

  /** Reads a value, as a row if it has no place, and the comma after it. A comma after the last item is let pass. */
  #item(key: Key | undefined, start: number, depth: number, close: number): number {
    const { bytes } = this;
    if (bytes[start] === OPEN_OBJECT && this.linesAreRecords && isLineEnd(bytes[start - 1])) {
      return this.expected("the rest of the line before", start);
    }
    const end = key ? this.#value(key, start, depth) : this.row(start, depth);
    if (end < 0) return end;
    const at = this.skipSpace(end);
    if (bytes[at] === COMMA) return this.skipSpace(at + 1);
    return bytes[at] === close ? at : this.expected(`"," or "${String.fromCharCode(close)}"`, at);
  }

  #matchSpelling(spelling: Uint8Array, start: number): number {
    const { bytes } = this;
    for (let i = 0; i < spelling.length; i++) if (bytes[start + i] !== spelling[i]) return -1;
    return start + spelling.length;
  }

  #readString(start: number): number {
    const { bytes } = this;
    let at = start + 1;
    let hasEscapes = false;
    for (; bytes[at] !== QUOTE; at++) {
      if (bytes[at] === BACKSLASH) {
        hasEscapes = true;
        at++;
      }
      if (isLineEnd(bytes[at])) return this.expected("a closing quote", at);
    }
    this.#string = this.#rows.texts.text(bytes, start + 1, at);
    if (!hasEscapes) return at + 1;
    try {
      this.#string = JSON.parse(`"${this.#string}"`) as string;
      return at + 1;
    } catch {
      return this.expected("a string with valid escapes", start);
    }
  }

  #word(key: Key, start: number): number {
    const { bytes } = this;
    for (const [word, value] of WORDS) {
      let length = 0;
      while (length < word.length && bytes[start + length] === word.charCodeAt(length)) length++;
      if (length < word.length) continue;
      if (value !== null) this.#rows.set(key, value);
      return start + length;
    }
    return this.expected("a value", start);
  }
}
