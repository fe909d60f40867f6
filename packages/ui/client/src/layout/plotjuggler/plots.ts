// Turns one plot of a PlotJuggler layout into one of ours.
import type { XmlElement } from "@rgrove/parse-xml";
import { type Axis, type Curve, type CurveStyle, MOST_CURVES, type Pair, type Plot } from "../layout.js";
import type { Definitions } from "./definitions.js";
import { childOf, childrenOf, type LeaveOut, numberIn } from "./elements.js";

/** What the plots of one layout share. */
export interface Reading {
  readonly definitions: Definitions;
  /** The path for a series' name. */
  readonly pathOf: (name: string) => string;
  readonly leaveOut: LeaveOut;
}

const STYLES = new Map<string, CurveStyle["style"]>([
  ["Dots", "dots"],
  ["Sticks", "dots"],
  ["Steps", "steps"],
  ["StepsInv", "steps"],
]);

/** No window is this many times as wide as it is high, so a view that is had unequal scales. */
const MOST_ASPECT = 8;

/** PlotJuggler 2 writes the levels apart. */
function colorOf(curve: XmlElement): string | undefined {
  const levels = ["R", "G", "B"].map((name) => numberIn(curve, name)?.toString(16).padStart(2, "0"));
  const { color = `#${levels.join("")}` } = curve.attributes;
  return /^#[\da-f]{6}$/i.test(color) ? color : undefined;
}

function limitsOf(plot: XmlElement): Axis | undefined {
  const [min, max] = ["min", "max"].map((end) => numberIn(childOf(plot, "limitY"), end));
  return (min ?? max) !== undefined && (min ?? -Infinity) < (max ?? Infinity) ? { min, max } : undefined;
}

/** The file does not say whether the scales were kept equal, which by default they are. Its view tells where they were not. */
function hasEqualScales(plot: XmlElement): boolean {
  const end = (name: string): number => numberIn(childOf(plot, "range"), name) ?? NaN;
  const aspect = Math.abs((end("right") - end("left")) / (end("top") - end("bottom")));
  return !(aspect > MOST_ASPECT || aspect < 1 / MOST_ASPECT);
}

function timeCurve(curve: XmlElement, { definitions, pathOf, leaveOut }: Reading): Curve[] {
  const { name = "", custom_transform: oldKind } = curve.attributes;
  const [path, transform] = [pathOf(name), childOf(curve, "transform")];
  if (!path) return [];
  const kind = transform?.attributes["name"] ?? (oldKind === "noTransform" ? undefined : oldKind);
  const label = name.replace("\t", " ");
  if (!kind) return [{ path, label: label === path ? undefined : label }];
  const derived = definitions.addTransform(kind, childOf(transform, "options"), path);
  // Drawn as it is stored, it would pass for the transformed curve.
  if (derived === undefined) leaveOut(`the curve "${label}", whose transform "${kind}" is not known`);
  return derived === undefined ? [] : [{ path: derived, label: transform?.attributes["alias"] || undefined }];
}

function pair(curve: XmlElement, { pathOf, leaveOut }: Reading): Pair[] {
  const { name, curve_x: nameOfX = "", curve_y: nameOfY = "" } = curve.attributes;
  const [x, y] = [pathOf(nameOfX), pathOf(nameOfY)];
  if (!x || !y) leaveOut(`the XY curve "${name}", which a plugin or a reactive script makes`);
  // Unless the user has named it, the name is made of the two, as in `position/[x;y]`.
  return x && y ? [{ x, y, label: name?.includes(";") ? undefined : name }] : [];
}

/** A plot, without its title and size. */
export function plotOf(plot: XmlElement, reading: Reading): Plot {
  const { mode, style: styleName = "", flip_x: flipX, flip_y: flipY, background_data: background } = plot.attributes;
  const curves = childrenOf(plot, "curve");
  const where = `the plot of "${curves[0]?.attributes["name"] ?? ""}"`;
  if (flipX === "true" || flipY === "true") reading.leaveOut(`the flip of an axis, in ${where}`);
  if (background) reading.leaveOut(`the background that "${background}" colours; plot that series`);
  if (curves.length > MOST_CURVES) reading.leaveOut(`the curves after the first ${MOST_CURVES}, in ${where}`);
  const read = <T>(each: (curve: XmlElement, reading: Reading) => T[]): T[] =>
    curves
      .slice(0, MOST_CURVES)
      .flatMap((curve) =>
        each(curve, reading).map((item) => ({ ...item, color: colorOf(curve), style: STYLES.get(styleName) })),
      );
  const left = limitsOf(plot);
  return mode === "XYPlot" || childOf(plot, "transform")?.attributes["value"] === "XYPlot"
    ? { kind: "xy", pairs: read(pair), equalScales: hasEqualScales(plot), left }
    : { kind: "time", series: read(timeCurve), left };
}
