import type { XyCurve } from "@pj/viewer-backend/protocol";
import type { Surface } from "./chart.js";
import { rampColor } from "./colors.js";
import type { Extent } from "./extent.js";

const LAST_STEP = 47;
const RAMP = Array.from({ length: LAST_STEP + 1 }, (_, step) => rampColor(step / LAST_STEP));

const stepOf = (shade: number, [low, high]: Extent): number =>
  Math.round((LAST_STEP * (shade - low)) / (high - low || 1));

/** Strokes the segments of each colour as one path. Those with no shade keep the curve's own colour. */
export function paintShaded(surface: Surface, { x, y, shades, colors }: XyCurve, extent: Extent, plain: string): void {
  const { context, ratio } = surface;
  const paths = new Map<string, Path2D>();
  for (let i = 1; i < x.length; i++) {
    if (!Number.isFinite(x[i - 1]! + y[i - 1]! + x[i]! + y[i]!)) continue;
    const color = (colors ? colors[i] : RAMP[stepOf(shades![i]!, extent)]) || plain;
    const path = paths.get(color) ?? new Path2D();
    paths.set(color, path);
    path.moveTo(surface.toX(x[i - 1]!), surface.toY(y[i - 1]!));
    path.lineTo(surface.toX(x[i]!), surface.toY(y[i]!));
  }
  context.lineWidth = 2.5 * ratio;
  context.lineCap = "round";
  for (const [color, path] of paths) {
    // A canvas keeps its last style if it is given text that is no colour.
    context.strokeStyle = plain;
    context.strokeStyle = color;
    context.stroke(path);
  }
}

/** The CSS gradient that explains the colours of some curves. */
export function rampOf(curves: readonly XyCurve[], extent: Extent): string {
  const stops = new Map(curves.some(({ colors }) => colors) ? [] : RAMP.entries());
  for (const { shades, colors = [] } of curves)
    for (const [i, color] of colors.entries()) if (color) stops.set(stepOf(shades![i]!, extent), color);
  const inOrder = [...stops].sort(([a], [b]) => a - b).map(([step, color]) => `${color} ${(100 * step) / LAST_STEP}%`);
  // A gradient needs two stops.
  return `linear-gradient(to right, ${[inOrder[0], ...inOrder].join()})`;
}
