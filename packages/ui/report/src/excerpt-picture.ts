// Draws what a rule's series did around a failure.
import type { Excerpt, ExcerptSeries, RuleMatch } from "@pj/analysis";
import { printable, type Timestamp } from "@pj/base";
import { LIGHT_THEME, type Panel, stackPanels, svgOf, timeFigure } from "@pj/charts/draw";
import type { BandTrace, LineTrace } from "@pj/client";

const WIDTH_PX = 960;
const HEIGHT_PX = { alone: 200, among: 120 };
/** More marks than this would only paint the plot red again. */
const MOST_MARKS = 500;

function traceOf({ times, values, type, unit }: ExcerptSeries, origin: Timestamp): LineTrace | BandTrace {
  const seconds = Float64Array.from(times, (time) => Number(time - origin) / 1e9);
  if (!(values instanceof Float64Array)) return { kind: "bands", seconds, labels: values };
  return { kind: "line", type, unit, seconds, values, isComplete: false };
}

/** An SVG with a panel for each series of numbers. Text is a lane above the first, and a limit a line across it. */
export function excerptSvg({ range: given, series, bounds }: Excerpt, matches: readonly RuleMatch[]): string {
  const range = given.min < given.max ? given : { min: given.min - 500_000_000n, max: given.max + 500_000_000n };
  const shown = matches.filter(({ from, to }) => to >= range.min && from <= range.max);
  const notes = shown
    .filter((_, i) => i % Math.ceil(shown.length / MOST_MARKS) === 0)
    .map((match) => ({ ...match, isFailure: true }));
  const curves = series.map((each, color) => ({ trace: traceOf(each, range.min), label: printable(each.name), color }));
  const limits = bounds.map((bound) => {
    const [times, values] = [BigInt64Array.of(range.min, range.max), Float64Array.of(bound, bound)];
    const trace = traceOf({ name: "", type: "float64", unit: series[0]?.unit, times, values }, range.min);
    return { trace, label: `limit ${bound}`, color: LIGHT_THEME.error };
  });
  const [first, ...others] = curves.filter(({ trace }) => trace.kind === "line");
  const lanes = curves.filter(({ trace }) => trace.kind === "bands");
  const groups = [[...(first ? [first, ...limits] : []), ...lanes], ...others.map((curve) => [curve])];
  const panels = groups.map((legend): Panel => ({
    legend,
    figure: timeFigure({ origin: range.min, traces: legend.map(({ trace }) => trace) }, range, {
      looks: legend,
      notes,
    }),
  }));
  return svgOf(
    stackPanels(panels, { widthPx: WIDTH_PX, plotHeightPx: panels.length > 1 ? HEIGHT_PX.among : HEIGHT_PX.alone }),
  );
}
