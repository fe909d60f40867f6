// What a server answers with. Every time is a display time.
import type { ImageMetadata, Listing, PrimitiveType, Problem, Timestamp, Value, Warning } from "@pj/base";
import type { SeriesRef } from "./names.js";

/** A series that a server has. */
export interface SeriesEntry extends SeriesRef {
  /** Its path: `topic/field`, with `dataset:` in front if there are several datasets. */
  readonly name: string;
  readonly type: PrimitiveType;
  /** As its source spells it, such as `m/s`, if that gives one. */
  readonly unit?: string | undefined;
}

/** The first, min, max and last sample of each bucket, and one neighbour on each side of the range, in time order. */
export interface Decimation {
  readonly times: BigInt64Array;
  /** The nearest double to each value. */
  readonly doubles: Float64Array;
  /** Each sample's place in its series. */
  readonly indexes: Float64Array;
}

/** The points that draw like a numeric series. NaN is a gap. */
export interface LineTrace {
  readonly kind: "line";
  readonly type: PrimitiveType;
  readonly seconds: Float64Array;
  readonly values: Float64Array;
  /** Whether these are all the samples of the range. */
  readonly isComplete: boolean;
  readonly unit?: string | undefined;
}

/** The states of a string series. Each lasts until the next; `null` stands for more changes than can be drawn. */
export interface BandTrace {
  readonly kind: "bands";
  readonly seconds: Float64Array;
  readonly labels: readonly (string | null)[];
}

/** What to draw for some series; `null` for one that does not exist. `seconds` count from `origin`. */
export interface Traces {
  readonly origin: Timestamp;
  readonly traces: readonly (LineTrace | BandTrace | null)[];
}

/** One sample, exactly. */
export interface Reading {
  readonly time: Timestamp;
  readonly value: Value;
  readonly type: PrimitiveType;
}

/** A summary of the finite samples in a range. */
export interface RangeStatistics {
  readonly type: PrimitiveType;
  readonly count: number;
  readonly min: number | bigint;
  readonly max: number | bigint;
  readonly mean: number;
  readonly stddev: number;
  readonly rms: number;
}

/** Two series joined by time, with the value that colours each point, if one was asked for. */
export interface XyCurve {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly xUnit?: string | undefined;
  readonly yUnit?: string | undefined;
  readonly shades: Float64Array | undefined;
  /** The CSS colour of each shade, where a plugin has a colour map. It is empty for a shade that is not finite. */
  readonly colors: readonly string[] | undefined;
}

/** One image. */
export interface Frame {
  /** Tells this image from all others. */
  readonly key: string;
  readonly time: Timestamp;
  readonly metadata: ImageMetadata & { readonly bigEndian?: boolean };
  /** Left out if the caller has it already, and said so with `have`. */
  readonly payload: Uint8Array | undefined;
}

/** What a definition would give. */
export interface Preview extends Traces {
  readonly outputs: readonly { readonly name: string; readonly sampleCount: number }[];
  /** What computing it has warned of, and what its script has printed. */
  readonly warnings: readonly string[];
}

/** What a file would be read as. A text file of over 4 MiB is judged by its start. */
export interface FilePreview {
  /** Its first lines, if it is text. */
  readonly lines: readonly string[];
  readonly topics: readonly string[];
  /** The first fields and rows of the first topic, in stored time. */
  readonly fields: readonly { readonly path: string; readonly type: PrimitiveType }[];
  readonly rows: readonly { readonly time: Timestamp; readonly values: readonly (Value | null)[] }[];
  readonly warnings: readonly Warning[];
  /** Why it would be refused. */
  readonly failure: Problem | undefined;
}

/** An interval of an archived recording in which a condition holds, in stored time. */
export interface Match {
  readonly recording: string;
  readonly from: Timestamp;
  readonly to: Timestamp;
}

/** A recording of an archive that has been loaded to show a match. */
export interface OpenedRecording {
  readonly offsetNs: bigint;
  /** Those that the condition reads. */
  readonly series: readonly SeriesRef[];
  /** The other datasets that are still loaded. */
  readonly others: readonly string[];
}

/** What a search of an archive found. */
export interface SearchResult extends Listing<Match> {
  readonly pruned: number;
  /** Each recording that could not be judged, with the reason. */
  readonly unjudged: readonly string[];
}
