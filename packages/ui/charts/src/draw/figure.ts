// A figure is two axes and what lies between them. This draws any figure with any painter; a new kind of plot is a new figure.
import { type Extent, shareAlong } from "./extent.js";
import type { Box, Painter, TextStyle } from "./painter.js";
import type { Theme } from "./theme.js";
import { briefLabels, ticksOf } from "./ticks.js";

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
  /** Where a value lies, from the area's left edge. */
  readonly toX: (value: number) => number;
  /** Where a value lies, from the area's top edge. */
  readonly toY: (value: number) => number;
}

/** What a plot shows, whatever it is drawn on. */
export interface Figure {
  readonly x: Extent;
  /** Without it there is no vertical axis. */
  readonly y: Extent | undefined;
  /** Ticks for a width, in place of round numbers. */
  readonly xTicks?: (widthPx: number) => readonly Tick[];
  /** What the axes measure, for a picture's caption. */
  readonly caption?: string;
  /** Room above the plotting area, which `paint` may use. */
  readonly headroomPx?: number;
  paint(surface: Surface): void;
}

/** Where and how a figure is drawn. */
export interface Placement {
  /** The plotting area, in CSS pixels. Labels go around it. */
  readonly area: Box;
  readonly theme: Theme;
  readonly ratio: number;
  /** Labels the ticks of an axis of numbers. Default: briefly. */
  readonly labelsOf?: (ticks: readonly number[]) => string[];
}

/** Spacings are given for text of this size, and grow with it. */
const USUAL_FONT_PX = 11;
const TICK_SPACING_PX = { x: 80, y: 40 };
const LABEL_GAP_PX = 7;

/** Text in a theme's font. */
export function textStyle(
  { theme, ratio }: Pick<Placement, "theme" | "ratio">,
  color: string,
  align: TextStyle["align"],
  weight = 400,
): TextStyle {
  return { color, align, font: { family: theme.fontFamily, px: theme.fontPx * ratio, weight } };
}

/** The values that get a tick on a vertical axis of some height. */
export function yTicksOf({ y }: Figure, heightPx: number, { fontPx }: Theme): number[] {
  const count = Math.max(1, (heightPx * USUAL_FONT_PX) / fontPx / TICK_SPACING_PX.y);
  return y ? ticksOf(y, count, count < 3 ? 2 : 3) : [];
}

/** Draws the grid, the labels and then the figure's own content. */
export function drawFigure(painter: Painter, figure: Figure, placement: Placement): void {
  const { area, theme, ratio, labelsOf = briefLabels } = placement;
  const { x, y = [0, 1] } = figure;
  const [left, top] = [Math.round(area.left * ratio), Math.round(area.top * ratio)];
  const [width, height] = [Math.round(area.width * ratio), Math.max(0, Math.round(area.height * ratio))];
  const toX = (value: number): number => shareAlong(x, value) * width;
  const toY = (value: number): number => (1 - shareAlong(y, value)) * height;
  const labelled = (ticks: number[]): Tick[] => labelsOf(ticks).map((label, i) => ({ at: ticks[i]!, label }));
  const roomPx = (area.width * USUAL_FONT_PX) / theme.fontPx;
  const xTicks = figure.xTicks?.(roomPx) ?? labelled(ticksOf(x, Math.max(1, roomPx / TICK_SPACING_PX.x), 2));
  const hairline = Math.max(1, Math.round(ratio));

  const below = textStyle(placement, theme.muted, "center");
  for (const { at, label } of xTicks) {
    painter.rectangle({ left: left + Math.round(toX(at)), top, width: hairline, height }, theme.grid);
    painter.text(label, left + toX(at), top + height + (LABEL_GAP_PX + theme.fontPx / 2) * ratio, below);
  }
  const beside = textStyle(placement, theme.muted, "right");
  for (const { at, label } of labelled(yTicksOf(figure, area.height, theme))) {
    painter.rectangle({ left, top: top + Math.round(toY(at)), width, height: hairline }, theme.grid);
    painter.text(label, left - LABEL_GAP_PX * ratio, top + toY(at), beside);
  }
  figure.paint({ painter, theme, ratio, left, top, width, height, toX, toY });
}
