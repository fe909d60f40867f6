import type { Range, Timestamp } from "@pj/base";
import type {
  Frame,
  Listing,
  LogLine,
  Parameter,
  Preview,
  RangeStatistics,
  Reading,
  SearchResult,
  SpectrumCurve,
  Traces,
  XyCurve,
} from "./answers.js";
import type { DerivedSpec, SeriesRef, TopicRef } from "./layout.js";
import type { Catalog, Status } from "./status.js";

/** Some series over a range. */
export interface Window {
  readonly series: readonly SeriesRef[];
  readonly range: Range<Timestamp>;
}

/** Everything that the page can ask. Times are display times. A page only ever pulls, so nothing queues up for it. */
export interface Api {
  /** Answers once the version is another than `after`, or after a while in any case. */
  status(request: { after: number }): Status;
  catalog(request: object): Catalog;

  traces(request: Window & { buckets: number }): Traces;
  /** For each time, each series' last sample at or before it. */
  values(request: { series: readonly SeriesRef[]; times: readonly Timestamp[] }): (Reading | null)[][];
  /** The time of the nearest sample before or after a time, among some series. */
  step(request: { series: readonly SeriesRef[]; time: Timestamp; forward: boolean }): Timestamp | null;
  statistics(request: Window): (RangeStatistics | null)[];
  /** A curve for each two series. */
  xy(request: Window & { colorBy?: "time" | SeriesRef | undefined }): (XyCurve | null)[];
  spectra(request: Window): (SpectrumCurve | null)[];
  image(request: TopicRef & { time: Timestamp; have?: string | undefined }): Frame | null;
  logs(request: { filter: string; range?: Range<Timestamp> | undefined }): Listing<LogLine>;
  parameters(request: { filter: string }): Listing<Parameter>;

  preview(request: { spec: DerivedSpec; replaces?: string | undefined; range: Range<Timestamp> }): Preview;
  /** Replaces all definitions. Those that are unchanged are not computed again. */
  setDerived(request: { specs: readonly DerivedSpec[] }): void;

  setOffset(request: { dataset: string; offsetNs: bigint }): void;
  reload(request: { dataset: string }): void;
  remove(request: { dataset: string }): void;
  /** Cancels a load, or dismisses one that has failed. */
  cancelLoad(request: { id: number }): void;

  setPaused(request: { isPaused: boolean }): void;
  setRetention(request: { retainNs: bigint | undefined }): void;

  /** Gives an id for `readExport`, which gives the file piece by piece and then `null`. */
  startExport(request: Window & { format: string }): number;
  readExport(request: { id: number }): Uint8Array | null;
  cancelExport(request: { id: number }): void;

  search(request: { where: string }): SearchResult;
  /** Loads a recording of the archive in place of the one opened so before, and gives the series that `where` reads. */
  openRecording(request: { recording: string; where: string }): { offsetNs: bigint; series: SeriesRef[] } | null;
}

/** The name of a request. */
export type Method = keyof Api;

/** What a request carries. */
export type RequestOf<M extends Method> = Parameters<Api[M]>[0];

/** What a request is answered with. */
export type AnswerOf<M extends Method> = ReturnType<Api[M]>;
