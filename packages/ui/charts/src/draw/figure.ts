// A figure is its axes and what lies between them. This draws any figure with any painter; a new kind of plot is a new figure.
import type { Ramp } from "./color-ramp.js";
import { type Extent, stretched } from "./extent.js";
import type { Box, Painter, TextStyle } from "./painter.js";
import { placesOn, type Scale } from "./scale.js";
import { textWidthPx, type Theme } from "./theme.js";
import { briefLabels, fullLabel, logTicksOf, ticksOf } from "./ticks.js";

/** A labelled value on an axis. */
export interface Tick {
  readonly at: number;
  readonly label: string;
}

/** The plotting area, in the painter's pixels. */
export interface Surface extends Box {
  readonly painter: Painter;
  readonly theme: Theme;
  /** The painter's pixels for each CSS pixel. */
  readonly ratio: number;
  /** The top of the figure's headroom. */
  readonly headTop: number;
  /** Where a value lies, from the area's left edge. */
  readonly toX: (value: number) => number;
  /** Where a value lies, from the area's top edge. */
  readonly toY: (value: number) => number;
  /** The same for a value on the right axis. */
  readonly toRightY: (value: number) => number;
}

/** What a plot shows, whatever it is drawn on. */
export interface Figure {
  readonly x: Scale;
  /** Without it there is no left axis. */
  readonly y: Scale | undefined;
  /** A second vertical axis. */
  readonly right?: Scale | undefined;
  /** Widens one axis until a unit is as long on both. */
  readonly hasEqualScales?: boolean | undefined;
  /** Ticks for a width, in place of round numbers. */
  readonly xTicks?: (widthPx: number) => readonly Tick[];
  /** What the horizontal axis measures. */
  readonly caption?: string | undefined;
  /** What its colours stand for. */
  readonly ramp?: Ramp | undefined;
  /** What a reader must know so as not to be misled. It stands in a corner. */
  readonly remark?: string | undefined;
  /** Room above the plotting area, which `paint` may use. */
  readonly headroomPx?: number;
  /** Draws the data. The axes around it are drawn from the other members. */
  paint(surface: Surface): void;
}

/** Where and how a figure is drawn. */
export interface Placement {
  /** The plotting area and the room above it, in CSS pixels. */
  readonly area: Box;
  /** The room for labels to its left and right. */
  readonly margins: { readonly left: number; readonly right: number };
  readonly theme: Theme;
  readonly ratio: number;
  /** Labels the ticks of an axis of numbers. Default: briefly. */
  readonly labelsOf?: (ticks: readonly number[]) => string[];
}

/** Spacings are given for text of this size, and grow with it. */
const USUAL_FONT_PX = 11;
const TICK_SPACING_PX = { x: 80, y: 40 };
const LABEL_GAP_PX = 7;
const UNIT_ROW_PX = 16;

/** Text in a theme's font. */
export function textStyle(
  { theme, ratio }: Pick<Placement, "theme" | "ratio">,
  color: string,
  align: TextStyle["align"],
  weight = 400,
): TextStyle {
  return { color, align, font: { family: theme.fontFamily, px: theme.fontPx * ratio, weight } };
}

/** The values that get a tick on an axis of some length. There are at least two. */
export function ticksOn(scale: Scale, direction: "x" | "y", lengthPx: number, { fontPx }: Theme): number[] {
  const count = Math.max(1, (lengthPx * USUAL_FONT_PX) / fontPx / TICK_SPACING_PX[direction]);
  const least = count < 3 || direction === "x" ? 2 : 3;
  return (scale.isLog && logTicksOf(scale.extent, count)) || ticksOf(scale.extent, count, least);
}

/** The room that a figure takes above its plotting area: its headroom, and the labels of its vertical axes. */
export function roomAbovePx({ headroomPx = 0, y, right }: Figure): number {
  return headroomPx + (y?.label || right?.label ? UNIT_ROW_PX : 0);
}

/** A figure with the axes that it has on a plotting area of some size. */
export function fitted(figure: Figure, { width, height }: Pick<Box, "width" | "height">): Figure {
  const { x, y, hasEqualScales } = figure;
  if (!hasEqualScales || !y || x.isLog || y.isLog || !(width > 0 && height > 0)) return figure;
  const length = ([min, max]: Extent): number => max - min;
  const excess = length(x.extent) / width / (length(y.extent) / height);
  return excess > 1
    ? { ...figure, y: { ...y, extent: stretched(y.extent, excess, 0.5) } }
    : { ...figure, x: { ...x, extent: stretched(x.extent, 1 / excess, 0.5) } };
}

