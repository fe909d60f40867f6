// Figures as pictures that stand alone: on a background, with a title and a legend above and a caption below.
import { showNumber } from "../format/values.js";
import { drawFigure, type Figure, roomAbovePx, textStyle, ticksOn } from "./figure.js";
import { shortLabels } from "./label-parts.js";
import { inkOf, type Look, runStyle } from "./looks.js";
import type { Box, Painter, TextStyle } from "./painter.js";
import type { Scale } from "./scale.js";
import { LIGHT_THEME, textWidthPx, type Theme } from "./theme.js";
import { fullLabel } from "./ticks.js";

/** One name in a picture's legend. */
export interface LegendEntry extends Look {
  readonly label: string;
}

/** A figure, with what explains it. */
export interface Panel {
  readonly figure: Figure;
  readonly legend: readonly LegendEntry[];
  readonly title?: string | undefined;
}

/** The size and colours of a picture. */
export interface PictureOptions {
  readonly widthPx: number;
  /** The height of each plotting area. The picture is taller, by its legends and labels. */
  readonly plotHeightPx: number;
  /** Default: the light theme. */
  readonly theme?: Theme | undefined;
}

/** A picture of one figure. */
export interface Picture extends Panel, PictureOptions {}

/** A picture that has been laid out. */
export interface Drawing {
  readonly widthPx: number;
  readonly heightPx: number;
  /** Draws with `ratio` pixels for each of its own. */
  draw(painter: Painter, ratio: number): void;
  /** JPEG or PNG files that go on top, each as large as fits its box. */
  readonly images?: readonly { readonly box: Box; readonly type: string; readonly bytes: Uint8Array }[];
}

/** The room to the left and right of a plotting area. */
export interface Margins {
  readonly left: number;
  readonly right: number;
}

const LINE_PX = 20;
const EDGE_PX = 24;
const SWATCH_PX = 28;
const RAMP_PX = 96;
const RIGHT_SUFFIX = " (right)";

/** Margins that hold the labels of all of some panels, which then stand in line. */
export function marginsOf(panels: readonly Panel[], plotHeightPx: number, theme: Theme): Margins {
  const widest = (scales: readonly (Scale | undefined)[]): number => {
    const ticks = scales.flatMap((scale) => (scale ? ticksOn(scale, "y", plotHeightPx, theme) : []));
    return Math.max(EDGE_PX / 2, ...ticks.map((tick) => textWidthPx(theme, fullLabel(tick))));
  };
  return {
    left: EDGE_PX + widest(panels.map(({ figure }) => figure.y)),
    right: EDGE_PX + widest(panels.map(({ figure }) => figure.right)),
  };
}

