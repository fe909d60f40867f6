// Series against each other, plain or shaded by a third value.
import type { XyCurve } from "@pj/client";
import { shadeOf } from "./color-ramp.js";
import { type Extent, extentOf, padded } from "./extent.js";
import type { Figure, Surface } from "./figure.js";
import { paintLines } from "./paint-lines.js";
import { type Color, colorIn } from "./theme.js";

/** Strokes the segments of each colour as one line with gaps. Those with no shade keep the curve's own colour. */
function paintShaded({ painter, ratio, toX, toY }: Surface, curve: XyCurve, shades: Extent, plain: string): void {
  const { x, y } = curve;
  const segments = new Map<string, { x: number[]; y: number[] }>();
  for (let i = 1; i < x.length; i++) {
    if (!Number.isFinite(x[i - 1]! + y[i - 1]! + x[i]! + y[i]!)) continue;
    const color = shadeOf(curve, i, shades) || plain;
    const points = segments.get(color) ?? { x: [], y: [] };
    segments.set(color, points);
    points.x.push(toX(x[i - 1]!), toX(x[i]!), NaN);
    points.y.push(toY(y[i - 1]!), toY(y[i]!), NaN);
  }
  for (const [color, points] of segments) {
    const line = { x: Float64Array.from(points.x), y: Float64Array.from(points.y) };
    painter.line(line, { color, width: 2.5 * ratio, hasRoundEnds: true });
  }
}

/** A figure that holds all of some curves, with the range of their shades if they have any. */
export function xyFigure(
  curves: readonly { readonly line: XyCurve; readonly color: Color }[],
): Figure & { readonly y: Extent; readonly shades: Extent | undefined } {
  const shades = extentOf(curves.map(({ line }) => line.shades ?? []));
  const unordered = curves.map((curve) => ({ ...curve, isUnordered: true }));
  return {
    x: padded(extentOf(curves.map(({ line }) => line.x))),
    y: padded(extentOf(curves.map(({ line }) => line.y))),
    shades,
    paint(surface) {
      if (!shades) return paintLines(surface, unordered);
      surface.painter.within(surface, () => {
        for (const { line, color } of curves) paintShaded(surface, line, shades, colorIn(surface.theme, color));
      });
    },
  };
}
