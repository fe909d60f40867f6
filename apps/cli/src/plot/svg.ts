import { printable } from "../output/printable.js";
import { paddedRange, shareOf, timeAxis, ticksOf } from "./axes.js";
import { type Curve, type Figure, valueRange } from "./figure.js";

/** The width of an SVG plot, in pixels. */
export const SVG_WIDTH = 1000;

const PLOT_HEIGHT = 420;
const LINE_HEIGHT = 20;
const EDGE = 24;
/** Generous for 13 px text, as nothing here can measure it. */
const CHARACTER_WIDTH = 7.5;
const COLORS = [
  "#0072b2",
  "#d55e00",
  "#009e73",
  "#cc79a7",
  "#e69f00",
  "#56b4e9",
  "#6a3d9a",
  "#8c564b",
  "#444444",
  "#a6a600",
  "#e31a1c",
  "#17becf",
];

function text(x: number, y: number, anchor: string, content: string): string {
  const escaped = printable(content).replace(/[<>&]|[\p{Cs}\ufffe\uffff]/gu, (character) =>
    "<>&".includes(character) ? `&#${character.charCodeAt(0)};` : "\ufffd",
  );
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" text-anchor="${anchor}">${escaped}</text>`;
}

/** Entries stand in columns of one width, which hides that their own widths are only guessed. */
function layOutLegend(curves: readonly Curve[], left: number): { parts: string[]; bottom: number } {
  const labels = curves.map(({ name, values }) => (values ? name : `${name} (no finite sample)`));
  const width = 40 + CHARACTER_WIDTH * Math.max(...labels.map(({ length }) => length));
  const perLine = Math.max(1, Math.floor((SVG_WIDTH - left) / width));
  const lineOf = (n: number): number => EDGE + Math.floor(n / perLine) * LINE_HEIGHT;
  const parts = labels.map((label, n) => {
    const [x, y] = [left + (n % perLine) * width, lineOf(n)];
    return `<path d="M${x} ${y - 4}h18" stroke="${COLORS[n]}" stroke-width="3"/>${text(x + 24, y, "start", label)}`;
  });
  return { parts, bottom: lineOf(Math.max(0, labels.length - 1)) + LINE_HEIGHT / 2 + 4 };
}

/** Draws a figure as an SVG document. */
export function svgOf(figure: Figure): string {
  const range = paddedRange(valueRange(figure.curves));
  const valueTicks = ticksOf(range, 7);
  const time = timeAxis(figure.time, 9);
  const left = EDGE + CHARACTER_WIDTH * Math.max(...valueTicks.map(({ label }) => label.length));
  const legend = layOutLegend(figure.curves, left);
  const [top, width] = [legend.bottom, SVG_WIDTH - EDGE - left];
  const height = top + PLOT_HEIGHT + 3 * LINE_HEIGHT;
  const toX = (share: number): number => left + share * width;
  const toY = (share: number): number => top + (1 - share) * PLOT_HEIGHT;

  const grid = [
    ...time.ticks.map(({ at }) => `M${toX(at).toFixed(1)} ${top}v${PLOT_HEIGHT}`),
    ...valueTicks.map(({ at }) => `M${left} ${toY(at).toFixed(1)}h${width}`),
  ];
  const curves = figure.curves.map(({ strokes }, n) => {
    const paths = strokes.map((stroke) => {
      const points = stroke.map(({ x, y }) => `${toX(x).toFixed(1)} ${toY(shareOf(y, range)).toFixed(1)}`);
      // A lone sample is a small ring, as it has no line to show it.
      return new Set(points).size > 1
        ? `M${points.join("L")}`
        : `M${points[0]}m-1.5 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0`;
    });
    return `<path d="${paths.join("")}" stroke="${COLORS[n]}"/>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SVG_WIDTH}" height="${height}" viewBox="0 0 ${SVG_WIDTH} ${height}" font-family="Inter, Helvetica, Arial, sans-serif" font-size="13" fill="#24292f">`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    `<path d="${grid.join("")}" stroke="#e6e8eb"/>`,
    `<rect x="${left}" y="${top}" width="${width}" height="${PLOT_HEIGHT}" fill="none" stroke="#8c959f"/>`,
    `<g fill="none" stroke-width="1.3" stroke-linejoin="round">${curves.join("\n")}</g>`,
    ...legend.parts,
    ...valueTicks.map(({ at, label }) => text(left - 8, toY(at) + 4.5, "end", label)),
    ...time.ticks.map(({ at, label }) => text(toX(at), top + PLOT_HEIGHT + LINE_HEIGHT, "middle", label)),
    text(toX(0.5), top + PLOT_HEIGHT + 2.2 * LINE_HEIGHT, "middle", time.title),
    "</svg>\n",
  ].join("\n");
}
