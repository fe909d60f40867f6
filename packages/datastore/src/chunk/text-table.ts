/** The distinct strings of a sealed column, which its values refer to by number. */
import type { ByteWriter } from "../encoding/byte-writer.js";

// count: u32, bytesPerUnit: u32, where each string ends as u32, then their UTF-16 code units, in one byte each if all
// fit. Unlike UTF-8 that keeps lone surrogates. Unlike JavaScript strings it cannot pin the text that they were cut
// from.
const BYTES_PER_UNIT = 4;
const ENDS = 8;

const UNITS_PER_CALL = 4096;
const UTF8 = new TextEncoder();

/** Writes each distinct string once, and each value's place among them to `codes`. */
export function writeTextTable(
  out: ByteWriter,
  texts: readonly string[],
  start: number,
  end: number,
  codes: Float64Array,
): void {
  const places = new Map<string, number>();
  const distinct: string[] = [];
  for (let i = start, place = 0; i < end; i++) {
    const text = texts[i]!;
    if (i === start || text !== texts[i - 1]) {
      place = places.get(text) ?? distinct.length;
      if (place === distinct.length) places.set(text, distinct.push(text) - 1);
    }
    codes[i - start] = place;
  }
  const joined = distinct.join("");
  const bytesPerUnit = /[\u0100-\uffff]/.test(joined) ? 2 : 1;
  const byteOffset = out.reserve(ENDS + places.size * 4 + joined.length * bytesPerUnit);
  const firstUnit = byteOffset + ENDS + places.size * 4;
  const { view } = out;
  view.setUint32(byteOffset, places.size, true);
  view.setUint32(byteOffset + BYTES_PER_UNIT, bytesPerUnit, true);
  for (let place = 0, unitEnd = 0; place < distinct.length; place++)
    view.setUint32(byteOffset + ENDS + place * 4, (unitEnd += distinct[place]!.length), true);
  // ASCII is its own UTF-8, which the platform writes far faster. Anything else does not fit, and is written again.
  const units = new Uint8Array(view.buffer, view.byteOffset + firstUnit, joined.length);
  if (bytesPerUnit === 1 && UTF8.encodeInto(joined, units).read === joined.length) return;
  for (let i = 0; i < joined.length; i++) {
    if (bytesPerUnit === 1) view.setUint8(firstUnit + i, joined.charCodeAt(i));
    else view.setUint16(firstUnit + 2 * i, joined.charCodeAt(i), true);
  }
}

/** Reads the string at a place. */
export function readText(view: DataView, byteOffset: number, place: number): string {
  const firstUnit = byteOffset + ENDS + view.getUint32(byteOffset, true) * 4;
  const isWide = view.getUint32(byteOffset + BYTES_PER_UNIT, true) === 2;
  const end = view.getUint32(byteOffset + ENDS + place * 4, true);
  let text = "";
  for (let i = place === 0 ? 0 : view.getUint32(byteOffset + ENDS + (place - 1) * 4, true); i < end;) {
    const units: number[] = [];
    for (const stop = Math.min(end, i + UNITS_PER_CALL); i < stop; i++) {
      units.push(isWide ? view.getUint16(firstUnit + 2 * i, true) : view.getUint8(firstUnit + i));
    }
    text += String.fromCharCode(...units);
  }
  return text;
}
