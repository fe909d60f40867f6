// The fast way to draw dense, noisy lines on a canvas.
import type { Line } from "../draw/line.js";
import type { Box } from "../draw/painter.js";
import { pixelOf } from "./pixel-of.js";

/**
 * Draws blocks of noise as a run of pixels in each column. Without a GPU, a canvas takes many times as long to stroke
 * them. The pixels lie column by column, so that a run is one `fill`, and are turned over when they are shown.
 */
export class ColumnRaster {
  readonly #context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
  #image = new ImageData(1, 1);
  #pixels = new Uint32Array(this.#image.data.buffer);

  /** Starts an empty picture of a plotting area. */
  clear({ width, height }: Box): void {
    const [columns, rows] = [Math.max(1, Math.round(width)), Math.max(1, Math.round(height))];
    if (this.#image.width === rows && this.#image.height === columns) return void this.#pixels.fill(0);
    this.#image = new ImageData(rows, columns);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    Object.assign(this.#context.canvas, { width: rows, height: columns });
  }

  /** Adds a line that is given in pixels of the area. */
  add({ x, y }: Line, color: string): void {
    const { width: rows, height: columns } = this.#image;
    const ink = pixelOf(color);
    // Segments that follow each other in one column are gathered, and filled as one run.
    const run = { column: -1, low: 0, high: 0 };
    const fill = (): void => {
      const start = Math.max(0, Math.floor(run.low));
      const end = Math.min(rows, Math.floor(run.high) + 1);
      if (run.column >= 0 && start < end) this.#pixels.fill(ink, run.column * rows + start, run.column * rows + end);
    };
    for (let i = 1; i < x.length; i++) {
      const fromX = x[i - 1]!;
      const toX = x[i]!;
      let fromY = y[i - 1]!;
      if (Number.isNaN(fromY + y[i]!)) continue;
      const last = Math.min(columns - 1, Math.floor(toX));
      for (let column = Math.min(last, Math.max(0, Math.floor(fromX))); column <= last; column++) {
        const toY = column === last ? y[i]! : y[i - 1]! + ((y[i]! - y[i - 1]!) * (column + 1 - fromX)) / (toX - fromX);
        if (column !== run.column || fromY < run.low || fromY > run.high) {
          fill();
          run.column = column;
          run.low = run.high = fromY;
        }
        run.low = Math.min(run.low, toY);
        run.high = Math.max(run.high, toY);
        fromY = toY;
      }
    }
    fill();
  }

  /** Puts the picture on the plotting area. */
  show(context: CanvasRenderingContext2D, { left, top }: Box): void {
    this.#context.putImageData(this.#image, 0, 0);
    context.save();
    context.imageSmoothingEnabled = false;
    context.setTransform(0, 1, 1, 0, Math.round(left), Math.round(top));
    context.drawImage(this.#context.canvas, 0, 0);
    context.restore();
  }
}
