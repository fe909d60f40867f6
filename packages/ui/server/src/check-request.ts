import { PjError } from "@pj/base";
import * as v from "valibot";
import type { Method, RequestOf } from "./protocol/api.js";
import { derivedSchema, describeIssue, MOST_CURVES, seriesSchema } from "./protocol/layout.js";

const MOST_BUCKETS = 8192;
const MOST_DEFINITIONS = 256;

// Wider than int64, as a view may reach past the last time that can be stored.
const time = v.pipe(v.bigint(), v.minValue(-(2n ** 66n)), v.maxValue(2n ** 66n));
const range = v.pipe(
  v.object({ min: time, max: time }),
  v.check(({ min, max }) => min <= max, "the range ends before it starts"),
);
const few = v.pipe(v.array(seriesSchema), v.maxLength(MOST_CURVES));
const all = v.pipe(v.array(seriesSchema), v.maxLength(MOST_CURVES ** 2));
const dataset = v.string();
const id = v.number();

const SCHEMAS: { readonly [M in Method]: v.GenericSchema<unknown, RequestOf<M>> } = {
  status: v.object({ after: v.number() }),
  catalog: v.object({}),
  traces: v.object({
    series: few,
    range,
    buckets: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_BUCKETS)),
  }),
  values: v.object({ series: all, times: v.pipe(v.array(time), v.maxLength(2)) }),
  step: v.object({ series: all, time, forward: v.boolean() }),
  statistics: v.object({ series: all, range }),
  xy: v.object({ series: few, range, colorBy: v.optional(v.union([v.literal("time"), seriesSchema])) }),
  spectra: v.object({ series: few, range }),
  image: v.object({ dataset, topic: v.string(), time, have: v.optional(v.string()) }),
  logs: v.object({ filter: v.string(), range: v.optional(range) }),
  parameters: v.object({ filter: v.string() }),
  preview: v.object({ spec: derivedSchema, replaces: v.optional(v.string()), range }),
  setDerived: v.object({ specs: v.pipe(v.array(derivedSchema), v.maxLength(MOST_DEFINITIONS)) }),
  setOffset: v.object({ dataset, offsetNs: time }),
  reload: v.object({ dataset }),
  remove: v.object({ dataset }),
  cancelLoad: v.object({ id }),
  setPaused: v.object({ isPaused: v.boolean() }),
  setRetention: v.pipe(
    v.object({ retainNs: v.optional(v.pipe(time, v.minValue(1n))) }),
    v.transform(({ retainNs }) => ({ retainNs })),
  ),
  startExport: v.object({ series: all, range, format: v.string() }),
  readExport: v.object({ id }),
  cancelExport: v.object({ id }),
  search: v.object({ where: v.string() }),
  openRecording: v.object({ recording: v.string(), where: v.string() }),
};

/** Gives a request back if it is well formed and within the limits that bound its answer. Otherwise it throws. */
export function checkRequest(method: string, request: unknown): { method: Method; request: unknown } {
  if (!Object.hasOwn(SCHEMAS, method)) throw new PjError("bad-argument", "there is no such request; reload the page");
  const parsed = v.safeParse(SCHEMAS[method as Method], request);
  if (!parsed.success) throw new PjError("bad-argument", `${method} is wrong at ${describeIssue(parsed.issues)}`);
  return { method: method as Method, request: parsed.output };
}
