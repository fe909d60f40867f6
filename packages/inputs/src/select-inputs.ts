// The one way from a list of inputs to data that is ready to read: find, load, capture, arrange, derive and select.
import { PjError, type Problem, redactUrl, type ReportView, warnOfAll } from "@pj/base";
import {
  type DeriveOptions,
  GlobFilter,
  type Runtime,
  SelectedData,
  type SelectOptions,
  toTimePoint,
} from "@pj/runtime";
import { findDbc } from "./find/find-dbc.js";
import { findInputs, type FindInputsOptions } from "./find/find-inputs.js";
import type { Input } from "./find/find-recordings.js";
import { captureLive, type CaptureOptions, type LiveCapture } from "./live-capture.js";
import { arrangeRuns } from "./load/arrange-runs.js";
import { fetchSelected } from "./load/fetch-selected.js";
import { loadNeeded, type LoadRequest, namesTopic, removeUnnamed } from "./load/load-needed.js";
import { loadRecordings, type LoadRecordingsOptions } from "./load/load-recordings.js";
import { STREAMING_BYTES } from "./load/streaming.js";

/** A capture that is under way, and what a `SelectedData` needs to show it so far. */
export interface WatchedCapture extends LiveCapture {
  readonly runtime: Runtime;
  readonly wanted: SelectOptions;
}

/** How to open inputs, and which part of them is wanted. Only the topics that this needs are decoded. */
export interface OpenOptions
  extends
    FindInputsOptions,
    LoadRecordingsOptions,
    CaptureOptions,
    Pick<SelectOptions, "series" | "from" | "to">,
    Pick<DeriveOptions, "scripts"> {
  /** Globs for whole topics, each of which must match one. */
  readonly topics?: readonly string[] | undefined;
  /** Derived series, each as `NAME = EXPR`. */
  readonly derive?: readonly string[] | undefined;
  /** Paths to load over all of their time without selecting them, such as a mode that statistics go by. */
  readonly alsoReads?: readonly string[] | undefined;
  /** Set it if a later call will take a time such as `+10s`, which counts from the start of all topics. */
  readonly needsStart?: boolean | undefined;
  /** Cancels a load. Once live inputs are being received it ends the capture, and what has come is kept. */
  readonly signal?: AbortSignal | undefined;
  /** Hears the warnings that belong to no dataset. */
  readonly report?: Pick<ReportView, "warn"> | undefined;
  /** Runs while live inputs are being received, and must settle when they end. They are arranged before it starts. */
  readonly watch?: ((capture: WatchedCapture) => Promise<void>) | undefined;
  /** Lets the call go on with what came before a live source failed, which otherwise throws. */
  readonly onSourceFailure?: ((problem: Problem) => void) | undefined;
}

/** Whether a topic will be fetched as soon as it has been listed, as far as its name tells. */
function isExpected(request: LoadRequest, topic: string, staysLazy: boolean): boolean {
  if (staysLazy) return namesTopic({ ...request, topics: undefined }, topic);
  const paths = [...(request.shownPaths ?? []), ...(request.inputPaths ?? [])];
  const mayBeAny = !request.topics && (!request.shownPaths || paths.some((path) => !path.includes("/")));
  return mayBeAny || namesTopic(request, topic);
}

async function capture(
  runtime: Runtime,
  urls: readonly string[],
  request: LoadRequest,
  wanted: SelectOptions,
  options: OpenOptions,
): Promise<void> {
  const { wantsTopic, onSourceFailure } = options;
  const isWanted = (topic: string): boolean => wantsTopic?.(topic) !== false && namesTopic(request, topic);
  const live = await captureLive(runtime, urls, { ...options, wantsTopic: request.topics ? isWanted : wantsTopic });
  try {
    await options.watch?.({ ...live, runtime, wanted });
    const [failure] = await live.ended;
    if (!failure) return;
    if (!onSourceFailure || live.sessions.every((session) => session.stats().messages === 0))
      throw new PjError(failure.code, failure.message);
    onSourceFailure(failure);
  } finally {
    await live.close();
  }
}

