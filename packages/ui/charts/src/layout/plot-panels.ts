// Asks a client for what one plot of a layout shows, and makes the figures that its element would.
import { PjError, type Range, type Timestamp } from "@pj/base";
import type { Client, HistogramPlot, Plot, SpectrogramPlot, SpectrumPlot, TimePlot, XyPlot } from "@pj/client";
import type { Figure } from "../draw/figure.js";
import { histogramFigure, USUAL_BINS } from "../draw/histogram-figure.js";
import type { TimeNote } from "../draw/paint-notes.js";
import type { Panel } from "../draw/picture.js";
import { spectrogramFigure } from "../draw/spectrogram-figure.js";
import { spectrumFigure } from "../draw/spectrum-figure.js";
import { timePanel, timePanels } from "../draw/time-panels.js";
import { pairLabel, xyFigure } from "../draw/xy-figure.js";
import {
  curvesOf,
  pairedSeries,
  pathsOf,
  type PlotCurve,
  type PlotSeries,
  resolvePaths,
} from "../elements/plot-series.js";
import { showSeries } from "../format/values.js";

/** What all plots of a picture share. */
export interface PlotContext {
  readonly client: Client;
  readonly datasets: readonly string[];
  readonly range: Range<Timestamp>;
  readonly dataEnd: Timestamp | undefined;
  readonly notes: readonly TimeNote[] | undefined;
  readonly separatesScales: boolean;
  readonly signal: AbortSignal | undefined;
  /** Is told of each curve: that it is drawn, or why it is not. */
  tell(problem: PjError | undefined): void;
}

type FoundCurve = PlotCurve & { readonly ref: NonNullable<PlotCurve["ref"]> };

const MOST_BUCKETS = 8192;

/** The curves that are not hidden: those that exist, and the others, with names that say so. */
async function findCurves(context: PlotContext, series: readonly PlotSeries[]): Promise<[FoundCurve[], PlotCurve[]]> {
  const { client, datasets, signal } = context;
  const resolutions = await resolvePaths(client, pathsOf(series), signal);
  const curves = curvesOf(series, resolutions, datasets).filter(({ hidden }) => !hidden);
  const refs = curves.flatMap(({ ref }) => ref ?? []);
  const { traces } = await client.traces(refs, context.range, 1, { signal });
  const found = curves.filter((curve): curve is FoundCurve => Boolean(curve.ref && traces[refs.indexOf(curve.ref)]));
  const missing = curves.filter((curve) => !found.some((each) => each === curve));
  for (const { ref, place } of missing) {
    const refusal = ref ? undefined : resolutions.get(pathsOf([series[place]!])[0]!);
    const absent = `no series "${ref && showSeries(ref, true)}"; load the data that the layout was made for`;
    context.tell(refusal instanceof PjError ? refusal : new PjError("unknown-series", absent));
  }
  if (found.length > 0) context.tell(undefined);
  return [found, missing.map((curve) => ({ ...curve, label: `${curve.label} (not loaded)` }))];
}

/** A figure that says so if one of its curves has nothing to show. */
function remarked(figure: Figure, curves: readonly PlotCurve[], drawn: readonly unknown[]): Figure {
  const blank = curves.filter((_, i) => !drawn[i]).map(({ label }) => label);
  return blank.length > 0 ? { ...figure, remark: `Too few numeric samples in ${blank.join(", ")}` } : figure;
}

async function timePanelsOf(context: PlotContext, plot: TimePlot, widthPx: number): Promise<Panel[]> {
  const { client, range, notes, dataEnd, signal } = context;
  const [curves, missing] = await findCurves(context, plot.series);
  const refs = curves.map(({ ref }) => ref);
  const answer = await client.traces(refs, range, Math.min(MOST_BUCKETS, Math.ceil(widthPx)), { signal });
  const options = { left: plot.left, right: plot.right, notes, dataEnd, sharesPanel: true };
  const isArranged = (plot.left ?? plot.right ?? curves.find(({ axis }) => axis)) !== undefined;
  const [first, ...rest] =
    context.separatesScales && !isArranged
      ? timePanels(answer, range, curves, options)
      : [timePanel(answer, range, curves, options)];
  return [{ ...first!, legend: [...first!.legend, ...missing] }, ...rest];
}

