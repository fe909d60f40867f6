// Hooks for one series: its points, its value at the cursor and its statistics.
import type { Timestamp } from "@pj/base";
import type { Pacing, Span, Timeline } from "@pj/charts";
import type { Decimation, RangeStatistics, Reading, SeriesPath } from "@pj/client";
import { useMemo } from "react";
import { keyOf } from "./key-of.js";
import { useSession } from "./session-hooks.js";
import { useWatched, type Watch } from "./use-watched.js";
import { type Answer, type Question, watchAnswer } from "./watch-answer.js";

/** Which samples a hook covers. */
export interface RangeOptions {
  /** Default: what the plots show. */
  readonly range?: Span | "all" | undefined;
}

/** Which points to give. */
export interface PointsOptions extends RangeOptions {
  /** One for each pixel of the width to draw in. Default: 1,000. */
  readonly buckets?: number | undefined;
}

/** Which sample to give. */
export interface ValueOptions {
  /** Default: the cursor, which is at the end of the view until it is placed. */
  readonly time?: Timestamp | undefined;
}

/** Nobody can read numbers that change faster. */
const READABLE: Pacing = { settleMs: 100, atLeastEveryMs: 100 };

const spanOf = (range: RangeOptions["range"], timeline: Timeline): Span | undefined =>
  range === "all" ? undefined : (range ?? timeline.range);

/** Asks about a series, and starts afresh when that or the `options`, which are all that the question uses, differ. */
function useAnswer<Request, T>(
  series: SeriesPath | undefined,
  options: unknown,
  question: Question<Request, T>,
): Answer<T> {
  const { client, timeline, connection } = useSession();
  const isAsked = series !== undefined;
  const watch = useMemo(
    (): Watch<Answer<T>> | undefined =>
      client && timeline && isAsked ? (onAnswer) => watchAnswer(client, timeline, question, onAnswer) : undefined,
    [client, timeline, keyOf([series, options])],
  );
  const answer = useWatched(watch);
  const { error } = connection;
  return useMemo(
    () => (answer && !error ? answer : { data: answer?.data, error, isLoading: isAsked && !error }),
    [answer, error, isAsked],
  );
}

/** The points that draw like a series: at most four for each bucket, so that no spike is lost. */
export function usePoints(series: SeriesPath | undefined, options: PointsOptions = {}): Answer<Decimation> {
  const { range, buckets = 1000 } = options;
  return useAnswer(series, [range, buckets], {
    request: (timeline) => spanOf(range, timeline),
    send: (client, span, signal) => client.decimate(series!, span, buckets, { signal }),
  });
}

/** A series' last sample at or before the cursor. */
export function useValue(series: SeriesPath | undefined, { time }: ValueOptions = {}): Answer<Reading> {
  return useAnswer(series, time, {
    request: (timeline) => time ?? timeline.cursor,
    send: (client, at, signal) => client.valueAt(series!, at, { signal }),
    livePacing: READABLE,
  });
}

/** The count, extremes, mean, deviation and RMS of a series' finite samples in view. */
export function useStatistics(series: SeriesPath | undefined, { range }: RangeOptions = {}): Answer<RangeStatistics> {
  return useAnswer(series, range, {
    request: (timeline) => spanOf(range, timeline),
    send: (client, span, signal) => client.statistics(series!, span, { signal }),
    livePacing: READABLE,
  });
}
