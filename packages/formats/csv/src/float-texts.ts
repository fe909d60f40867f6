// Prints a column of floats many at a time, which V8 does in two thirds of the time that it takes for one after another.
const COMMA = 0x2c;
const ROWS_AT_ONCE = 256;
/** The longest double, as in `-0.0000012345678901234567`, and its comma. */
export const MOST_FLOAT_BYTES = 26;

const ENCODER = new TextEncoder();
const numbers: number[] = Array.from({ length: ROWS_AT_ONCE }, () => 0.5);

/** Gives the shortest text of each value of a column in turn, as JSON has it. */
export class FloatTexts {
  readonly #values: Float32Array | Float64Array;
  readonly #bytes = new Uint8Array(1 + ROWS_AT_ONCE * MOST_FLOAT_BYTES);
  #at = 0;
  #row = 0;

  private constructor(values: Float32Array | Float64Array) {
    this.#values = values;
  }

  /** Gives nothing for a few values, or if JSON's text is not that of a cell for one: NaN, −0, or 2^53 and beyond. */
  static of(values: unknown): FloatTexts | undefined {
    if (!(values instanceof Float64Array || values instanceof Float32Array) || values.length < ROWS_AT_ONCE)
      return undefined;
    for (let i = 0; i < values.length; i++)
      if (!(Math.abs(values[i]!) < 2 ** 53) || Object.is(values[i], -0)) return undefined;
    return new FloatTexts(values);
  }

  /** Copies the next value's text to `out`, which must have room, and gives where it ends. */
  copyNext(out: Uint8Array, start: number): number {
    if (this.#row++ % ROWS_AT_ONCE === 0) this.#print(this.#row - 1);
    const bytes = this.#bytes;
    let at = this.#at;
    let end = start;
    for (let byte = bytes[at++]!; byte !== COMMA; byte = bytes[at++]!) out[end++] = byte;
    this.#at = at;
    return end;
  }

  #print(firstRow: number): void {
    const values = this.#values;
    for (let i = 0; i < ROWS_AT_ONCE; i++) numbers[i] = firstRow + i < values.length ? values[firstRow + i]! : 0;
    this.#bytes[ENCODER.encodeInto(JSON.stringify(numbers), this.#bytes).written - 1] = COMMA;
    this.#at = 1;
  }
}
