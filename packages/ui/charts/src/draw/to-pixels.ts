// Turns a line of values into the corners that are drawn.
import type { Line } from "./line.js";

/** Turns values into pixels. */
export interface Scales {
  readonly toX: (value: number) => number;
  readonly toY: (value: number) => number;
}

/** A line in pixels, with NaN for its gaps. */
export interface PixelLine extends Line {
  /** How far it goes up and down in all. */
  readonly travel: number;
  readonly hasGaps: boolean;
}

/** A canvas loses precision far outside itself. */
const FURTHEST_PX = 1e6;
/** A point this near the last one kept changes no pixel. */
const NEAR_PX = 1;

/** The corners of a line as it is drawn: with those of its steps, and without those that would not show. */
export function toPixels({ x, y }: Line, { toX, toY }: Scales, isStepped: boolean): PixelLine {
  const capacity = (isStepped ? 2 : 1) * x.length;
  const [xs, ys] = [new Float64Array(capacity), new Float64Array(capacity)];
  let count = 0;
  let travel = 0;
  let hasGaps = false;
  for (let i = 0; i < x.length; i++) {
    const atX = toX(x[i]!);
    const isFinite = Number.isFinite(y[i]) && Number.isFinite(atX);
    const atY = isFinite ? Math.max(-FURTHEST_PX, Math.min(FURTHEST_PX, toY(y[i]!))) : NaN;
    const lastY = count > 0 ? ys[count - 1]! : NaN;
    const rise = Math.abs(atY - lastY);
    // The last point before a gap or the end is always kept.
    if (rise < NEAR_PX && Math.abs(atX - xs[count - 1]!) < NEAR_PX && Number.isFinite(y[i + 1])) continue;
    if (isStepped && rise > 0) {
      xs[count] = atX;
      ys[count++] = lastY;
    }
    xs[count] = atX;
    ys[count++] = atY;
    travel += rise || 0;
    hasGaps ||= Number.isNaN(atY);
  }
  return { x: xs.subarray(0, count), y: ys.subarray(0, count), travel, hasGaps };
}