/** Lays a panel out for a width. Gives the height of all but its plotting area, and what draws it into a box. */
export function layOutPanel(
  { figure, legend, title }: Panel,
  widthPx: number,
  margins: Margins,
  theme: Theme,
): { framePx: number; draw: (painter: Painter, ratio: number, box: Box) => void } {
  const roomPx = widthPx - margins.left - EDGE_PX / 2;
  const characters = (px: number): number => Math.floor(px / textWidthPx(theme, "0"));
  const suffixes = legend.map(({ axis }) => (axis === "right" ? RIGHT_SUFFIX : ""));
  const most = characters(roomPx - SWATCH_PX) - (suffixes.some(Boolean) ? RIGHT_SUFFIX.length : 0);
  const names = legend.map(({ label }) => label);
  const labels = shortLabels(names, most).map((label, i) => label + suffixes[i]!);
  // Entries stand in columns of one width, which hides that their own widths are only guessed.
  const columnPx = SWATCH_PX + 12 + Math.max(0, ...labels.map((label) => textWidthPx(theme, label)));
  const perLine = Math.max(1, Math.floor(roomPx / columnPx));
  const legendTop = 18 + (title ? LINE_PX : 0);
  const abovePx = legendTop - 4 + Math.ceil(legend.length / perLine) * LINE_PX;
  const belowPx = (1.5 + (figure.caption ? 1 : 0) + (figure.ramp ? 1 : 0)) * LINE_PX;

  const draw = (painter: Painter, ratio: number, box: Box): void => {
    const write = (text: string, x: number, y: number, align: TextStyle["align"], weight?: number): void =>
      painter.text(text, x * ratio, y * ratio, textStyle({ theme, ratio }, theme.text, align, weight));
    const [left, width] = [box.left + margins.left, Math.max(1, widthPx - margins.left - margins.right)];
    const area = { left, width, top: box.top + abovePx, height: Math.max(1, box.height - abovePx - belowPx) };
    drawFigure(painter, figure, { area, margins, theme, ratio, labelsOf: (ticks) => ticks.map(fullLabel) });
    if (title) {
      const fitting = title.length > characters(roomPx) ? `${title.slice(0, characters(roomPx) - 1)}…` : title;
      write(fitting, left, box.top + 18, "left", 600);
    }
    for (const [n, entry] of legend.entries()) {
      const [x, y] = [left + (n % perLine) * columnPx, box.top + legendTop + Math.floor(n / perLine) * LINE_PX];
      const lengths = runStyle(entry.run).dash ?? [SWATCH_PX];
      for (let [from, i] = [0, 0]; from < SWATCH_PX - 6; from += lengths[i++ % lengths.length]!) {
        const length = Math.min(lengths[i % lengths.length]!, SWATCH_PX - 6 - from);
        const piece = { left: (x + from) * ratio, top: (y - 1) * ratio, width: length * ratio, height: 3 * ratio };
        if (i % 2 === 0) painter.rectangle(piece, inkOf(theme, entry));
      }
      write(labels[n]!, x + SWATCH_PX, y, "left");
    }
    if (figure.caption) write(figure.caption, left + width / 2, area.top + area.height + 2 * LINE_PX - 2, "center");
    if (figure.ramp) {
      const { colors, extent, label } = figure.ramp;
      const [low, high] = [`${label}: ${showNumber(extent[0], 4)}`, showNumber(extent[1], 4)];
      const x = left + (width - RAMP_PX + textWidthPx(theme, low) - textWidthPx(theme, high)) / 2;
      const y = box.top + box.height - LINE_PX / 2 - 2;
      const bar = { left: x * ratio, top: (y - 4) * ratio, width: RAMP_PX * ratio, height: 8 * ratio };
      painter.cells(bar, { columns: colors.length, steps: Uint8Array.from(colors.keys()), colors });
      write(low, x - 6, y, "right");
      write(high, x + RAMP_PX + 6, y, "left");
    }
  };
  return { framePx: abovePx + roomAbovePx(figure) + belowPx, draw };
}

/** Panels one above the other, in line. A caption that the next panel repeats is left out. */
export function stackPanels(panels: readonly Panel[], options: PictureOptions): Drawing {
  const { widthPx, plotHeightPx, theme = LIGHT_THEME } = options;
  const margins = marginsOf(panels, plotHeightPx, theme);
  let heightPx = 0;
  const placed = panels.map((panel, i) => {
    const isRepeated = panel.figure.caption === panels[i + 1]?.figure.caption;
    const figure = isRepeated ? { ...panel.figure, caption: undefined } : panel.figure;
    const { framePx, draw } = layOutPanel({ ...panel, figure }, widthPx, margins, theme);
    const box = { left: 0, top: heightPx, width: widthPx, height: framePx + plotHeightPx };
    heightPx += box.height;
    return { draw, box };
  });
  heightPx += LINE_PX / 2;
  return {
    widthPx,
    heightPx,
    draw(painter, ratio) {
      painter.rectangle({ left: 0, top: 0, width: widthPx * ratio, height: heightPx * ratio }, theme.background);
      for (const { draw, box } of placed) draw(painter, ratio, box);
    },
  };
}

/** A picture, laid out if it is not yet. */
export function drawingOf(picture: Picture | Drawing): Drawing {
  return "draw" in picture ? picture : stackPanels([picture], picture);
}
