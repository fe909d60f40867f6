// What `pj plot -o` writes: a figure, drawn by the code that draws the charts of a page.
import { printable } from "@pj/base";
import { LIGHT_THEME, svgOf, type Theme, timeFigure } from "@pj/charts/draw";
import type { Figure } from "./figure.js";

/** The width of an SVG plot, in pixels. */
export const SVG_WIDTH = 1000;

const PLOT_HEIGHT = 420;

/** Larger text than a page's, and a colour of its own for each of 12 series, as a picture's legend cannot be clicked. */
const THEME: Theme = {
  ...LIGHT_THEME,
  series: [...LIGHT_THEME.series, "#8c564b", "#444444", "#7cb518", "#17307d"],
  fontPx: 13,
};

/** Draws a figure as an SVG document. */
export function figureAsSvg({ time, curves }: Figure): string {
  const figure = timeFigure({ origin: time.min, traces: curves.map(({ trace }) => trace) }, time);
  const legend = curves.map(({ name, values }, color) => ({
    label: `${printable(name)}${values ? "" : " (no finite sample)"}`,
    color,
  }));
  return svgOf({ figure, legend, widthPx: SVG_WIDTH, plotHeightPx: PLOT_HEIGHT, theme: THEME });
}
