// Prints a column of floats many at a time, which V8 does in two thirds of the time that it takes for one after another.
const COMMA = 0x2c;
const ROWS_AT_ONCE = 256;
/** The longest double, as in `-0.0000012345678901234567`, and its comma, in whole words. */
export const MOST_FLOAT_BYTES = 28;

const ENCODER = new TextEncoder();
const numbers: number[] = Array.from({ length: ROWS_AT_ONCE }, () => 0.5);

/** Gives the shortest text of each value of a column in turn, as JSON has it. */
export class FloatTexts {
  readonly #values: Float32Array | Float64Array;
  readonly #bytes = new Uint8Array(1 + ROWS_AT_ONCE * MOST_FLOAT_BYTES);
  readonly #view = new DataView(this.#bytes.buffer);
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

  /** Copies the next value's text to `out`, which must have room for whole words, and gives where it ends. */
  copyNext(out: DataView, start: number): number {
    if (this.#row++ % ROWS_AT_ONCE === 0) this.#print(this.#row - 1);
    const [view, from] = [this.#view, this.#at];
    for (let i = 0; ; i = (i + 4) | 0) {
      const word = view.getInt32((from + i) | 0, true);
      out.setInt32((start + i) | 0, word, true);
      // The lowest byte that is a comma becomes 0, and is the lowest to borrow.
      const others = word ^ 0x2c2c2c2c;
      const commas = (others - 0x01010101) & ~others & 0x80808080;
      if (commas === 0) continue;
      const length = i + ((31 - Math.clz32(commas & -commas)) >> 3);
      this.#at = from + length + 1;
      return start + length;
    }
  }

  #print(firstRow: number): void {
    const values = this.#values;
    for (let i = 0; i < ROWS_AT_ONCE; i++) numbers[i] = firstRow + i < values.length ? values[firstRow + i]! : 0;
    this.#bytes[ENCODER.encodeInto(JSON.stringify(numbers), this.#bytes).written - 1] = COMMA;
    this.#at = 1;
  }
}
