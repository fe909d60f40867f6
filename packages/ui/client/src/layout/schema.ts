// Checks a layout file of version 2, and fills in what a person may leave out. A misspelt key is an error.
import * as v from "valibot";
import { derivedSchema } from "../protocol/schemas.js";
import { type Layout, MOST_CURVES, MOST_LEVELS, type Pane } from "./layout.js";
import { plotsIn } from "./panes.js";

const MOST_NOTES = 10_000;

const finite = v.pipe(v.number(), v.finite());
const whole = (least: number): v.GenericSchema<number> => v.pipe(finite, v.integer(), v.minValue(least));
const flag = v.optional(v.boolean());
const text = v.optional(v.string());
const few = <S extends v.GenericSchema>(item: S): v.GenericSchema<unknown, v.InferOutput<S>[]> =>
  v.pipe(v.array(item), v.maxLength(MOST_CURVES));

const time = v.pipe(
  v.string('expected a time as text: nanoseconds, or seconds as in "12.5s"'),
  v.regex(/^-?(\d{1,19}|\d{1,10}(\.\d{1,9})?s)$/, 'expected nanoseconds, or seconds as in "12.5s"'),
  v.transform((given) => {
    const [seconds, fraction = ""] = given.slice(0, -1).split(".");
    return given.endsWith("s") ? String(BigInt(seconds! + fraction.padEnd(9, "0"))) : given;
  }),
);

const topicEntries = { dataset: v.string(), topic: v.string() };
const exactEntries = { ...topicEntries, field: v.string() };
const path = v.pipe(v.string(), v.nonEmpty());
const series = v.lazy((given) => (typeof given === "string" ? path : v.strictObject(exactEntries)));

const COLOR_MESSAGE = 'expected a place in the palette, or a colour as in "#ff8800"';
const lookEntries = {
  color: v.optional(
    v.union([whole(0), v.pipe(v.string(), v.regex(/^#([\da-f]{3}){1,2}$/i, COLOR_MESSAGE))], COLOR_MESSAGE),
  ),
  hidden: flag,
  label: text,
  style: v.optional(v.picklist(["line", "steps", "dots"])),
};
const curveEntries = { ...lookEntries, axis: v.optional(v.picklist(["left", "right"])) };
const has = (given: unknown, key: string): boolean => typeof given === "object" && given !== null && key in given;
const curves = few(
  v.lazy((given) =>
    typeof given === "string"
      ? v.pipe(
          path,
          v.transform((each) => ({ path: each })),
        )
      : has(given, "field")
        ? v.strictObject({ ...exactEntries, ...curveEntries })
        : v.strictObject({ path, ...curveEntries }),
  ),
);

const axis = v.optional(
  v.pipe(
    v.strictObject({ min: v.optional(finite), max: v.optional(finite), log: flag, unit: text }),
    v.check(({ min = -Infinity, max = Infinity }) => min < max, "min must be below max"),
    v.check(({ min = 1, max = 1, log }) => !log || (min > 0 && max > 0), "a log axis must lie above 0"),
  ),
);

const size = v.optional(v.pipe(finite, v.gtValue(0)));
const common = { size, title: text };
const segment = v.optional(whole(2));
const plot = v.variant("kind", [
  v.strictObject({ kind: v.optional(v.literal("time"), "time"), ...common, series: curves, left: axis, right: axis }),
  v.strictObject({
    kind: v.literal("xy"),
    ...common,
    pairs: few(v.strictObject({ x: series, y: series, ...lookEntries })),
    colorBy: v.optional(series),
    equalScales: flag,
    left: axis,
    bottom: axis,
  }),
  v.strictObject({
    kind: v.literal("spectrum"),
    ...common,
    series: curves,
    decibels: flag,
    segment,
    left: axis,
    bottom: axis,
  }),
  v.strictObject({ kind: v.literal("spectrogram"), ...common, series: curves, segment, left: axis }),
  v.strictObject({
    kind: v.literal("histogram"),
    ...common,
    series: curves,
    bins: v.optional(whole(1)),
    left: axis,
    bottom: axis,
  }),
  v.strictObject({ kind: v.literal("image"), ...common, ...topicEntries }),
]);

const direction = v.optional(v.picklist(["row", "column"]), "column");

function panesAt(level: number): v.GenericSchema<unknown, Pane[]> {
  if (level > MOST_LEVELS) return v.never(`splits can be nested ${MOST_LEVELS} deep`);
  const split = v.strictObject({ kind: direction, size, panes: panesAt(level + 1) });
  return few(v.lazy((given) => (has(given, "panes") ? split : plot)));
}

const tab = v.pipe(
  v.strictObject({ name: v.optional(v.string(), "Plots"), kind: direction, size, panes: panesAt(1) }),
  v.check((given) => plotsIn(given).length <= MOST_CURVES, `a tab holds at most ${MOST_CURVES} plots`),
);

/** The keys of a layout file, apart from `format` and `version`. */
export const layoutSchema: v.GenericSchema<unknown, Layout> = v.strictObject({
  tabs: few(tab),
  derived: v.optional(
    v.array(
      v.pipe(
        v.looseObject({ language: v.optional(v.unknown(), "expression") }),
        derivedSchema as v.GenericSchema<{ language: unknown }, Layout["derived"][number]>,
      ),
    ),
    [],
  ),
  offsets: v.optional(v.array(v.strictObject({ dataset: v.string(), offsetNs: time })), []),
  range: v.optional(v.strictObject({ min: time, max: time })),
  notes: v.optional(
    v.pipe(v.array(v.strictObject({ from: time, to: v.optional(time), text: v.string() })), v.maxLength(MOST_NOTES)),
  ),
});
