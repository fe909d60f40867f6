// Reads a number of any width, at any bit, in either byte order, from each record of a batch.
import { createValueArray, type ValueArray } from "@pj/base";
import { BYTES_OF_TYPE, type FixedType, widenFloat16 } from "../bytes/values.js";
import { pick16, pick32, pick64, pick8, type RecordBatch } from "./pick-values.js";

/**
 * Where a number lies in a record. The bytes that it touches, from `byteOffset` on, are read as one integer in its byte
 * order; its bits are then the `bitCount` above the lowest `bitOffset`.
 */
export interface BitField {
  readonly kind: "unsigned" | "signed" | "float";
  readonly byteOffset: number;
  /** From 0 to 7. */
  readonly bitOffset: number;
  /** From 1 to 64. A float has 16, 32 or 64. */
  readonly bitCount: number;
  readonly isBigEndian: boolean;
}

/** The narrowest type that holds every value of a field. */
export function typeOfBitField({ kind, bitCount }: BitField): Exclude<FixedType, "bool"> {
  if (kind === "float") return bitCount === 64 ? "float64" : "float32";
  const bits = bitCount <= 8 ? 8 : bitCount <= 16 ? 16 : bitCount <= 32 ? 32 : 64;
  return kind === "signed" ? `int${bits}` : `uint${bits}`;
}

/** A field's value in each record, in a new array of its `typeOfBitField`. The field must lie within the records. */
export function readBitField(batch: RecordBatch, field: BitField): Exclude<ValueArray, string[]> {
  const { kind, byteOffset, bitOffset, bitCount, isBigEndian } = field;
  const type = typeOfBitField(field);
  const values = createValueArray(type, batch.count);
  const { buffer } = values;
  const bytes = BYTES_OF_TYPE[type];
  if (bitOffset === 0 && bitCount === 8 * bytes && (!isBigEndian || bytes === 1)) {
    if (bytes === 4) pick32(batch, byteOffset, new Int32Array(buffer), 0);
    else if (bytes === 8) pick64(batch, byteOffset, new Int32Array(buffer), 0);
    else if (bytes === 2) pick16(batch, byteOffset, new Int16Array(buffer), 0);
    else pick8(batch, byteOffset, new Uint8Array(buffer), 0);
  } else if (bytes === 8) {
    const words = new Int32Array(buffer);
    pickBits(batch, field, 0, 32, false, words, 0, 2);
    pickBits(batch, field, 32, bitCount - 32, kind === "signed", words, 1, 2);
  } else {
    const words = bytes === 4 ? new Int32Array(buffer) : new Int32Array(batch.count);
    pickBits(batch, field, 0, bitCount, kind === "signed", words, 0, 1);
    if (bytes < 4) (values as Int16Array).set(words);
    else if (kind === "float" && bitCount === 16) (values as Float32Array).set(Array.from(words, widenFloat16));
  }
  return values;
}

/** Copies up to 32 of a field's bits, from its bit `firstBit` up, to every `step`th word of `to` from `at` on. */
function pickBits(
  { piece, starts, count }: RecordBatch,
  field: BitField,
  firstBit: number,
  bitCount: number,
  isSigned: boolean,
  to: Int32Array,
  at: number,
  step: number,
): void {
  const lowestBit = field.bitOffset + firstBit;
  const shift = lowestBit & 7;
  const direction = field.isBigEndian ? -1 : 1;
  const lowestByte = field.isBigEndian ? (field.bitOffset + field.bitCount - 1) >> 3 : 0;
  const offset = field.byteOffset + lowestByte + direction * (lowestBit >> 3);
  const spare = 32 - bitCount;
  for (let row = 0; row < count; row++) {
    let from = (starts[row]! + offset) | 0;
    let bits = piece.getUint8(from) >> shift;
    for (let taken = 8 - shift; taken < bitCount; taken += 8) bits |= piece.getUint8((from += direction)) << taken;
    to[at + step * row] = isSigned ? (bits << spare) >> spare : (bits << spare) >>> spare;
  }
}
