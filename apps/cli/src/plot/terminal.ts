// Draws a figure in braille characters.
import { printable } from "@pj/base";
import { shareAlong } from "@pj/charts/draw";
import { hasColor, type Style, styled } from "../output/style.js";
import { ticksForRows, timeAxis, valueAxis } from "./axes.js";
import { BrailleCanvas } from "./braille-canvas.js";
import type { Curve, Figure } from "./figure.js";

const COLORS: readonly Style[] = ["cyan", "yellow", "magenta", "green", "red", "blue"];

/** The room for a plot, in characters. */
export interface TerminalSize {
  readonly columns: number;
  readonly rows: number;
}

/** The room that a plot gets on standard output. */
export function terminalSize(): TerminalSize {
  const columns = process.stdout.columns || Number(process.env["COLUMNS"]) || 100;
  return {
    columns: Math.max(40, Math.min(columns, 240)),
    rows: Math.max(8, Math.min((process.stdout.rows || 26) - 6, 24)),
  };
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
function legendLines(curves: readonly Curve[], width: number): string[] {
  const lines: string[][] = [];
  let used = Infinity;
  for (const [n, { name, values }] of curves.entries()) {
    const label = `${printable(name)}${values ? "" : " (no finite sample)"}`;
    if (used + 3 + label.length > width) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)!.push(`${styled(COLORS[n]!, "━━")} ${label}`);
    used += label.length + 6;
  }
  return lines.map((entries) => entries.join("   "));
}

function timeAxisLines(figure: Figure, canvas: BrailleCanvas, margin: number, width: number): string[] {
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

/** Draws a figure as lines of text. Curves that colours cannot tell apart get panels of their own. */
export function terminalLines(figure: Figure, size: TerminalSize): string[] {
  const perPanel = hasColor() ? COLORS.length : 1;
  const panelCount = Math.ceil(figure.curves.length / perPanel);
  const height = Math.max(6, Math.floor(size.rows / panelCount));
  const panels = Array.from({ length: panelCount }, (_, n) => {
    const curves = figure.curves.slice(n * perPanel, (n + 1) * perPanel);
    return { curves, ticks: ticksForRows(valueAxis(curves), height) };
  });
  const margin = 1 + Math.max(...panels.flatMap(({ ticks }) => ticks.map(({ label }) => label.length)));
  const width = Math.max(10, size.columns - margin - 2);
  return panels.flatMap(({ curves, ticks }, n) => {
    const canvas = new BrailleCanvas(width, height);
    drawCurves(canvas, curves, figure.time);
    const body = Array.from({ length: height }, (_, row) => {
      const label = ticks.find(({ at }) => canvas.rowOf(at) === row)?.label;
      return `${(label ?? "").padStart(margin - 1)} ${styled("dim", label ? "┤" : "│")}${canvas.renderRow(row)}`;
    });
    return [
      ...legendLines(curves, width).map((line) => " ".repeat(margin + 1) + line),
      ...body,
      ...(n === panelCount - 1 ? timeAxisLines(figure, canvas, margin, width) : []),
    ];
  });
}
