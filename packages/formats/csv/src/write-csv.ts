// Writes a table as CSV that loads as the same values.
import {
  type ColumnValues,
  type FieldSpec,
  formatSeconds,
  isValid,
  type PrimitiveType,
  type TableBatch,
  type TableWriter,
} from "@pj/base";
import { guardText } from "./cells/text-guard.js";
import { FloatTexts, MOST_FLOAT_BYTES } from "./float-texts.js";

const PIECE_BYTES = 1 << 18;
const COMMA = 0x2c;
/** Any delimiter that a reader might try, a quote, a line end, or what a reader would trim. */
// oxlint-disable-next-line no-control-regex
const NEEDS_QUOTES = /[",;|\t\r\n]|^[\s\0\x1a]|[\s\0\x1a]$/;

function formatText(text: string): string {
  const guarded = guardText(text);
  return NEEDS_QUOTES.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** A float32 is written as the double that it equals, since that is what a reader will make of it. */
function formatNumber(value: number): string {
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0";
  // Written in full, it would be taken for an exact integer, which its last digits are not.
  if (!(Math.abs(value) < 2 ** 53)) return value.toExponential();
  // The same text as `String` gives, in half the time, as V8 does not put it in its cache of numbers.
  return Number.isInteger(value) ? String(value) : JSON.stringify(value);
}

function cellWriter(type: PrimitiveType, { values }: ColumnValues): (row: number) => string {
  if (Array.isArray(values)) return (row) => formatText(values[row]!);
  if (values instanceof BigInt64Array || values instanceof BigUint64Array) return (row) => String(values[row]);
  return type === "bool" ? (row) => (values[row] === 0 ? "false" : "true") : (row) => formatNumber(values[row]!);
}

/** Gathers cells as UTF-8. Joining them as strings first would cost more than printing their numbers. */
class Piece {
  length = 0;
  /** Small at first, as a folder export has a writer for each of thousands of topics. */
  #bytes = new Uint8Array(256);
  #view = new DataView(this.#bytes.buffer);
  readonly #encoder = new TextEncoder();

  /** Appends some commas, and then text. */
  add(commas: number, text: string): void {
    // A UTF-16 unit takes three bytes at most.
    const at = this.#addCommas(commas, 3 * text.length);
    const bytes = this.#bytes;
    let allBits = 0;
    for (let i = 0; i < text.length; i++) allBits |= bytes[at + i] = text.charCodeAt(i);
    this.length = at + (allBits < 0x80 ? text.length : this.#encoder.encodeInto(text, bytes.subarray(at)).written);
  }

  /** Appends some commas, and then a column's next float. */
  addFloat(commas: number, floats: FloatTexts): void {
    const at = this.#addCommas(commas, MOST_FLOAT_BYTES);
    this.length = floats.copyNext(this.#view, at);
  }

  take(): Uint8Array {
    const taken = this.#bytes.slice(0, this.length);
    this.length = 0;
    return taken;
  }

  /** Gives where the commas end, and leaves room for some bytes after them. */
  #addCommas(commas: number, roomBytes: number): number {
    const needed = this.length + commas + roomBytes;
    if (needed > this.#bytes.length) {
      const held = this.#bytes.subarray(0, this.length);
      (this.#bytes = new Uint8Array(2 * needed)).set(held);
      this.#view = new DataView(this.#bytes.buffer);
    }
    if (commas === 1) this.#bytes[this.length] = COMMA;
    else if (commas > 1) this.#bytes.fill(COMMA, this.length, this.length + commas);
    return this.length + commas;
  }
}

function* writeRows(piece: Piece, fields: readonly FieldSpec[], { times, columns }: TableBatch): Generator<Uint8Array> {
  const filled = columns.flatMap((column, place) => {
    if (column.validity?.bytes.every((byte) => byte === 0)) return [];
    const floats = column.validity ? undefined : FloatTexts.of(column.values);
    return [{ place, validity: column.validity, floats, write: cellWriter(fields[place]!.type, column) }];
  });
  for (let row = 0; row < times.length; row++) {
    piece.add(0, formatSeconds(times[row]!));
    let last = -1;
    for (const { place, validity, floats, write } of filled) {
      if (!isValid(validity, row)) continue;
      if (floats) piece.addFloat(place - last, floats);
      else piece.add(place - last, write(row));
      last = place;
    }
    piece.add(columns.length - 1 - last, "\n");
    if (piece.length >= PIECE_BYTES) yield piece.take();
  }
}

/** Writes `time` in seconds with nine decimals, then a column for each field. */
export function createCsvWriter(fields: readonly FieldSpec[]): TableWriter {
  const piece = new Piece();
  piece.add(0, `${["time", ...fields.map(({ path }) => formatText(path))].join(",")}\n`);
  const flush = (): Uint8Array[] => (piece.length > 0 ? [piece.take()] : []);
  return { write: (batch) => writeRows(piece, fields, batch), flush, finish: flush, isAlwaysWhole: true };
}
