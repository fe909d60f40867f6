// The public face of a connection: a documented method for each request.
import {
  type Listing,
  type LogLine,
  type Parameter,
  PjError,
  type Range,
  type SeriesArrays,
  type Timestamp,
  type ValueArray,
} from "@pj/base";
import type { CallOptions, Connection, ConnectionState } from "./connection.js";
import { exportStream } from "./export-stream.js";
import { LatestCalls } from "./latest-calls.js";
import type { AppendOptions, ConnectOptions, DeriveOptions, OpenOptions, RereadOptions } from "./options.js";
import type {
  CheckResult,
  Spectrogram,
  SpectrogramOptions,
  SpectrumCurve,
  SpectrumOptions,
  Summary,
  SummaryOptions,
} from "./protocol/analyses.js";
import type { Layout } from "./layout/layout.js";
import type {
  Decimation,
  FilePreview,
  Frame,
  OpenedRecording,
  Preview,
  RangeStatistics,
  Reading,
  SearchResult,
  SeriesEntry,
  Traces,
  XyCurve,
} from "./protocol/answers.js";
import type { AnswerOf, ExportShape, Method, RequestOf } from "./protocol/api.js";
import type { DerivedSpec, SeriesPath, TopicRef } from "./protocol/names.js";
import type { Catalog, DatasetStatus, Status } from "./protocol/status.js";
import { StatusWatcher } from "./status-watcher.js";
import { type Input, inputOf, listsOf, type Row } from "./to-request.js";

const OWN_DATASET = "page";

/**
 * A store that runs elsewhere. Times are `bigint` nanoseconds of display time, and a range that is left out means all of
 * the data, or for drawing, all but outlying stamps. Every failure is a `PjError`. A call about one series rejects if there
 * is none; a call about several gives `null` in its place, since a plot may well name a series before it has arrived.
 */
export class Client {
  readonly #connection: Connection;
  readonly #latest = new LatestCalls();
  readonly #watcher: StatusWatcher;

  /** @internal */
  constructor(connection: Connection) {
    this.#connection = connection;
    this.#watcher = new StatusWatcher(connection);
  }

  /** Whether the server can be reached. It stays the same object until that changes. */
  get connection(): ConnectionState {
    return this.#connection.current;
  }

  /** Calls the listener whenever `connection` changes. Gives a function that unsubscribes. */
  onConnection(listener: (connection: ConnectionState) => void): () => void {
    const own = (connection: ConnectionState): void => listener(connection);
    this.#connection.listeners.add(own);
    return () => void this.#connection.listeners.delete(own);
  }

  /**
   * Calls the listener with the status: soon, after changes (at most once a frame), and after a reconnection. Ask again when
   * its `dataVersion` differs, and list again when its `catalogVersion` does. Gives a function that unsubscribes.
   */
  subscribe(listener: (status: Status) => void): () => void {
    return this.#watcher.subscribe(listener);
  }

  /** The datasets, loads, derived series and live sources as they are now. */
  status(options?: CallOptions): Promise<Status> {
    return this.call("status", {}, options);
  }

  /** Rejects what waits, and ends the worker, port or socket. */
  close(): void {
    this.#connection.close(new PjError("disconnected", "the client has been closed; open another"));
  }

