// Series against each other, plain or shaded by a third value.
import type { XyCurve, XyPlot } from "@pj/client";
import { rampColorsOf, shadeOf } from "./color-ramp.js";
import { type Extent, extentOf } from "./extent.js";
import type { Figure, Surface } from "./figure.js";
import { showSeries } from "../format/values.js";
import { inkOf, type Look } from "./looks.js";
import { paintLines } from "./paint-lines.js";
import { labelOfUnits, logRemark, scaleOf } from "./scale.js";

/** Strokes the segments of each colour as one line with gaps. Those with no shade keep the curve's own colour. */
function paintShaded({ painter, ratio, toX, toY }: Surface, curve: XyCurve, shades: Extent, plain: string): void {
  const { x, y } = curve;
  const segments = new Map<string, { x: number[]; y: number[] }>();
  for (let i = 1; i < x.length; i++) {
    const [fromX, fromY, atX, atY] = [toX(x[i - 1]!), toY(y[i - 1]!), toX(x[i]!), toY(y[i]!)];
    if (!Number.isFinite(fromX + fromY + atX + atY)) continue;
    const color = shadeOf(curve, i, shades) || plain;
    const points = segments.get(color) ?? { x: [], y: [] };
    segments.set(color, points);
    points.x.push(fromX, atX, NaN);
    points.y.push(fromY, atY, NaN);
  }
  for (const [color, points] of segments) {
    const line = { x: Float64Array.from(points.x), y: Float64Array.from(points.y) };
    painter.line(line, { color, width: 2.5 * ratio, hasRoundEnds: true });
  }
}

/** The name of a pair in a picture's legend. */
export function pairLabel(x: string, y: string): string {
  return `${y} against ${x}`;
}

/** How to show XY curves. */
export type XyFigureOptions = Pick<XyPlot, "left" | "bottom" | "equalScales" | "colorBy">;

/** A figure that holds all of some curves. */
export function xyFigure(
  curves: readonly (Look & { readonly line: XyCurve })[],
  { left, bottom, equalScales, colorBy = "" }: XyFigureOptions = {},
): Figure {
  const lines = curves.map(({ line }) => line);
  const [xs, ys] = [lines.map(({ x }) => x), lines.map(({ y }) => y)];
  const x = scaleOf(xs, bottom, labelOfUnits(lines.map(({ xUnit }) => xUnit)));
  const y = scaleOf(ys, left, labelOfUnits(lines.map(({ yUnit }) => yUnit)));
  const shades = extentOf(lines.map((line) => line.shades ?? []));
  const label = colorBy === "time" ? "time (s)" : typeof colorBy === "string" ? colorBy : showSeries(colorBy, false);
  const unordered = curves.map((curve) => ({ ...curve, axis: undefined, isUnordered: true }));
  return {
    x,
    y,
    hasEqualScales: equalScales,
    caption: x.label,
    ramp: shades && { extent: shades, colors: rampColorsOf(lines, shades), label },
    remark: logRemark(x, xs) ?? logRemark(y, ys),
    paint(surface) {
      if (!shades) return paintLines(surface, unordered);
      surface.painter.within(surface, () => {
        for (const curve of curves) paintShaded(surface, curve.line, shades, inkOf(surface.theme, curve));
      });
    },
  };
}
