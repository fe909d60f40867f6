// The layout file: which plots a page shows, with its derived series and offsets. Every released version stays readable.
import { fail, messageOf, ok, type Result } from "@pj/base";
import * as v from "valibot";
import type { DerivedSpec, SeriesRef, TopicRef } from "../protocol/names.js";
import { derivedSchema, describeIssue, seriesSchema } from "../protocol/schemas.js";

/** A series in a plot. `color` is a place in the theme's palette. */
export interface Curve extends SeriesRef {
  readonly color: number;
  readonly hidden?: boolean | undefined;
}

/** Series against time. Without a `yRange` it fits what is visible. */
export interface TimePlot {
  readonly kind: "time";
  readonly series: readonly Curve[];
  readonly yRange?: readonly [number, number] | undefined;
}

/** Series against each other: the first two are one curve's x and y, the next two another's, and so on. */
export interface XyPlot {
  readonly kind: "xy";
  readonly series: readonly Curve[];
  readonly colorBy?: "time" | SeriesRef | undefined;
}

/** The spectra of series over the visible range. */
export interface SpectrumPlot {
  readonly kind: "spectrum";
  readonly series: readonly Curve[];
  readonly decibels?: boolean | undefined;
}

/** A topic's image at the cursor. */
export interface ImagePlot extends TopicRef {
  readonly kind: "image";
}

/** One card of the viewer. */
export type Plot = TimePlot | XyPlot | SpectrumPlot | ImagePlot;

/** What the viewer shows. Times are decimal strings of nanoseconds. */
export interface Layout {
  readonly plots: readonly Plot[];
  readonly derived: readonly DerivedSpec[];
  readonly offsets: readonly { readonly dataset: string; readonly offsetNs: string }[];
  readonly range?: { readonly min: string; readonly max: string } | undefined;
}

const FORMAT = "pj-layout";
const VERSION = 1;

/** The most series in one plot, and the most plots. */
export const MOST_CURVES = 64;

const topicEntries = { dataset: v.string(), topic: v.string() };
const seriesEntries = { ...topicEntries, field: v.string() };
const finite = v.pipe(v.number(), v.finite());
const flag = v.optional(v.boolean());
const nanoseconds = v.pipe(v.string(), v.regex(/^-?\d{1,19}$/, "expected nanoseconds, as a string of digits"));
const curves = v.pipe(
  v.array(
    v.object({ ...seriesEntries, color: v.optional(v.pipe(finite, v.integer(), v.minValue(0)), 0), hidden: flag }),
  ),
  v.maxLength(MOST_CURVES),
);

const plotSchema = v.variant("kind", [
  v.object({ kind: v.literal("time"), series: curves, yRange: v.optional(v.tuple([finite, finite])) }),
  v.object({ kind: v.literal("xy"), series: curves, colorBy: v.optional(v.union([v.literal("time"), seriesSchema])) }),
  v.object({ kind: v.literal("spectrum"), series: curves, decibels: flag }),
  v.object({ kind: v.literal("image"), ...topicEntries }),
]);

const layoutSchema = v.object({
  plots: v.pipe(v.array(plotSchema), v.maxLength(MOST_CURVES)),
  derived: v.optional(v.array(derivedSchema), []),
  offsets: v.optional(v.array(v.object({ dataset: v.string(), offsetNs: nanoseconds })), []),
  range: v.optional(v.object({ min: nanoseconds, max: nanoseconds })),
});

/** Reads the text of a layout file, of this version or an earlier one. */
export function parseLayout(text: string): Result<Layout> {
  const refuse = (why: string): Result<never> => fail("bad-layout", `${why}; use a file that the viewer saved`);
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (thrown) {
    return refuse(`the layout is not JSON (${messageOf(thrown)})`);
  }
  if (!v.is(v.object({ format: v.literal(FORMAT), version: v.pipe(finite, v.minValue(1)) }), json))
    return refuse(`this is no layout, as it lacks "format": "${FORMAT}" or a version`);
  if (json.version > VERSION)
    return fail(
      "unknown-version",
      `the layout has version ${json.version}, and this viewer reads up to ${VERSION}; update pj`,
    );
  const parsed = v.safeParse(layoutSchema, json);
  return parsed.success ? ok(parsed.output) : refuse(`the layout is wrong at ${describeIssue(parsed.issues)}`);
}

/** The text of a layout file. */
export function formatLayout(layout: Layout): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...layout }, undefined, 2)}\n`;
}
