// The fast path for a sender whose messages differ only in their values, as nearly all do. The text between the values of
// one message is the pattern for the next ones, which then need no keys looked up and no types checked.
import type { Field, Value } from "@pj/base";
import { DecimalScanner, type TextCache } from "@pj/format-kit";
import { isLineEnd, QUOTE } from "../decode/json-bytes.js";
import type { FlatRows } from "../rows/flat-rows.js";
import type { Key } from "../rows/key-tree.js";
import type { RowWriter } from "../rows/row-writer.js";

const POINT = 46;
const COLON = 58;
const BACKSLASH = 92;
const LOWER_F = 102;
const LOWER_T = 116;
const TWO_TO_53 = 9_007_199_254_740_992;
const NUMBER = 0;
const STRING = 1;
const BOOL = 2;
const END = 3;
const KIND_OF_TYPE: Partial<Record<Field["type"], number>> = { float64: NUMBER, string: STRING, bool: BOOL };
/** Added to a kind: the value is one that the clock reads, and one that has no field. */
const IS_STAMP = 4;
const NO_FIELD = 16;
/** Added to the kind of a number that is no stamp, until one comes that is too long for `scanShort`. */
const IS_SHORT = 8;
const scanner = new DecimalScanner();

function endOfWord(bytes: Uint8Array, start: number): number {
  const word = bytes[start] === LOWER_T ? "true" : "false";
  for (let i = 0; i < word.length; i++) if (bytes[start + i] !== word.charCodeAt(i)) return -1;
  return start + word.length;
}

/** Gives the position after the closing quote, or -1 for a string that needs more than its bytes decoded. */
function endOfPlainString(bytes: Uint8Array, start: number): number {
  if (bytes[start] !== QUOTE) return -1;
  for (let at = start + 1; at < bytes.length; at++) {
    const byte = bytes[at]!;
    if (byte === QUOTE) return at + 1;
    if (byte === BACKSLASH || isLineEnd(byte)) break;
  }
  return -1;
}

/** The shape of one message. It holds for as long as its rows are not cleared. */
export class MessagePattern {
  /** The fields of the values that `read` gives. */
  readonly fields: Field[] = [];
  /** For each value: how many bytes of text come before it, those bytes, and its kind. One array is one cache miss. */
  readonly #steps: number[] = [];
  readonly #blank: Value[] = [];
  readonly #rows: FlatRows;
  readonly #texts: TextCache;

  private constructor(rows: FlatRows) {
    this.#rows = rows;
    this.#texts = rows.texts;
  }

  /** The pattern of a message that has just been written from `rows`, if it can have one. */
  static of(
    bytes: Uint8Array,
    rows: FlatRows,
    writer: RowWriter,
    stampKeys: readonly (Key | undefined)[],
  ): MessagePattern | undefined {
    if (rows.rowCount !== 1 || !rows.isPlain) return undefined;
    const pattern = new MessagePattern(rows);
    let [textStart, index] = [0, 0];
    const addStep = (textEnd: number, kind: number): void => {
      pattern.#steps.push(textEnd - textStart);
      for (let i = textStart; i < textEnd; i++) pattern.#steps.push(bytes[i]!);
      pattern.#steps.push(kind);
    };
    for (let at = 0; at < bytes.length;) {
      const byte = bytes[at]!;
      const kind = byte === QUOTE ? STRING : byte === LOWER_T || byte === LOWER_F ? BOOL : NUMBER;
      const end =
        kind === STRING
          ? endOfPlainString(bytes, at)
          : kind === BOOL
            ? endOfWord(bytes, at)
            : scanner.scan(bytes, at, POINT);
      if (end < 0 && kind !== NUMBER) return undefined;
      let next = end;
      while (kind === STRING && bytes[next]! <= 32) next++;
      if (end >= 0 && !(kind === STRING && bytes[next] === COLON)) {
        const key = index < rows.size ? rows.keys[index++] : undefined;
        const field = key && writer.fieldOf(key);
        const isStamp = key !== undefined && stampKeys.includes(key);
        if (field ? KIND_OF_TYPE[field.type] !== kind : !isStamp) return undefined;
        addStep(at, kind + (isStamp ? IS_STAMP : kind === NUMBER ? IS_SHORT : 0) + (field ? 0 : NO_FIELD));
        if (field) pattern.fields.push(field);
        if (field) pattern.#blank.push("");
        textStart = end;
      }
      at = Math.max(end, at + 1);
    }
    addStep(bytes.length, END);
    return index === rows.size ? pattern : undefined;
  }

  /** Gives the values of a message that fits, and puts those of its stamp into the rows. */
  read(bytes: Uint8Array): Value[] | undefined {
    const steps = this.#steps;
    // V8 boxes each double here, and must remember every new box that an old array holds. A young array spares that.
    const values = this.#blank.slice();
    for (let step = 0, at = 0, count = 0, index = 0; ; index++) {
      const textEnd = at + steps[step++]!;
      if (textEnd > bytes.length) return undefined;
      while (at < textEnd) if (bytes[at++] !== steps[step++]) return undefined;
      const flags = steps[step++]!;
      const kind = flags & 3;
      if (kind === END) return at === bytes.length && this.#texts.replacedCount === 0 ? values : undefined;
      let value: Value;
      if (flags === IS_SHORT && (at = scanner.scanShort(bytes, at, POINT)) >= 0) value = scanner.value;
      else if (kind === NUMBER) {
        steps[step - 1] = flags & ~IS_SHORT;
        at = scanner.scan(bytes, textEnd, POINT);
        value = scanner.value;
        // A stamp is read from its digits, but any other large integer needs a bigint.
        if (scanner.isInteger && Math.abs(value) >= TWO_TO_53 && flags < NO_FIELD) return undefined;
      } else if (kind === STRING) {
        at = endOfPlainString(bytes, at);
        value = at < 0 ? "" : this.#texts.text(bytes, textEnd + 1, at - 1);
      } else {
        value = bytes[at] === LOWER_T;
        at = endOfWord(bytes, at);
      }
      if (at < 0) return undefined;
      if (flags < NO_FIELD) values[count++] = value;
      if (flags & IS_STAMP) {
        this.#rows.values[index] = value;
        this.#rows.textStarts[index] = kind === NUMBER ? textEnd : -1;
      }
    }
  }
}
