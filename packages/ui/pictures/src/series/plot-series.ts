// Draws selected series to a file, by the code that draws the charts of a page.
import { PjError } from "@pj/base";
import { DARK_THEME, type Drawing, LIGHT_THEME, runsOf, stackPanels, type Theme, timePanels } from "@pj/charts/draw";
import type { SelectedData } from "@pj/runtime";
import { encodePicture, type PictureFormat } from "../formats.js";
import { type Figure, figureOf } from "./figure.js";

/** How {@link plotSeries} draws. */
export interface PlotSeriesOptions {
  readonly format: PictureFormat;
  /** Default: 1000. */
  readonly widthPx?: number | undefined;
  /** Default: as tall as its panels need. */
  readonly heightPx?: number | undefined;
  /** Draws on a dark background. */
  readonly dark?: boolean | undefined;
}

const MOST_PX = 20_000;

/** The height of all plotting areas together, and the least of one. */
const PLOT_HEIGHT = { whole: 420, least: 150 };

/** Larger text than a page's, and a colour of its own for each of 12 series, as a picture's legend cannot be clicked. */
function pictureTheme(isDark: boolean): Theme {
  const [theme, more] = isDark
    ? [DARK_THEME, ["#c99a8c", "#bbbbbb", "#a5d84a", "#a9b8f0"]]
    : [LIGHT_THEME, ["#8c564b", "#444444", "#7cb518", "#17307d"]];
  return { ...theme, series: [...theme.series, ...more], fontPx: 13 };
}

function drawingOf({ time, curves }: Figure, theme: Theme, widthPx: number, heightPx: number | undefined): Drawing {
  const refs = curves.map(({ ref }) => ref);
  const runs = runsOf(refs, [...new Set(refs.map(({ dataset }) => dataset))]);
  const entries = curves.map(({ label, ref }, i) => ({ label, color: i, run: runs[i], ref }));
  const panels = timePanels({ origin: time.min, traces: curves.map(({ trace }) => trace) }, time, entries);
  const stacked = (plotHeightPx: number): Drawing => stackPanels(panels, { widthPx, plotHeightPx, theme });
  if (heightPx === undefined)
    return stacked(Math.max(PLOT_HEIGHT.least, Math.round(PLOT_HEIGHT.whole / panels.length)));
  return stacked(Math.max(1, (heightPx - stacked(0).heightPx) / panels.length));
}

/**
 * The file of a plot of up to 12 selected series, with a panel for each scale and unit. Text is left out. It rejects if
 * there are more series, or there is no sample.
 */
export async function plotSeries(data: SelectedData, options: PlotSeriesOptions): Promise<Uint8Array> {
  const { format, widthPx = 1000, heightPx, dark = false } = options;
  if (![widthPx, heightPx ?? 1].every((px) => px >= 1 && px <= MOST_PX))
    throw new PjError("bad-argument", `\`widthPx\` and \`heightPx\` must lie from 1 to ${MOST_PX}`);
  const theme = pictureTheme(dark);
  const drawing = drawingOf(figureOf(data, 2 * Math.ceil(widthPx)), theme, widthPx, heightPx);
  const title = data.runtime.datasets.map(({ name }) => name).join(", ");
  return encodePicture(drawing, format, { title, theme });
}
