// The colour map for shading a curve or a spectrogram by a third value.
import type { XyCurve } from "@pj/client";
import type { Extent } from "./extent.js";

/** What colours stand for. */
export interface Ramp {
  /** Evenly spread from one end of the extent to the other. */
  readonly colors: readonly string[];
  readonly extent: Extent;
  readonly label: string;
}

const LAST_STEP = 47;

/** Colours between some stops. They are sRGB, which any SVG reader knows. */
function blend(stops: readonly number[]): string[] {
  return Array.from({ length: LAST_STEP + 1 }, (_, step) => {
    const place = (step / LAST_STEP) * (stops.length - 1);
    const [from, to] = [stops[Math.floor(place)]!, stops[Math.ceil(place)]!];
    const level = (shift: number): number =>
      Math.round(((from >> shift) & 255) * (1 - (place % 1)) + ((to >> shift) & 255) * (place % 1));
    return `rgb(${level(16)},${level(8)},${level(0)})`;
  });
}

const STOPS = [0x733ea4, 0x595bc4, 0x1b78d2, 0x0095cd, 0x00adb8, 0x00bf98, 0x5dc970, 0xadcb47, 0xebc831];

/** Lightness rises evenly from purple to yellow, and both ends show as lines on both themes. */
const LINE_COLORS = blend(STOPS);

/** For areas, which can go darker and lighter. The dark end still differs from a dark page, where a gap shows. */
export const AREA_COLORS: readonly string[] = blend([0x35145c, 0x45379a, ...STOPS.slice(2), 0xfff07a]);

/** The place in a ramp of a value within its extent. */
export function stepOf(shade: number, [low, high]: Extent): number {
  return Math.round((LAST_STEP * (shade - low)) / (high - low || 1));
}

/** The colour of a curve's point: a plugin's, or else the ramp's. It is empty for a point with no shade. */
export function shadeOf({ shades, colors }: XyCurve, point: number, extent: Extent): string {
  return (colors ? colors[point] : LINE_COLORS[stepOf(shades?.[point] ?? NaN, extent)]) ?? "";
}

/** The colours that explain the shades of some curves. A plugin's are known only where a point has them. */
export function rampColorsOf(curves: readonly XyCurve[], extent: Extent): readonly string[] {
  if (!curves.some(({ colors }) => colors)) return LINE_COLORS;
  const known = new Map<number, string>();
  for (const { shades, colors = [] } of curves)
    for (const [i, color] of colors.entries()) if (color) known.set(stepOf(shades![i]!, extent), color);
  let last = "transparent";
  return LINE_COLORS.map((_, step) => (last = known.get(step) ?? last));
}
