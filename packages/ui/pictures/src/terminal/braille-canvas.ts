// Draws in a terminal with Braille characters, each of which is two dots wide and four high.

/** A colour or weight that a terminal can show. */
export type Style = "dim" | "cyan" | "yellow" | "magenta" | "green" | "red" | "blue";

/** Gives text a style, or leaves it as it is where there is to be no colour. */
export type Styler = (style: Style, text: string) => string;

/** The bit of each dot in a Braille character, by row and column. */
const DOT_BITS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];

/** A grid of characters with two by four dots in each. Places run from 0 to 1, from the bottom left. */
export class BrailleCanvas {
  readonly #columns: number;
  readonly #rows: number;
  readonly #dots: Uint8Array;
  readonly #styles: Style[] = [];

  constructor(columns: number, rows: number) {
    this.#columns = columns;
    this.#rows = rows;
    this.#dots = new Uint8Array(columns * rows);
  }

  /** The row of characters that a height falls in. */
  rowOf(y: number): number {
    return Math.round((1 - y) * (4 * this.#rows - 1)) >> 2;
  }

  /** The column of characters that a place falls in. */
  columnOf(x: number): number {
    return Math.round(x * (2 * this.#columns - 1)) >> 1;
  }

  line(x0: number, y0: number, x1: number, y1: number, style: Style): void {
    const [width, height] = [2 * this.#columns - 1, 4 * this.#rows - 1];
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(x1 - x0) * width, Math.abs(y1 - y0) * height)));
    for (let step = 0; step <= steps; step++) {
      const x = Math.round((x0 + ((x1 - x0) * step) / steps) * width);
      const y = Math.round((1 - y0 - ((y1 - y0) * step) / steps) * height);
      const cell = (y >> 2) * this.#columns + (x >> 1);
      this.#dots[cell]! |= DOT_BITS[y & 3]![x & 1]!;
      this.#styles[cell] = style;
    }
  }

  renderRow(row: number, styled: Styler): string {
    let text = "";
    for (let cell = row * this.#columns; cell < (row + 1) * this.#columns; cell++) {
      const dots = this.#dots[cell]!;
      text += dots === 0 ? " " : styled(this.#styles[cell]!, String.fromCharCode(0x2800 + dots));
    }
    return text.trimEnd();
  }
}