/** Draws the grid, the labels and then the figure's own content. */
export function drawFigure(painter: Painter, given: Figure, placement: Placement): void {
  const { margins, theme, ratio, labelsOf = briefLabels } = placement;
  const abovePx = roomAbovePx(given);
  const area = { ...placement.area, top: placement.area.top + abovePx, height: placement.area.height - abovePx };
  const figure = fitted(given, area);
  const [left, top] = [Math.round(area.left * ratio), Math.round(area.top * ratio)];
  const [width, height] = [Math.round(area.width * ratio), Math.max(0, Math.round(area.height * ratio))];
  const upwards = (scale: Scale = { extent: [0, 1] }): Surface["toY"] => placesOn(scale, height, -height);
  const [toX, toY, toRightY] = [placesOn(figure.x, 0, width), upwards(figure.y), upwards(figure.right)];
  const labelled = (scale: Scale, direction: "x" | "y"): Tick[] => {
    const ticks = ticksOn(scale, direction, direction === "x" ? area.width : area.height, theme);
    const isWide = scale.isLog && scale.extent[1] > 2 * scale.extent[0];
    return (isWide ? ticks.map(fullLabel) : labelsOf(ticks)).map((label, i) => ({ at: ticks[i]!, label }));
  };
  const hairline = Math.max(1, Math.round(ratio));
  const halfOf = (text: string): number => (textWidthPx(theme, text) * ratio) / 2;
  const [leftmost, rightmost] = [left - (margins.left - 4) * ratio, left + width + (margins.right - 2) * ratio];

  const below = textStyle(placement, theme.muted, "center");
  let takenUpTo = -Infinity;
  for (const { at, label } of figure.xTicks?.((area.width * USUAL_FONT_PX) / theme.fontPx) ?? labelled(figure.x, "x")) {
    painter.rectangle({ left: left + Math.round(toX(at)), top, width: hairline, height }, theme.grid);
    const center = Math.max(leftmost + halfOf(label), Math.min(rightmost - halfOf(label), left + toX(at)));
    // Long labels, such as those of longitudes, would run into each other.
    if (center - halfOf(label) < takenUpTo) continue;
    takenUpTo = center + halfOf(label) + 4 * ratio;
    painter.text(label, center, top + height + (LABEL_GAP_PX + theme.fontPx / 2) * ratio, below);
  }
  const sides = [
    { scale: figure.y, place: toY, x: left - LABEL_GAP_PX * ratio, edge: leftmost, align: "right" },
    { scale: figure.right, place: toRightY, x: left + width + LABEL_GAP_PX * ratio, edge: rightmost, align: "left" },
  ] as const;
  for (const { scale, place, x, edge, align } of sides) {
    if (!scale) continue;
    const beside = textStyle(placement, theme.muted, align);
    const hasGrid = scale === (figure.y ?? figure.right);
    for (const { at, label } of labelled(scale, "y")) {
      const line = { left, top: top + Math.round(place(at)), width, height: hairline };
      if (hasGrid) painter.rectangle(line, theme.grid);
      else painter.rectangle({ ...line, left: left + width, width: 4 * ratio }, theme.muted);
      painter.text(label, x, top + place(at), beside);
    }
    if (!scale.label) continue;
    // A label too long for the margin reaches over the plotting area.
    const fits = 2 * halfOf(scale.label) <= Math.abs(edge - x);
    const style = textStyle(placement, theme.text, fits ? align : align === "left" ? "right" : "left");
    painter.text(scale.label, fits ? x : edge, top - (UNIT_ROW_PX - 3) * ratio, style);
  }
  const headTop = Math.round(placement.area.top * ratio);
  figure.paint({ painter, theme, ratio, left, top, width, height, headTop, toX, toY, toRightY });
  if (figure.remark) {
    const corner = textStyle(placement, theme.muted, "right");
    painter.text(figure.remark, left + width - 4 * ratio, top + height - 2 * theme.fontPx * ratio, corner);
  }
}
