import type { Surface } from "./chart.js";
import { ColumnRaster } from "./column-raster.js";
import type { Line } from "./line-path.js";
import { type PixelLine, toPixels } from "./to-pixels.js";

/** A line, and how it looks. */
export interface StyledLine {
  readonly line: Line;
  readonly color: string;
  readonly isStepped?: boolean;
  /** Whether every point is a sample, so that it gets a dot where there is room. */
  readonly marksSamples?: boolean;
  /** Set if x may also fall. */
  readonly isUnordered?: boolean;
}

/** A line that travels further than this many widths of its plot is a block of noise. */
const NOISY_TRAVEL = 40;
/** Past this many corners in a plot, lines are one pixel wide, which a canvas strokes far faster. */
const MOST_THICK_CORNERS = 4000;
const PIXELS_PER_MARK = 14;

let raster: ColumnRaster | undefined;

/** Keeps what is drawn next inside the plotting area. */
export function clipToArea({ context, left, top, width, height }: Surface): void {
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
}

function stroke(context: CanvasRenderingContext2D, { x, y }: PixelLine): void {
  context.beginPath();
  for (let i = 0; i < x.length; i++) {
    if (Number.isNaN(y[i])) continue;
    if (i > 0 && !Number.isNaN(y[i - 1])) context.lineTo(x[i]!, y[i]!);
    else context.moveTo(x[i]!, y[i]!);
  }
  context.stroke();
}

/** A sample alone between gaps, or a whole line within one pixel, always gets a dot, or it would not show at all. */
function paintDots({ context, ratio, width }: Surface, { x, y }: Line, marksAll: boolean): void {
  const isSpeck = x.length === 2 && Math.hypot(x[1]! - x[0]!, y[1]! - y[0]!) < 1;
  context.beginPath();
  for (let i = 0; i < x.length; i++) {
    const isAlone = isSpeck || ((i === 0 || Number.isNaN(y[i - 1])) && (i === x.length - 1 || Number.isNaN(y[i + 1])));
    // The ends of a clipped line lie on the edges, and are no samples.
    if (Number.isNaN(y[i]) || !(isAlone || (marksAll && x[i]! > 0.01 && x[i]! < width - 0.01))) continue;
    context.moveTo(x[i]!, y[i]!);
    context.arc(x[i]!, y[i]!, 2.5 * ratio, 0, 2 * Math.PI);
  }
  context.fill();
}

/** Draws lines, with a gap at each value that is not finite. Blocks of noise go under the others. */
export function paintLines(surface: Surface, lines: readonly StyledLine[]): void {
  const { context, ratio, left, top, width } = surface;
  const scales = {
    toX: (value: number) => surface.toX(value) - left,
    toY: (value: number) => surface.toY(value) - top,
  };
  const drawn = lines.map((styled) => {
    const pixels = toPixels(styled.line, scales, styled.isStepped === true);
    return { ...styled, pixels, isNoisy: !styled.isUnordered && pixels.travel > NOISY_TRAVEL * width };
  });
  const noisy = drawn.filter(({ isNoisy }) => isNoisy);
  if (noisy.length > 0) {
    (raster ??= new ColumnRaster()).clear(surface);
    for (const { pixels, color } of noisy) raster.add(pixels, color);
    raster.show(surface);
  }

  const cornerCount = drawn.reduce((sum, { pixels, isNoisy }) => sum + (isNoisy ? 0 : pixels.x.length), 0);
  clipToArea(surface);
  context.translate(left, top);
  context.lineWidth = cornerCount > MOST_THICK_CORNERS * ratio ? 1 : 1.5 * ratio;
  context.lineJoin = "bevel";
  for (const { line, color, marksSamples, pixels, isNoisy } of drawn) {
    context.strokeStyle = context.fillStyle = color;
    if (!isNoisy) stroke(context, pixels);
    const marksAll = marksSamples === true && line.x.length * PIXELS_PER_MARK * ratio < width;
    paintDots(surface, marksAll ? toPixels(line, scales, false) : pixels, marksAll);
  }
}
