// Draws selected series as lines of Braille characters.
import { styleText } from "node:util";
import { PjError } from "@pj/base";
import { shareAlong } from "@pj/charts/draw";
import type { SelectedData } from "@pj/runtime";
import { type Curve, type Figure, figureOf } from "../series/figure.js";
import { ticksForRows, timeAxis, valueAxis } from "./axes.js";
import { BrailleCanvas, type Style, type Styler } from "./braille-canvas.js";

const COLORS: readonly Style[] = ["cyan", "yellow", "magenta", "green", "red", "blue"];

const MOST_CELLS = 10_000;

/** How {@link plotText} draws. */
export interface PlotTextOptions {
  /** The width, in characters. Default: 100. */
  readonly columns?: number | undefined;
  /** The lines that the curves share, without legends and the time axis. Default: 20. */
  readonly rows?: number | undefined;
  /** Tells series apart by a terminal's colour codes. Without it, each gets a panel of its own. */
  readonly color?: boolean | undefined;
}

function drawCurves(canvas: BrailleCanvas, curves: readonly Curve[], { min, max }: Figure["time"]): void {
  const axis = valueAxis(curves);
  for (const [n, { line, isStepped }] of curves.entries()) {
    const x = line.x.map((seconds) => seconds / (Number(max - min) / 1e9));
    const y = line.y.map((value) => shareAlong(axis, value));
    for (const [i, toY] of y.entries()) {
      if (!Number.isFinite(toY)) continue;
      const from = Number.isFinite(y[i - 1]) ? i - 1 : i;
      const cornerY = isStepped ? y[from]! : toY;
      canvas.line(x[from]!, y[from]!, x[i]!, cornerY, COLORS[n]!);
      if (cornerY !== toY) canvas.line(x[i]!, cornerY, x[i]!, toY, COLORS[n]!);
    }
  }
}

/** Breaks between names, where a terminal would break within one. */
function legendLines(curves: readonly Curve[], width: number, styled: Styler): string[] {
  const lines: string[][] = [];
  let used = Infinity;
  for (const [n, { label }] of curves.entries()) {
    if (used + 3 + label.length > width) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)!.push(`${styled(COLORS[n]!, "━━")} ${label}`);
    used += label.length + 6;
  }
  return lines.map((entries) => entries.join("   "));
}

function timeAxisLines(figure: Figure, canvas: BrailleCanvas, margin: number, width: number, styled: Styler): string[] {
  const { title, ticks } = timeAxis(figure.time, Math.max(2, width / 12));
  const rule = Array.from({ length: width }, () => "─");
  let labels = "";
  for (const { at, label } of ticks) {
    rule[canvas.columnOf(at)] = "┬";
    const start = Math.min(margin + 1 + width - label.length, margin + 1 + canvas.columnOf(at) - (label.length >> 1));
    if (start > labels.length) labels = labels.padEnd(start) + label;
  }
  return [
    styled("dim", `${" ".repeat(margin)}└${rule.join("")}`),
    labels,
    title.padStart(margin + ((width + title.length) >> 1)),
  ];
}

/** The lines of a plot of up to 12 selected series, for a terminal or a log. It throws where `plotSeries` rejects. */
export function plotText(data: SelectedData, { columns = 100, rows = 20, color }: PlotTextOptions = {}): string[] {
  if (![columns, rows].every((count) => Number.isInteger(count) && count > 0 && count <= MOST_CELLS))
    throw new PjError("bad-argument", `\`columns\` and \`rows\` must be whole numbers from 1 to ${MOST_CELLS}`);
  const figure = figureOf(data, 2 * columns);
  const styled: Styler = (style, text) => (color ? styleText(style, text, { validateStream: false }) : text);
  const perPanel = color ? COLORS.length : 1;
  const panelCount = Math.ceil(figure.curves.length / perPanel);
  const height = Math.max(6, Math.floor(rows / panelCount));
  const panels = Array.from({ length: panelCount }, (_, n) => {
    const curves = figure.curves.slice(n * perPanel, (n + 1) * perPanel);
    return { curves, ticks: ticksForRows(valueAxis(curves), height) };
  });
  const margin = 1 + Math.max(...panels.flatMap(({ ticks }) => ticks.map(({ label }) => label.length)));
  const width = Math.max(10, columns - margin - 2);
  return panels.flatMap(({ curves, ticks }, n) => {
    const canvas = new BrailleCanvas(width, height);
    drawCurves(canvas, curves, figure.time);
    const body = Array.from({ length: height }, (_, row) => {
      const label = ticks.find(({ at }) => canvas.rowOf(at) === row)?.label;
      return `${(label ?? "").padStart(margin - 1)} ${styled("dim", label ? "┤" : "│")}${canvas.renderRow(row, styled)}`;
    });
    return [
      ...legendLines(curves, width, styled).map((line) => " ".repeat(margin + 1) + line),
      ...body,
      ...(n === panelCount - 1 ? timeAxisLines(figure, canvas, margin, width, styled) : []),
    ];
  });
}
