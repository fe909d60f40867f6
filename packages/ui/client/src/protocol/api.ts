// Every request that a server answers. To add one, give it a line here, a handler in @pj/server, and a method of `Client`.
import type {
  Listing,
  LoadOptions,
  LogLine,
  Parameter,
  Range,
  SeriesArrays,
  Timestamp,
  Value,
  ValueArray,
} from "@pj/base";
import type {
  CheckResult,
  Spectrogram,
  SpectrogramOptions,
  SpectrumCurve,
  SpectrumOptions,
  Summary,
  SummaryOptions,
} from "./analyses.js";
import type { Layout } from "../layout/layout.js";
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
} from "./answers.js";
import type { DerivedSpec, SeriesPath, TopicRef } from "./names.js";
import type { Catalog, DatasetStatus, Status } from "./status.js";

/** Some series over a range; by default, over all of their time. */
export interface SeriesWindow {
  readonly series: readonly SeriesPath[];
  readonly range?: Range<Timestamp> | undefined;
}

/** How an export is laid out. By default it is one file, with each sample at its own time. */
export interface ExportShape {
  /** A row at each multiple of 1/`rateHz`, in which each series has its last sample. */
  readonly rateHz?: number | undefined;
  /** A ZIP with a file for each topic. */
  readonly byTopic?: boolean | undefined;
}

/** A file on its way to a server. */
export interface FileData {
  readonly name: string;
  readonly data: Blob | Uint8Array;
}

/** The requests behind the methods of `Client`, which describe them. A client only ever pulls, so nothing queues up for it. */
export interface Api {
  /** Answers once the version is another than `after`. */
  status(request: { after?: number | undefined }): Status;
  catalog(request: object): Catalog;
  listSeries(request: object): SeriesEntry[];
  resolve(request: { path: string }): SeriesEntry[];

  open(request: {
    input: string | readonly FileData[];
    folder?: string | undefined;
    replaces?: string | undefined;
    options: LoadOptions & { name?: string | undefined };
  }): DatasetStatus[];
  reload(request: { dataset: string; options?: LoadOptions | undefined }): void;
  retryLoad(request: { id: number; options: LoadOptions }): void;
  /** `file` is a dataset's name, or the id of a failed load. */
  previewFile(request: { file: string | number; options: LoadOptions }): FilePreview;
  remove(request: { dataset: string }): void;
  setOffset(request: { dataset: string; offsetNs: bigint }): void;
  cancelLoad(request: { id: number }): void;

  appendRows(request: {
    dataset: string;
    topic: string;
    retainNs?: bigint | undefined;
    rows: readonly { time: Timestamp; paths: readonly string[]; values: readonly (Value | null)[] }[];
  }): void;
  appendColumns(request: {
    dataset: string;
    topic: string;
    retainNs?: bigint | undefined;
    times: BigInt64Array;
    columns: readonly { path: string; values: ValueArray }[];
  }): void;

  connect(request: {
    url: string;
    options: LoadOptions & {
      name?: string | undefined;
      retainNs?: bigint | undefined;
      maxMemoryBytes?: number | undefined;
      commitIntervalMs?: number | undefined;
    };
  }): string;
  disconnect(request: { source?: string | undefined }): void;
  setPaused(request: { isPaused: boolean; source?: string | undefined }): void;
  setRetention(request: { retainNs?: bigint | undefined; source?: string | undefined }): void;

  samples(request: { series: SeriesPath; range?: Range<Timestamp> | undefined }): SeriesArrays;
  decimate(request: { series: SeriesPath; range?: Range<Timestamp> | undefined; buckets: number }): Decimation;
  traces(request: SeriesWindow & { buckets: number }): Traces;
  valueAt(request: { series: SeriesPath; time: Timestamp }): Reading | undefined;
  valuesAt(request: { series: readonly SeriesPath[]; times: readonly Timestamp[] }): (Reading | null)[][];
  step(request: { series: readonly SeriesPath[]; time: Timestamp; forward: boolean }): Timestamp | null;
  statistics(request: { series: SeriesPath; range?: Range<Timestamp> | undefined }): RangeStatistics | undefined;
  statisticsOfEach(request: SeriesWindow): (RangeStatistics | null)[];
  xy(request: SeriesWindow & { colorBy?: SeriesPath | undefined }): (XyCurve | null)[];
  spectra(request: SeriesWindow & SpectrumOptions): (SpectrumCurve | null)[];
  spectrogram(request: SpectrogramOptions & { series: SeriesPath; range?: Range<Timestamp> | undefined }): Spectrogram;
  check(request: { rules: string; range?: Range<Timestamp> | undefined }): CheckResult;
  summaries(request: SeriesWindow & SummaryOptions): (Summary[] | null)[];
  image(request: { topic: string | TopicRef; time: Timestamp; have?: string | undefined }): Frame | null;
  stepImage(request: { topic: string | TopicRef; time: Timestamp; forward: boolean }): Timestamp | null;
  logs(request: {
    filter?: string | undefined;
    level?: LogLine["level"] | undefined;
    range?: Range<Timestamp> | undefined;
  }): Listing<LogLine>;
  parameters(request: { filter?: string | undefined }): Listing<Parameter>;

  derive(request: { spec: DerivedSpec; wait?: boolean | undefined; replaces?: string | undefined }): void;
  removeDerived(request: { name: string }): void;
  setDerived(request: { specs: readonly DerivedSpec[] }): void;
  preview(request: { spec: DerivedSpec; replaces?: string | undefined; range?: Range<Timestamp> | undefined }): Preview;
  applyLayout(request: { layout: Layout }): Layout;

  /** Gives an id for `readExport`, which gives the file piece by piece and then `null`. */
  startExport(request: Partial<SeriesWindow> & ExportShape & { format: string }): number;
  readExport(request: { id: number }): Uint8Array | null;
  cancelExport(request: { id: number }): void;

  listRecordings(request: { filter?: string | undefined }): Listing<string>;
  search(request: { where: string }): SearchResult;
  openRecording(request: { recording: string; where: string }): OpenedRecording;
}

/** The name of a request. */
export type Method = keyof Api;

/** What a request carries. */
export type RequestOf<M extends Method> = Parameters<Api[M]>[0];

/** What a request is answered with. */
export type AnswerOf<M extends Method> = ReturnType<Api[M]>;
