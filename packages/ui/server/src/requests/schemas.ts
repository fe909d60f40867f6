// The parts that requests are checked against. Their limits bound the size of every answer.
import { isArrayOfType, type LoadOptions, PRIMITIVE_TYPES, type Range, type ValueArray } from "@pj/base";
import type { FileData, SeriesPath } from "@pj/client";
import { MOST_CURVES } from "@pj/client/layout";
import { seriesSchema } from "@pj/client/protocol";
import * as v from "valibot";

type Schema<T> = v.GenericSchema<unknown, T>;

const MOST_BUCKETS = 2 ** 14;

/** Wider than int64, as a view may reach past the last time that can be stored. */
export const time: Schema<bigint> = v.pipe(
  v.bigint("expected nanoseconds as a bigint"),
  v.minValue(-(2n ** 66n)),
  v.maxValue(2n ** 66n),
);

export const range: v.OptionalSchema<Schema<Range<bigint>>, undefined> = v.optional(
  v.pipe(
    v.object({ min: time, max: time }),
    v.check(({ min, max }) => min <= max, "the range ends before it starts"),
  ),
);

export const retainNs: v.OptionalSchema<Schema<bigint>, undefined> = v.optional(v.pipe(time, v.minValue(1n)));

export const text: v.OptionalSchema<Schema<string>, undefined> = v.optional(v.string());

export const buckets: Schema<number> = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_BUCKETS));

export const path: Schema<SeriesPath> = v.union([v.string(), seriesSchema], "expected the path of a series");

/** As many as one plot has. */
export const fewPaths: Schema<SeriesPath[]> = v.pipe(v.array(path), v.maxLength(MOST_CURVES));

/** As many as all plots of a layout have. */
export const manyPaths: Schema<SeriesPath[]> = v.pipe(v.array(path), v.maxLength(MOST_CURVES ** 2));

export const files: Schema<FileData[]> = v.array(
  v.object({ name: v.string(), data: v.union([v.blob(), v.instance(Uint8Array)]) }),
);

export const columnValues: Schema<ValueArray> = v.custom<ValueArray>(
  (values) => PRIMITIVE_TYPES.some((type) => isArrayOfType(type, values)),
  "expected a typed array, or an array of strings",
);

/** Only what says how to read. Whatever else a client sends, such as a count of workers, is left out. */
export const loadOptions: Schema<LoadOptions & { name?: string | undefined }> = v.object({
  name: text,
  timeColumn: text,
  timeField: text,
  timeUnit: v.optional(v.picklist(["s", "ms", "us", "ns"])),
  timeFormat: text,
  timeZone: text,
  rowTime: v.optional(v.boolean()),
  arrayLimit: v.optional(v.number()),
  arrayKeys: v.optional(v.picklist(["auto", "off"])),
  encoding: text,
  textEncoding: text,
  splitBy: text,
  dbc: v.optional(v.array(v.object({ name: v.string(), data: v.instance(Uint8Array) }))),
} satisfies Record<keyof LoadOptions | "name", unknown>);
