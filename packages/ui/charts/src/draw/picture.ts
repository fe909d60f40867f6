// A figure as a picture that stands alone: on a background, with a legend above and a caption below.
import { drawFigure, type Figure, textStyle, yTicksOf } from "./figure.js";
import type { Painter } from "./painter.js";
import { type Color, colorIn, LIGHT_THEME, type Theme } from "./theme.js";
import { fullLabel } from "./ticks.js";

/** One name in a picture's legend. */
export interface LegendEntry {
  readonly label: string;
  readonly color: Color;
}

/** What goes into a picture. */
export interface Picture {
  readonly figure: Figure;
  readonly legend: readonly LegendEntry[];
  readonly widthPx: number;
  /** The height of the plotting area. The picture is taller, by its legend and labels. */
  readonly plotHeightPx: number;
  /** Default: the light theme. */
  readonly theme?: Theme | undefined;
}

const LINE_PX = 20;
const EDGE_PX = 24;
/** The width of a character for each pixel of font size. It is generous, as text cannot be measured without a DOM. */
const CHARACTER_WIDTH = 0.6;

/** Lays a picture out. Gives its height, and what draws it with `ratio` pixels for each of its own. */
export function layOut(picture: Picture): { heightPx: number; draw: (painter: Painter, ratio: number) => void } {
  const { figure, legend, widthPx, plotHeightPx, theme = LIGHT_THEME } = picture;
  const widest = (labels: readonly string[]): number =>
    Math.ceil(CHARACTER_WIDTH * theme.fontPx * Math.max(0, ...labels.map(({ length }) => length)));
  const left = EDGE_PX + widest(yTicksOf(figure, plotHeightPx, theme).map(fullLabel));
  // Entries stand in columns of one width, which hides that their own widths are only guessed.
  const columnPx = 40 + widest(legend.map(({ label }) => label));
  const perLine = Math.max(1, Math.floor((widthPx - left) / columnPx));
  const top = 14 + Math.ceil(legend.length / perLine) * LINE_PX + (figure.headroomPx ?? 0);
  const area = { left, top, width: widthPx - left - 1.5 * EDGE_PX, height: plotHeightPx };
  const heightPx = top + plotHeightPx + (figure.caption ? 3 : 2) * LINE_PX;

  const draw = (painter: Painter, ratio: number): void => {
    const write = (text: string, x: number, y: number, align: "left" | "center"): void =>
      painter.text(text, x * ratio, y * ratio, textStyle({ theme, ratio }, theme.text, align));
    painter.rectangle({ left: 0, top: 0, width: widthPx * ratio, height: heightPx * ratio }, theme.background);
    drawFigure(painter, figure, { area, theme, ratio, labelsOf: (ticks) => ticks.map(fullLabel) });
    for (const [n, { label, color }] of legend.entries()) {
      const [x, y] = [left + (n % perLine) * columnPx, 18 + Math.floor(n / perLine) * LINE_PX];
      const swatch = { left: x * ratio, top: (y - 1) * ratio, width: 18 * ratio, height: 3 * ratio };
      painter.rectangle(swatch, colorIn(theme, color));
      write(label, x + 24, y, "left");
    }
    if (figure.caption) write(figure.caption, left + area.width / 2, top + plotHeightPx + 2 * LINE_PX, "center");
  };
  return { heightPx, draw };
}
