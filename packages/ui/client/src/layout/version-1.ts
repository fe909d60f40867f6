// Reads a layout file of version 1, which has one list of plots and ignores unknown keys, as a layout of today.
import * as v from "valibot";
import { derivedSchema, seriesSchema } from "../protocol/schemas.js";
import { type Layout, MOST_CURVES, type Plot } from "./layout.js";
import { seriesOf, tabOf } from "./panes.js";

const topicEntries = { dataset: v.string(), topic: v.string() };
const finite = v.pipe(v.number(), v.finite());
const flag = v.optional(v.boolean());
const nanoseconds = v.pipe(v.string(), v.regex(/^-?\d{1,19}$/, "expected nanoseconds, as a string of digits"));
const color = v.optional(v.pipe(finite, v.integer(), v.minValue(0)), 0);
const curves = v.pipe(
  v.array(v.object({ ...topicEntries, field: v.string(), color, hidden: flag })),
  v.maxLength(MOST_CURVES),
);

const plotSchema = v.variant("kind", [
  v.object({ kind: v.literal("time"), series: curves, yRange: v.optional(v.tuple([finite, finite])) }),
  v.object({ kind: v.literal("xy"), series: curves, colorBy: v.optional(v.union([v.literal("time"), seriesSchema])) }),
  v.object({ kind: v.literal("spectrum"), series: curves, decibels: flag }),
  v.object({ kind: v.literal("image"), ...topicEntries }),
]);

function migrate(plot: v.InferOutput<typeof plotSchema>): Plot {
  if (plot.kind === "time") {
    const { yRange: [min = 0, max = 0] = [], ...rest } = plot;
    // Version 1 fitted the values where the range was empty.
    return min < max ? { ...rest, left: { min, max } } : rest;
  }
  if (plot.kind !== "xy") return plot;
  const { series, ...rest } = plot;
  const pairs = series.flatMap((x, i) => {
    if (i % 2 === 1) return [];
    const y = series[i + 1];
    // An x that waited for its y was not drawn. It is kept, against itself and hidden.
    return { x: seriesOf(x), y: seriesOf(y ?? x), color: x.color, ...(!y && { hidden: true }) };
  });
  return { ...rest, pairs };
}

/** The keys of a file of version 1. */
export const version1Schema: v.GenericSchema<unknown, Layout> = v.pipe(
  v.object({
    plots: v.pipe(v.array(plotSchema), v.maxLength(MOST_CURVES)),
    derived: v.optional(v.array(derivedSchema), []),
    offsets: v.optional(v.array(v.object({ dataset: v.string(), offsetNs: nanoseconds })), []),
    range: v.optional(v.object({ min: nanoseconds, max: nanoseconds })),
  }),
  v.transform(({ plots, ...rest }) => ({ tabs: [tabOf(plots.map(migrate))], ...rest })),
);
