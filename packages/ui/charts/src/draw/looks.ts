// How a curve looks. Overlaid runs may share a colour, so each run has its own dashes and its own tone of every colour.
import type { CurveStyle, SeriesRef } from "@pj/client";
import { type Color, colorIn, type Theme } from "./theme.js";

/** How one curve is drawn. */
export interface Look extends Pick<CurveStyle, "axis" | "style"> {
  readonly color: Color;
  /** Which of some overlaid runs it is of. The first, 0, is plain. */
  readonly run?: number | undefined;
}

/** What sets a run apart. Dashes do not show in a dense line, and the tone does. */
export interface RunStyle {
  /** The lengths of its dashes and of the spaces between them, in pixels. */
  readonly dash?: readonly number[];
  /** The share of one of the theme's colours that is mixed into its own. */
  readonly tone?: readonly ["text" | "background", number];
}

const RUN_STYLES: readonly RunStyle[] = [
  {},
  { dash: [7, 4], tone: ["text", 0.55] },
  { dash: [2, 3], tone: ["background", 0.4] },
  { dash: [9, 3, 2, 3], tone: ["text", 0.28] },
  { dash: [14, 4], tone: ["text", 0.8] },
];

/** The style of a run. They repeat. */
export function runStyle(run = 0): RunStyle {
  return RUN_STYLES[run % RUN_STYLES.length] ?? {};
}

/**
 * The run of each series of a plot, if that shows one field of several datasets. It is the same in every plot, while there
 * are no more datasets than styles.
 */
export function runsOf(series: readonly (SeriesRef | undefined)[], datasets: readonly string[]): number[] {
  const refs = series.filter((ref) => ref !== undefined);
  const isOverlaid = refs.some((a) => refs.some((b) => a.field === b.field && a.dataset !== b.dataset));
  const isShown = (name: string): boolean => refs.some(({ dataset }) => dataset === name);
  const runs = datasets.length <= RUN_STYLES.length ? datasets : datasets.filter(isShown);
  return series.map((ref) => (isOverlaid && ref ? Math.max(0, runs.indexOf(ref.dataset)) : 0));
}

/** The red, green and blue of a colour in one of the forms that themes and layouts have. */
function levelsOf(color: string): number[] | undefined {
  const levels = /^#(..)(..)(..)$|^#(.)(.)(.)$|^rgb\((\d+), ?(\d+), ?(\d+)\)$/.exec(color)?.slice(1).filter(Boolean);
  return levels?.map((level) => (color[0] === "#" ? parseInt(level.padEnd(2, level), 16) : Number(level)));
}

/** The CSS colour of a look in a theme. */
export function inkOf(theme: Theme, { color, run }: Look): string {
  const [plain, { tone }] = [colorIn(theme, color), runStyle(run)];
  const [own, other] = tone ? [levelsOf(plain), levelsOf(theme[tone[0]])] : [];
  if (!tone || !own || !other) return plain;
  return `rgb(${own.map((level, i) => Math.round(level + tone[1] * (other[i]! - level))).join()})`;
}
