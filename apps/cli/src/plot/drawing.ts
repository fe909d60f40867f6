// What `pj plot -o` writes: a figure, drawn by the code that draws the charts of a page.
import { printable } from "@pj/base";
import { DARK_THEME, type Drawing, LIGHT_THEME, runsOf, stackPanels, type Theme, timePanels } from "@pj/charts/draw";
import type { Figure } from "./figure.js";

/** The width of a picture, in pixels, unless another is asked for. */
export const USUAL_WIDTH_PX = 1000;

/** The height of all plotting areas together, and the least of one. */
const PLOT_HEIGHT = { whole: 420, least: 150 };

/** Larger text than a page's, and a colour of its own for each of 12 series, as a picture's legend cannot be clicked. */
export function pictureTheme(isDark = false): Theme {
  const [theme, more] = isDark
    ? [DARK_THEME, ["#c99a8c", "#bbbbbb", "#a5d84a", "#a9b8f0"]]
    : [LIGHT_THEME, ["#8c564b", "#444444", "#7cb518", "#17307d"]];
  return { ...theme, series: [...theme.series, ...more], fontPx: 13 };
}

/** Draws a figure with a panel for each scale and unit. */
export function drawingOf(
  { time, curves }: Figure,
  theme: Theme,
  widthPx: number,
  heightPx: number | undefined,
): Drawing {
  const refs = curves.map(({ ref }) => ref);
  const runs = runsOf(refs, [...new Set(refs.map(({ dataset }) => dataset))]);
  const entries = curves.map(({ name, ref, values }, i) => ({
    label: `${printable(name)}${values ? "" : " (no finite sample)"}`,
    color: i,
    run: runs[i],
    ref,
  }));
  const panels = timePanels({ origin: time.min, traces: curves.map(({ trace }) => trace) }, time, entries);
  const stacked = (plotHeightPx: number): Drawing => stackPanels(panels, { widthPx, plotHeightPx, theme });
  if (heightPx === undefined)
    return stacked(Math.max(PLOT_HEIGHT.least, Math.round(PLOT_HEIGHT.whole / panels.length)));
  return stacked(Math.max(1, (heightPx - stacked(0).heightPx) / panels.length));
}
