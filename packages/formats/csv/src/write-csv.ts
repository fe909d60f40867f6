import { type ColumnValues, formatSeconds, getBit, type PrimitiveType, type Table } from "@pj/base";
import { guardText } from "./cells/text-guard.js";

const PIECE_CHARS = 1 << 18;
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
  return Math.abs(value) >= 2 ** 53 ? value.toExponential() : String(value);
}

function cellWriter(type: PrimitiveType, { values, validity }: ColumnValues): (row: number) => string {
  let write: (row: number) => string;
  if (Array.isArray(values)) write = (row) => formatText(values[row]!);
  else if (values instanceof BigInt64Array || values instanceof BigUint64Array) write = (row) => String(values[row]);
  else if (type === "bool") write = (row) => (values[row] === 0 ? "false" : "true");
  else write = (row) => formatNumber(values[row]!);
  return validity ? (row) => (getBit(validity, row) ? write(row) : "") : write;
}

/** Gives a table as CSV, piece by piece: `time` in seconds with nine decimals, then a column for each field. */
export function* writeCsv(table: Table): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  let text = `${["time", ...table.fields.map(({ path }) => formatText(path))].join(",")}\n`;
  for (const { times, columns } of table.batches()) {
    const writers = columns.map((column, i) => cellWriter(table.fields[i]!.type, column));
    for (let row = 0; row < times.length; row++) {
      text += formatSeconds(times[row]!);
      for (const write of writers) text += `,${write(row)}`;
      text += "\n";
      if (text.length < PIECE_CHARS) continue;
      yield encoder.encode(text);
      text = "";
    }
  }
  if (text !== "") yield encoder.encode(text);
}
