import type { Surface } from "./chart.js";
import type { Line } from "./line-path.js";

/** How a line looks. */
export interface LineStyle {
  readonly color: string;
  readonly isStepped?: boolean;
  /** Whether every point is a sample, so that it gets a dot where there is room. */
  readonly marksSamples?: boolean;
}

/** A line that travels further than this many widths of its plot is a block of noise. */
const NOISY_TRAVEL = 12;
const PIXELS_PER_MARK = 14;
const FURTHEST_PX = 1e6;

/** Keeps what is drawn next inside the plotting area. */
export function clipToArea({ context, left, top, width, height }: Surface): void {
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
}

/** Fills each pixel column from its least to its greatest value, which is far cheaper than stroking noise. */
function fillColumns({ context, ratio }: Surface, xs: Float64Array, ys: Float64Array): void {
  const thickness = Math.max(1, Math.round(ratio));
  let [column, low, high] = [NaN, 0, 0];
  const flush = (): void =>
    context.fillRect(column, Math.floor(low), thickness, Math.ceil(high) - Math.floor(low) || 1);
  for (let i = 0; i < xs.length; i++) {
    const [x, y] = [Math.floor(xs[i]! / thickness) * thickness, ys[i]!];
    if (Number.isNaN(y)) continue;
    if (x === column) {
      [low, high] = [Math.min(low, y), Math.max(high, y)];
      continue;
    }
    flush();
    const before = Number.isNaN(ys[i - 1] ?? NaN) ? y : ys[i - 1]!;
    [column, low, high] = [x, Math.min(before, y), Math.max(before, y)];
  }
  flush();
}

/** Draws a line, with a gap at each value that is not finite, and a dot for a sample that stands alone. */
export function paintLine(surface: Surface, { x, y }: Line, { color, isStepped, marksSamples }: LineStyle): void {
  const { context, ratio, width, left } = surface;
  const xs = x.map((value) => surface.toX(value));
  const ys = y.map((value) =>
    Number.isFinite(value) ? Math.max(-FURTHEST_PX, Math.min(FURTHEST_PX, surface.toY(value))) : NaN,
  );
  let travel = 0;
  for (let i = 1; i < ys.length; i++) travel += Math.abs(ys[i]! - ys[i - 1]!) || 0;
  const isNoisy = travel > NOISY_TRAVEL * width;
  // Columns draw only what lies within a pixel or so of its neighbour. The rest is stroked.
  const fillsColumns = isNoisy && marksSamples === false;
  const hasMarks = marksSamples === true && xs.length * PIXELS_PER_MARK * ratio < width;
  const [path, dots] = [new Path2D(), new Path2D()];
  for (let i = 0, penAt = -1; i < xs.length; i++) {
    if (Number.isNaN(ys[i])) continue;
    const isJoined = !Number.isNaN(ys[i - 1] ?? NaN);
    const continues = !Number.isNaN(ys[i + 1] ?? NaN);
    if (isJoined && !(fillsColumns && xs[i]! - xs[i - 1]! < 1.5 * ratio)) {
      if (penAt !== i - 1) path.moveTo(xs[i - 1]!, ys[i - 1]!);
      if (isStepped) path.lineTo(xs[i]!, ys[i - 1]!);
      path.lineTo(xs[i]!, ys[i]!);
      penAt = i;
    }
    // The ends of a clipped line lie on the edges, and are no samples.
    if ((hasMarks && xs[i]! > left && xs[i]! < left + width) || (!isJoined && !continues)) {
      dots.moveTo(xs[i]!, ys[i]!);
      dots.arc(xs[i]!, ys[i]!, 2.5 * ratio, 0, 2 * Math.PI);
    }
  }
  context.strokeStyle = context.fillStyle = color;
  context.lineWidth = isNoisy ? 1 : 1.5 * ratio;
  context.lineJoin = "bevel";
  if (fillsColumns) fillColumns(surface, xs, ys);
  context.stroke(path);
  context.fill(dots);
}