async function xyPanel(context: PlotContext, plot: XyPlot): Promise<Panel> {
  const { client, range, signal } = context;
  const [curves, missing] = await findCurves(context, pairedSeries(plot.pairs));
  const pairs = plot.pairs.flatMap(({ label }, i) => {
    const [x, y, third] = curves.filter(({ place }) => place >> 1 === i);
    if (third)
      context.tell(new PjError("ambiguous-series", "a path of a pair names several series; write one of them"));
    return x && y && !third ? { x, y, label: label ?? pairLabel(x.label, y.label) } : [];
  });
  const refs = pairs.flatMap(({ x, y }) => [x.ref, y.ref]);
  const lines = await client.xy(refs, range, { colorBy: plot.colorBy, signal });
  const legend = pairs.map(({ y, label }) => ({ ...y, label }));
  const drawn = lines.flatMap((line, i) => (line ? { ...legend[i]!, line } : []));
  const counts = lines.map((line) => line?.x.length);
  return { figure: remarked(xyFigure(drawn, plot), legend, counts), legend: [...legend, ...missing] };
}

async function spectrumPanel(context: PlotContext, plot: SpectrumPlot): Promise<Panel> {
  const [curves, missing] = await findCurves(context, plot.series);
  const refs = curves.map(({ ref }) => ref);
  const spectra = await context.client.spectra(refs, context.range, { segment: plot.segment, signal: context.signal });
  const lines = spectra.flatMap((each, i) => (each ? { ...curves[i], ...each, values: each.amplitudes } : []));
  return { figure: remarked(spectrumFigure(lines, plot), curves, spectra), legend: [...curves, ...missing] };
}

async function spectrogramPanel(context: PlotContext, plot: SpectrogramPlot, widthPx: number): Promise<Panel> {
  const { client, range, notes, signal } = context;
  const [[curve], missing] = await findCurves(context, plot.series);
  const options = { segment: plot.segment, columns: Math.ceil(widthPx / 2), signal };
  const spectrogram = await (curve &&
    client.spectrogram(curve.ref, range, options).catch((error: PjError) => {
      if (error.code !== "too-few-samples") throw error;
      return undefined;
    }));
  const shown = curve ? [{ ...curve, color: "transparent" }] : [];
  const figure = remarked(spectrogramFigure(spectrogram, range, { left: plot.left, notes }), shown, [spectrogram]);
  return { figure, legend: [...shown, ...missing] };
}

async function histogramPanel(context: PlotContext, plot: HistogramPlot): Promise<Panel> {
  const [curves, missing] = await findCurves(context, plot.series);
  const refs = curves.map(({ ref }) => ref);
  const options = { histogram: plot.bins ?? USUAL_BINS, signal: context.signal };
  const summaries = (await context.client.summaries(refs, context.range, options)).map((entries) => entries?.[0]);
  const bars = summaries.map((each, i) => each?.histogram && { ...curves[i], ...each.histogram, unit: each.unit });
  const drawn = bars.filter((each) => each !== undefined);
  return { figure: remarked(histogramFigure(drawn, plot), curves, bars), legend: [...curves, ...missing] };
}

/** The panels of a plot of some width. There are several only where scales are separated. */
export async function panelsOf(
  context: PlotContext,
  plot: Exclude<Plot, { kind: "image" }>,
  widthPx: number,
): Promise<Panel[]> {
  switch (plot.kind) {
    case "time":
      return timePanelsOf(context, plot, widthPx);
    case "xy":
      return [await xyPanel(context, plot)];
    case "spectrum":
      return [await spectrumPanel(context, plot)];
    case "spectrogram":
      return [await spectrogramPanel(context, plot, widthPx)];
    case "histogram":
      return [await histogramPanel(context, plot)];
  }
}
