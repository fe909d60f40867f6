// What `pj plot -o` writes: a figure, drawn by the code that draws the charts of a page.
import { printable } from "@pj/base";
import { LIGHT_THEME, runsOf, stackPanels, svgOf, type Theme, timePanels } from "@pj/charts/draw";
import type { Figure } from "./figure.js";

/** The width of an SVG plot, in pixels. */
export const SVG_WIDTH = 1000;

const PLOT_HEIGHT = { whole: 420, least: 150 };

/** Larger text than a page's, and a colour of its own for each of 12 series, as a picture's legend cannot be clicked. */
const THEME: Theme = {
  ...LIGHT_THEME,
  series: [...LIGHT_THEME.series, "#8c564b", "#444444", "#7cb518", "#17307d"],
  fontPx: 13,
};

/** Draws a figure as an SVG document, with a panel for each scale and unit. */
export function figureAsSvg({ time, curves }: Figure): string {
  const refs = curves.map(({ ref }) => ref);
  const runs = runsOf(refs, [...new Set(refs.map(({ dataset }) => dataset))]);
  const entries = curves.map(({ name, ref, values }, i) => ({
    label: `${printable(name)}${values ? "" : " (no finite sample)"}`,
    color: i,
    run: runs[i],
    ref,
  }));
  const panels = timePanels({ origin: time.min, traces: curves.map(({ trace }) => trace) }, time, entries);
  const plotHeightPx = Math.max(PLOT_HEIGHT.least, Math.round(PLOT_HEIGHT.whole / panels.length));
  return svgOf(stackPanels(panels, { widthPx: SVG_WIDTH, plotHeightPx, theme: THEME }));
}
