// Draws a figure's shapes on a canvas.
import type { Line } from "../draw/line.js";
import type { Box, Cells, Painter, Stroke, TextStyle } from "../draw/painter.js";
import { ColumnRaster, MOST_LINES } from "./column-raster.js";
import { pixelOf } from "./pixel-of.js";

/** All plots share these, as each is done with them before the next draws. */
let raster: ColumnRaster | undefined;
let sheet: { readonly image: ImageData; readonly context: OffscreenCanvasRenderingContext2D } | undefined;

/** A painter for one drawing, in the canvas's own pixels. */
export class CanvasPainter implements Painter {
  readonly #context: CanvasRenderingContext2D;
  /** Setting a font is slow, even if it is the same. */
  #style: TextStyle | undefined;

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
    context.lineJoin = "bevel";
    context.textBaseline = "middle";
  }

  line({ x, y }: Line, { color, width, hasRoundEnds, isRough, dash = [] }: Stroke): void {
    const context = this.#context;
    context.strokeStyle = color;
    context.lineWidth = isRough ? 1 : width;
    context.lineCap = hasRoundEnds ? "round" : "butt";
    context.setLineDash(dash);
    // Two lines of one pixel, a little apart, look much like a wide one, and take a quarter of its time.
    for (const shift of isRough && width > 1 ? [-width / 6, width / 6] : [0]) {
      context.beginPath();
      for (let i = 0; i < x.length; i++) {
        if (Number.isNaN(y[i])) continue;
        if (i > 0 && !Number.isNaN(y[i - 1])) context.lineTo(x[i]! + shift, y[i]! + shift);
        else context.moveTo(x[i]! + shift, y[i]! + shift);
      }
      context.stroke();
    }
  }

  dots({ x, y }: Line, radius: number, color: string): void {
    const context = this.#context;
    context.fillStyle = color;
    context.beginPath();
    for (let i = 0; i < x.length; i++) {
      context.moveTo(x[i]!, y[i]!);
      context.arc(x[i]!, y[i]!, radius, 0, 2 * Math.PI);
    }
    context.fill();
  }

  rectangle({ left, top, width, height }: Box, color: string, opacity = 1): void {
    const context = this.#context;
    context.fillStyle = color;
    context.globalAlpha = opacity;
    context.fillRect(left, top, width, height);
    context.globalAlpha = 1;
  }

  cells({ left, top, width, height }: Box, { columns, steps, colors }: Cells): void {
    const inks = colors.map((color) => pixelOf(color));
    const image = new ImageData(columns, steps.length / columns);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < steps.length; i++) pixels[i] = inks[steps[i]!] ?? 0;
    const grid = new OffscreenCanvas(image.width, image.height);
    grid.getContext("2d")!.putImageData(image, 0, 0);
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(grid, left, top, width, height);
    this.#context.imageSmoothingEnabled = true;
  }

  text(text: string, x: number, y: number, style: TextStyle): void {
    const context = this.#context;
    if (style !== this.#style) {
      context.font = `${style.font.weight} ${style.font.px}px ${style.font.family}`;
      context.textAlign = style.align;
      this.#style = style;
    }
    context.fillStyle = style.color;
    context.fillText(text, Math.round(x), Math.round(y));
  }

  within({ left, top, width, height }: Box, draw: () => void): void {
    const [context, style] = [this.#context, this.#style];
    context.save();
    context.translate(left, top);
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    draw();
    context.restore();
    this.#style = style;
  }

  noise(box: Box, lines: readonly { readonly pixels: Line; readonly color: string }[]): void {
    const [width, height] = [Math.max(1, Math.round(box.width)), Math.max(1, Math.round(box.height))];
    if (sheet?.image.width !== width || sheet.image.height !== height) {
      const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
      sheet = { image: new ImageData(width, height), context };
    }
    const inked = lines.map(({ pixels, color }) => ({ pixels, ink: pixelOf(color) }));
    for (let first = 0; first < inked.length; first += MOST_LINES) {
      (raster ??= new ColumnRaster()).draw(
        new Uint32Array(sheet.image.data.buffer),
        width,
        inked.slice(first, first + MOST_LINES),
      );
      sheet.context.putImageData(sheet.image, 0, 0);
      this.#context.drawImage(sheet.context.canvas, Math.round(box.left), Math.round(box.top));
    }
  }
}