/**
 * Loads recordings and captures live sources into a runtime, arranges all of its datasets, derives, and selects. A live
 * source needs a `durationMs` or a `signal` to end it, but for standard input.
 */
export async function selectInputs(
  runtime: Runtime,
  inputs: readonly Input[],
  options: OpenOptions = {},
): Promise<SelectedData> {
  const { series, alsoReads = [], timeZone, signal } = options;
  const [from, to] = [options.from, options.to].map((time) =>
    time === undefined ? time : toTimePoint(time, timeZone),
  );
  const derivation = await runtime.prepareDerivation(options.derive ?? [], { scripts: options.scripts });
  await runtime.fetch([...(series ?? []), ...alsoReads], { signal });
  const { recordings, liveUrls } = await findInputs(runtime, inputs, options);
  const endless = (options.durationMs ?? signal) === undefined && liveUrls.find((url) => url !== "-");
  if (endless)
    throw new PjError(
      "bad-url",
      `${redactUrl(endless)} is a live source; pass \`durationMs\`, or give it to a runtime's connect`,
    );

  const isDerived = (path: string): boolean => derivation.names.some((name) => `${path}/`.startsWith(`${name}/`));
  const inputPaths = [...derivation.paths, ...alsoReads.filter((path) => !isDerived(path))];
  const request: LoadRequest = {
    topics: options.topics && new GlobFilter(options.topics),
    shownPaths: series?.filter((path) => !isDerived(path)),
    inputPaths,
    needsStart: [options.needsStart, from?.isFromStart, to?.isFromStart, options.align === "start"].includes(true),
  };
  const isLive = liveUrls.length > 0;
  // The start is that of all topics, so all are listed, and those that were not asked for are removed once it is known.
  const listsAll = request.topics !== undefined && request.needsStart && !isLive;
  const lazy = !isLive && !options.merge && (options.lazy ?? (listsAll || (from ?? to) !== undefined));
  const expectsTopic = (topic: string): boolean => isExpected(request, topic, options.lazy === true);
  const streaming = options.streaming === true && !isLive && !options.merge && !options.lazy;
  const bound = streaming ? (options.maxMemoryBytes ?? STREAMING_BYTES) : undefined;
  const maxMemoryBytes = options.lazy ? options.maxMemoryBytes : bound;
  const dbc = await findDbc(runtime, inputs, options);
  const loading = { ...options, dbc, lazy, streaming, expectsTopic, maxMemoryBytes };
  const { datasets, skipped, isPartial } = listsAll
    ? { ...(await loadRecordings(runtime, recordings, loading, () => true)), isPartial: false }
    : await loadNeeded(runtime, recordings, request, loading);
  warnOfAll(options.report, skipped);

  // A merge needs its datasets at rest, so it waits for the end of the capture unless someone is watching.
  const arrangesFirst = !isLive || options.watch !== undefined;
  if (arrangesFirst) arrangeRuns(runtime, options);
  const start = listsAll ? runtime.usualDisplayRange()?.min : isPartial && !isLive ? null : undefined;
  const wanted = { series, topics: request.topics, derivedNames: derivation.names, from, to, timeZone, start };
  if (listsAll) removeUnnamed(runtime, datasets, request);
  const watch = {
    signal,
    onProgress: (done: number, total: number) => options.onRecordingProgress?.(recordings[0]!.name, done, total),
  };
  // A derived sample may depend on any earlier one, so inputs are read whole whatever the range.
  if (lazy || streaming) await runtime.fetch([...inputPaths, ...(options.lazy ? (series ?? []) : [])], watch);
  derivation.start();
  if ((lazy || streaming) && !options.lazy) await fetchSelected(runtime, wanted, watch, streaming);
  if (isLive) await capture(runtime, liveUrls, request, wanted, options);
  if (!arrangesFirst) arrangeRuns(runtime, options);
  if (isLive) derivation.start();
  const [problem] = derivation.problems;
  if (problem) throw new PjError(problem.code, problem.message);
  const selected = new SelectedData(runtime, wanted);
  request.topics?.checkAllMatched();
  return selected;
}