  /**
   * Loads each recording of an input, and gives the new datasets. An archive gives none, and can then be searched. If one of
   * several files is refused, the others still load, and the call then rejects with that failure. DBC files among
   * them decode the others' CAN frames or, if they come alone, those of the logs that are open.
   */
  async open(input: Input, options: OpenOptions = {}): Promise<DatasetStatus[]> {
    const { signal, onProgress, latest, folder, replaces, ...rest } = options;
    const request = { input: await inputOf(this.#connection, input, rest.name), folder, replaces, options: rest };
    return this.call("open", request, { signal, onProgress, latest });
  }

  /** Reads a dataset again from its source. A browser cannot read a file that has changed; `open` it with `replaces`. */
  reload(dataset: string, { options, ...call }: RereadOptions = {}): Promise<void> {
    return this.call("reload", { dataset, options }, call);
  }

  /** Reads the file of a failed load in the status again, as with the `timeFormat` that its failure asks for. */
  retryLoad(id: number, { options = {}, ...call }: RereadOptions = {}): Promise<void> {
    return this.call("retryLoad", { id, options }, call);
  }

  /** What `reload` would make of a dataset with these options or, given the id of a failed load, what `retryLoad` would. */
  previewFile(file: string | number, { options = {}, ...call }: RereadOptions = {}): Promise<FilePreview> {
    return this.call("previewFile", { file, options }, call);
  }

  /** Frees a dataset. Series derived from it wait for their inputs to come back. */
  remove(dataset: string, options?: CallOptions): Promise<void> {
    return this.call("remove", { dataset }, options);
  }

  /** Display time is stored time minus the offset. To align runs, pass each one's `range.min`. */
  setOffset(dataset: string, offsetNs: bigint, options?: CallOptions): Promise<void> {
    return this.call("setOffset", { dataset, offsetNs }, options);
  }

  /** Cancels one of the status's `loads`, or dismisses one that has failed. */
  cancelLoad(id: number, options?: CallOptions): Promise<void> {
    return this.call("cancelLoad", { id }, options);
  }

  /** Adds rows to a topic, in any order and in stored time. They can be read as soon as this resolves. */
  async appendRows(topic: string, rows: readonly Row[], options: AppendOptions = {}): Promise<void> {
    const { dataset = OWN_DATASET, retainNs } = options;
    return this.call("appendRows", { dataset, topic, retainNs, rows: rows.map(listsOf) }, options);
  }

  /**
   * As `appendRows`, and much faster. Each array's kind gives its field's type. The arrays are copied, unless `transfer`
   * hands them over, which leaves them empty here.
   */
  appendColumns(
    topic: string,
    times: BigInt64Array,
    columns: Readonly<Record<string, ValueArray>>,
    options: AppendOptions & { readonly transfer?: boolean | undefined } = {},
  ): Promise<void> {
    const { dataset = OWN_DATASET, retainNs } = options;
    const listed = Object.entries(columns).map(([path, values]) => ({ path, values }));
    return this.call("appendColumns", { dataset, topic, retainNs, times, columns: listed }, options);
  }

  /** Has the server receive a live source, if its owner allows the URL. Gives the source's name in the status's `live`. */
  connect(url: string | URL, { signal, onProgress, latest, ...options }: ConnectOptions = {}): Promise<string> {
    return this.call("connect", { url: String(url), options }, { signal, onProgress, latest });
  }

  /** Closes a live source that a client has connected; by default, all of those. The datasets stay. */
  disconnect(source?: string, options?: CallOptions): Promise<void> {
    return this.call("disconnect", { source }, options);
  }

  /** Freezes what is read of a live source; by default, of all. Rows gather meanwhile. */
  pause(source?: string, options?: CallOptions): Promise<void> {
    return this.call("setPaused", { isPaused: true, source }, options);
  }

  /** Shows the rows that have gathered, and goes on. */
  resume(source?: string, options?: CallOptions): Promise<void> {
    return this.call("setPaused", { isPaused: false, source }, options);
  }

  /** How much time to keep of a live source; by default, of all. `undefined` keeps everything from now on. */
  setRetention(retainNs: bigint | undefined, source?: string, options?: CallOptions): Promise<void> {
    return this.call("setRetention", { retainNs, source }, options);
  }

  /** Every series of every dataset, derived ones included. */
  listSeries(options?: CallOptions): Promise<SeriesEntry[]> {
    return this.call("listSeries", {}, options);
  }

  /** The same series as a tree, with the image topics and the names of transforms. */
  catalog(options?: CallOptions): Promise<Catalog> {
    return this.call("catalog", {}, options);
  }

  /** What a path names: one series, or every output of a derived one. Otherwise it rejects, and lists the nearest. */
  resolve(path: string, options?: CallOptions): Promise<SeriesEntry[]> {
    return this.call("resolve", { path }, options);
  }

  /** Every sample in a range, exactly, up to 4,194,304 of them. Bools are 0 and 1. */
  samples(series: SeriesPath, range?: Range<Timestamp>, options?: CallOptions): Promise<SeriesArrays> {
    return this.call("samples", { series, range }, options);
  }

  /** At most four samples for each of some equal buckets, so that no spike is lost. Use a bucket for each pixel. */
  decimate(
    series: SeriesPath,
    range: Range<Timestamp> | undefined,
    buckets: number,
    options?: CallOptions,
  ): Promise<Decimation> {
    return this.call("decimate", { series, range, buckets }, options);
  }

  /**
   * What a time plot draws, from one snapshot: a line for each numeric series, and bands for each of text. The buckets lie
   * on a fixed grid, so a line keeps its shape while it is panned.
   */
  traces(
    series: readonly SeriesPath[],
    range: Range<Timestamp> | undefined,
    buckets: number,
    options?: CallOptions,
  ): Promise<Traces> {
    return this.call("traces", { series, range, buckets }, options);
  }

  /** The last sample at or before a time. */
  valueAt(series: SeriesPath, time: Timestamp, options?: CallOptions): Promise<Reading | undefined> {
    return this.call("valueAt", { series, time }, options);
  }

  /** For each time, each series' last sample at or before it. */
  valuesAt(
    series: readonly SeriesPath[],
    times: readonly Timestamp[],
    options?: CallOptions,
  ): Promise<(Reading | null)[][]> {
    return this.call("valuesAt", { series, times }, options);
  }

  /** The time of the nearest sample of any of some series, strictly after or before a time. */
  step(
    series: readonly SeriesPath[],
    time: Timestamp,
    direction: "forward" | "back",
    options?: CallOptions,
  ): Promise<Timestamp | null> {
    return this.call("step", { series, time, forward: direction === "forward" }, options);
  }

  /** A summary of the finite samples in a range. It gives nothing if there is none. */
  statistics(
    series: SeriesPath,
    range?: Range<Timestamp>,
    options?: CallOptions,
  ): Promise<RangeStatistics | undefined> {
    return this.call("statistics", { series, range }, options);
  }

  /** As `statistics`, for several series at once. */
  statisticsOfEach(
    series: readonly SeriesPath[],
    range?: Range<Timestamp>,
    options?: CallOptions,
  ): Promise<(RangeStatistics | null)[]> {
    return this.call("statisticsOfEach", { series, range }, options);
  }

  /** A curve for each two series, x and then y, on the times of x. `colorBy` is `"time"` or a third series. */
  xy(
    series: readonly SeriesPath[],
    range?: Range<Timestamp>,
    options: CallOptions & { readonly colorBy?: SeriesPath | undefined } = {},
  ): Promise<(XyCurve | null)[]> {
    return this.call("xy", { series, range, colorBy: options.colorBy }, options);
  }

  /** Welch's estimate for each series, with its peaks; `null` also for one with too few samples in the range. */
  spectra(
    series: readonly SeriesPath[],
    range?: Range<Timestamp>,
    options: CallOptions & SpectrumOptions = {},
  ): Promise<(SpectrumCurve | null)[]> {
    return this.call("spectra", { series, range, segment: options.segment }, options);
  }

  /** How a series' spectrum changes over a range. It rejects with `too-few-samples` if no segment fits. */
  spectrogram(
    series: SeriesPath,
    range?: Range<Timestamp>,
    options: CallOptions & SpectrogramOptions = {},
  ): Promise<Spectrogram> {
    return this.call("spectrogram", { series, range, segment: options.segment, columns: options.columns }, options);
  }

  /** Statistics with `percentiles` and a `histogram`. Each series has one entry, or one for each value of `by`. */
  summaries(
    series: readonly SeriesPath[],
    range?: Range<Timestamp>,
    { percentiles, histogram, by, ...options }: CallOptions & SummaryOptions = {},
  ): Promise<(Summary[] | null)[]> {
    return this.call("summaries", { series, range, percentiles, histogram, by }, options);
  }

  /** Holds each dataset to the rules of a YAML or JSON text, and changes nothing. A fault in the text rejects, with its line. */
  check(rules: string, range?: Range<Timestamp>, options?: CallOptions): Promise<CheckResult> {
    return this.call("check", { rules, range }, options);
  }

  /** The last image of `[dataset:]topic` at or before a time. Pass the `key` of the one on show as `have`. */
  image(
    topic: string | TopicRef,
    time: Timestamp,
    options: CallOptions & { readonly have?: string | undefined } = {},
  ): Promise<Frame | null> {
    return this.call("image", { topic, time, have: options.have }, options);
  }

  /** The time of the image after, or before, the one that shows at a time. */
  stepImage(
    topic: string | TopicRef,
    time: Timestamp,
    direction: "forward" | "back",
    options?: CallOptions,
  ): Promise<Timestamp | null> {
    return this.call("stepImage", { topic, time, forward: direction === "forward" }, options);
  }

  /** The log lines of all datasets in time order: the first 5,000 that hold every word of `filter`, from a `level` up. */
  logs({ filter, level, range, ...call }: CallOptions & RequestOf<"logs"> = {}): Promise<Listing<LogLine>> {
    return this.call("logs", { filter, level, range }, call);
  }

  /** Parameters, their changes and metadata: the first 5,000 whose names hold every word of `filter`, in any case. */
  parameters(options: CallOptions & { readonly filter?: string | undefined } = {}): Promise<Listing<Parameter>> {
    return this.call("parameters", { filter: options.filter }, options);
  }

  /**
   * Defines a series, as in `derive("watts", "{volts} * {amps}")`, or redefines it. It is computed in every dataset that has
   * its inputs, and follows new rows. If it fails, the definitions stay as they were.
   */
  derive(name: string, source: string, options: DeriveOptions = {}): Promise<void> {
    const { language = "expression", wait, replaces } = options;
    return this.call("derive", { spec: { name, language, source }, wait, replaces }, options);
  }

  /** Removes a definition, and its series. */
  removeDerived(name: string, options?: CallOptions): Promise<void> {
    return this.call("removeDerived", { name }, options);
  }

  /** Replaces all definitions. The status's `derived` tells which of them have no values, and why. */
  setDerived(specs: readonly DerivedSpec[], options?: CallOptions): Promise<void> {
    return this.call("setDerived", { specs }, options);
  }

  /** What a definition would give, without keeping it. `replaces` names the one that is being edited. */
  preview(
    spec: DerivedSpec,
    range?: Range<Timestamp>,
    options: CallOptions & { readonly replaces?: string | undefined } = {},
  ): Promise<Preview> {
    return this.call("preview", { spec, range, replaces: options.replaces }, options);
  }

  /**
   * Adds a layout's derived series and sets its offsets; the others stay. Gives the layout with its plots moved from the
   * datasets that are not loaded to those that have their series, and without a range that misses the data.
   */
  applyLayout(layout: Layout, options?: CallOptions): Promise<Layout> {
    return this.call("applyLayout", { layout }, options);
  }

  /** A file of some series side by side (by default, of all), in a format such as `csv`. A failure errors the stream. */
  export(
    format: string,
    series?: readonly SeriesPath[],
    range?: Range<Timestamp>,
    { signal, rateHz, byTopic }: Pick<CallOptions, "signal"> & ExportShape = {},
  ): ReadableStream<Uint8Array<ArrayBuffer>> {
    return exportStream(this.#connection, { format, ...(series && { series }), range, rateHz, byTopic }, signal);
  }

  /** The names of the recordings in the server's archives: the first 5,000 that hold every word of `filter`. */
  listRecordings({ filter, ...call }: CallOptions & RequestOf<"listRecordings"> = {}): Promise<Listing<string>> {
    return this.call("listRecordings", { filter }, call);
  }

  /** Finds the intervals in which a condition holds, in the recordings of the server's archives. */
  search(where: string, options?: CallOptions): Promise<SearchResult> {
    return this.call("search", { where }, options);
  }

  /** Loads the recording that a match names, in place of the one that was opened so before. */
  openRecording(recording: string, where = "", options?: CallOptions): Promise<OpenedRecording> {
    return this.call("openRecording", { recording, where }, options);
  }

  /** Any request by its name, for code that treats them all alike, such as a hook. */
  call<M extends Method>(
    method: M,
    request: RequestOf<M>,
    options: CallOptions & { readonly transfer?: boolean | undefined } = {},
  ): Promise<AnswerOf<M>> {
    const send = (): Promise<AnswerOf<M>> => this.#connection.call(method, request, options) as Promise<AnswerOf<M>>;
    return options.latest === undefined ? send() : this.#latest.run(options.latest, options.signal, send);
  }
}
