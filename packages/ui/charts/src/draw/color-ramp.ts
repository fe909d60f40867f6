// The colour map for shading a curve by a third value.
import type { XyCurve } from "@pj/client";
import type { Extent } from "./extent.js";

const LAST_STEP = 47;
const STOPS = [0x733ea4, 0x595bc4, 0x1b78d2, 0x0095cd, 0x00adb8, 0x00bf98, 0x5dc970, 0xadcb47, 0xebc831];

/** Lightness rises evenly from purple to yellow, and both ends show on both themes. It is sRGB, which any SVG reader knows. */
const RAMP = Array.from({ length: LAST_STEP + 1 }, (_, step) => {
  const place = (step / LAST_STEP) * (STOPS.length - 1);
  const [from, to] = [STOPS[Math.floor(place)]!, STOPS[Math.ceil(place)]!];
  const level = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - (place % 1)) + ((to >> shift) & 255) * (place % 1));
  return `rgb(${level(16)},${level(8)},${level(0)})`;
});

const stepOf = (shade: number, [low, high]: Extent): number =>
  Math.round((LAST_STEP * (shade - low)) / (high - low || 1));

/** The colour of a curve's point: a plugin's, or else the ramp's. It is empty for a point with no shade. */
export function shadeOf({ shades, colors }: XyCurve, point: number, extent: Extent): string {
  return (colors ? colors[point] : RAMP[stepOf(shades?.[point] ?? NaN, extent)]) ?? "";
}

/** The CSS gradient that explains the colours of some curves. */
export function gradientOf(curves: readonly XyCurve[], extent: Extent): string {
  const stops = new Map(curves.some(({ colors }) => colors) ? [] : RAMP.entries());
  for (const { shades, colors = [] } of curves)
    for (const [i, color] of colors.entries()) if (color) stops.set(stepOf(shades![i]!, extent), color);
  const inOrder = [...stops].sort(([a], [b]) => a - b).map(([step, color]) => `${color} ${(100 * step) / LAST_STEP}%`);
  // A gradient needs two stops.
  return `linear-gradient(to right, ${[inOrder[0], ...inOrder].join()})`;
}
