// Picks series and a range of time out of a runtime, and answers the usual questions about them.
import {
  formatTime,
  MAX_TIMESTAMP,
  MIN_TIMESTAMP,
  minBigInt,
  PjError,
  type Range,
  type Sample,
  type Timestamp,
  type TopicId,
  type Value,
  type Warning,
} from "@pj/base";
import type { Dataset } from "../dataset.js";
import type { FilePiece } from "../export/formats.js";
import { topicsByDataset } from "../export/selected-topics.js";
import type { ExportOptions, ExportSelection } from "../export/selection.js";
import { GlobFilter } from "../paths/glob-filter.js";
import type { SeriesInfo } from "../paths/series-info.js";
import type { Runtime } from "../runtime.js";
import { storedRange } from "../time/display-time.js";
import { type TimeInput, toTimePoint } from "../time/time-input.js";
import { notNumbers } from "./not-numbers.js";
import type { SeriesStatistics, StreamedStatistics } from "./streamed.js";
import { type DatasetSummary, DatasetTally } from "./summary.js";

/** Which series, over which display times. By default, all. */
export interface SelectOptions {
  /** Paths. Each means its series in every run of a recording whose clock restarts. */
  readonly series?: readonly string[] | undefined;
  /**
   * Globs for whole topics, each of which must match one. A topic in which `series` names a series gives only that. A
   * `GlobFilter` is left for its owner to check.
   */
  readonly topics?: readonly string[] | GlobFilter | undefined;
  /** Derived series to give beside `topics`, if there is no `series`. */
  readonly derivedNames?: readonly string[] | undefined;
  /** The first time and the last, both included. */
  readonly from?: TimeInput | undefined;
  readonly to?: TimeInput | undefined;
  /** The zone of a date that names none. Default: UTC. */
  readonly timeZone?: string | undefined;
  /** What `+10s` counts from, or `null` if that is not known. Default: the start of what is loaded. */
  readonly start?: Timestamp | null | undefined;
}

/** What a series held at a time. Before its first sample there is none. */
export interface SeriesValue {
  readonly series: SeriesInfo;
  readonly sample: Sample<Value> | undefined;
}

/** What a path names. Where clock resets have split an input, that is the same series in each of its datasets. */
function resolveInRuns(runtime: Runtime, path: string): SeriesInfo[] {
  return runtime.resolve(path).flatMap((found) => {
    const runs = runtime.runsOf(found.dataset);
    if (runs.length === 1 || runs.some(({ name }) => path.startsWith(`${name}:`))) return [found];
    return runtime
      .listSeries()
      .filter(
        ({ dataset, topic, field }) =>
          topic === found.topic && field.path === found.field.path && runs.includes(dataset),
      );
  });
}

/** Some series of a runtime over a range. All of its times are display times. `table` and `rows` take it as it is. */
export class SelectedData {
  readonly runtime: Runtime;
  readonly options: SelectOptions;
  /** Those that were named, in that order, and then those of the whole topics. */
  readonly series: readonly SeriesInfo[];
  readonly wholeTopics: readonly TopicId[];
  /** `undefined` without `from` and `to`. */
  readonly range: Range<Timestamp> | undefined;
  readonly #named: readonly SeriesInfo[];
  readonly #topics: GlobFilter | undefined;

  /** Throws for a path or a glob that names nothing, and for a range that ends before it starts. */
  constructor(runtime: Runtime, options: SelectOptions = {}) {
    const { series: paths = [], derivedNames = [], from, to } = options;
    const topics =
      options.topics instanceof GlobFilter ? options.topics : options.topics && new GlobFilter(options.topics);
    const resolved = paths.flatMap((path) => resolveInRuns(runtime, path));
    const named = [...new Map(resolved.map((info) => [`${info.field.topic}/${info.field.id}`, info])).values()];
    const isWhole = ({ id, name }: { id: TopicId; name: string }): boolean =>
      paths.length > 0
        ? topics?.matches(name) === true && !named.some(({ field }) => field.topic === id)
        : !topics || topics.matches(name) || derivedNames.includes(name);
    const whole = new Set(runtime.datasets.flatMap((dataset) => dataset.topics.filter(isWhole).map(({ id }) => id)));
    if (topics && topics !== options.topics) {
      for (const { name } of runtime.datasets.flatMap(({ objectTopics }) => objectTopics)) topics.matches(name);
      topics.checkAllMatched();
    }
    this.runtime = runtime;
    this.options = options;
    this.#named = named;
    this.#topics = topics;
    this.wholeTopics = [...whole];
    this.series = [...named, ...runtime.listSeries().filter(({ field }) => whole.has(field.topic))];
    const min = from === undefined ? MIN_TIMESTAMP : this.timeOf(from);
    const max = to === undefined ? MAX_TIMESTAMP : this.timeOf(to);
    if (min > max)
      throw new PjError("bad-range", `\`from\` ${formatTime(min)} is after \`to\` ${formatTime(max)}; swap them`);
    this.range = (from ?? to) === undefined ? undefined : { min, max };
  }

  /** The display time that a time such as `+10s` means here. */
  timeOf(time: TimeInput): Timestamp {
    const { start, timeZone } = this.options;
    const { ns, isFromStart } = toTimePoint(time, timeZone);
    if (isFromStart && start === null)
      throw new PjError(
        "bad-argument",
        "only some topics were loaded, so the start is not known; pass `needsStart: true`",
      );
    const shown = isFromStart ? (start ?? this.runtime.usualDisplayRange()?.min ?? 0n) + ns : ns;
    return minBigInt(shown, MAX_TIMESTAMP);
  }

  /** Each series' last sample in the range at or before a time. */
  valuesAt(time: TimeInput): SeriesValue[] {
    const at = this.timeOf(time);
    return this.series.map((series) => ({ series, sample: this.runtime.valueAt(series, at, this.range) }));
  }

  /** The statistics of each of the `numericSeries`. */
  statistics(): SeriesStatistics[] {
    return this.numericSeries("has no statistics").map((info) => ({
      series: info.name,
      count: 0,
      ...this.runtime.statistics(info, this.range),
    }));
  }

  /** The topics, fields, rates, spans and metadata of each dataset. */
  describe(): DatasetSummary[] {
    const byDataset = topicsByDataset(this.runtime.datasets, this);
    return Array.from(byDataset, ([dataset, topics]) => {
      // Taken first, as finding each field's bounds builds its index.
      const { storedBytes } = dataset;
      const tally = new DatasetTally(this.runtime, dataset).add(topics, this.range);
      return { ...tally.summarise((name) => this.#showsObjects(name)), storedBytes };
    });
  }

  /** As `describe`, also for rows that `streaming` or `lazy` has left in their files. */
  async streamDescription({ signal }: Pick<ExportOptions, "signal"> = {}): Promise<DatasetSummary[]> {
    if (this.#isFetched) return this.describe();
    const { streamSummary } = await import("./streamed.js");
    return streamSummary(this, (name) => this.#showsObjects(name), signal);
  }

  /** As `statistics` and `textWarnings`, also for rows that `streaming` or `lazy` has left in their files. */
  async streamStatistics({ signal }: Pick<ExportOptions, "signal"> = {}): Promise<StreamedStatistics> {
    if (this.#isFetched) return { series: this.statistics(), warnings: this.textWarnings() };
    const texts = this.#named.filter(({ field }) => field.type === "string");
    await this.runtime.fetch(texts, { signal });
    this.#checkNumbers(texts, "has no statistics");
    const { streamStatistics } = await import("./streamed.js");
    return streamStatistics(this, texts, signal);
  }

  /** The bytes of a file in one of the runtime's `exportFormats`. */
  export(format: string, options?: ExportOptions): AsyncIterable<Uint8Array> {
    return this.runtime.exportTable(format, this.#toExport(options));
  }

  /** The pieces of a file for each topic. */
  exportTopics(format: string, options?: ExportOptions): AsyncIterable<FilePiece> {
    return this.runtime.exportTopics(format, this.#toExport(options));
  }

  /** The bytes of a ZIP with a file for each topic. */
  exportZip(format: string, options?: ExportOptions): AsyncIterable<Uint8Array> {
    return this.runtime.exportZip(format, this.#toExport(options));
  }

  /** The series of numbers, quoted or not. Other text that was asked for by name throws, and says that it `cannot`. */
  numericSeries(cannot: string = "has no numbers"): SeriesInfo[] {
    this.#checkNumbers(this.#named, cannot);
    return this.series.filter((info) => this.#showsNumbers(info));
  }

  /** Counts, for each series of quoted numbers, the samples that spell none and so are in no statistic or plot. */
  textWarnings(): Warning[] {
    const quoted = this.series.filter((info) => info.field.type === "string" && this.#showsNumbers(info));
    return quoted.flatMap((info) =>
      notNumbers(info, this.runtime.seriesOf(info).size - this.runtime.numbersOf(info)!.size),
    );
  }

  /** Warns if the range holds no sample. The usual cause is `10s` for `+10s`, as few logs start at 0. */
  rangeWarnings(): Warning[] {
    const { runtime, series, range } = this;
    // Rows are left in their files only where the range holds too many.
    const whole = range && this.#isFetched && runtime.usualDisplayRange();
    const isEmpty = (info: SeriesInfo): boolean => {
      const { start, end } = runtime.seriesOf(info).spanOf(storedRange(info, range));
      return end <= start;
    };
    if (!whole || series.length === 0 || !series.every(isEmpty)) return [];
    const span = `the data runs from ${formatTime(whole.min)} to ${formatTime(whole.max)}`;
    const message = `no sample lies between \`from\` and \`to\`; ${span}, and +10s counts from its start`;
    return [{ code: "no-rows", message, count: 1 }];
  }

  get #isFetched(): boolean {
    const whole = new Set(this.wholeTopics);
    const topics = (name: string, { id }: Dataset): boolean =>
      whole.has(this.runtime.reader.findTopic(id, name)?.id as TopicId);
    return this.runtime.isFetched(this.#named, { topics, range: this.range });
  }

  #checkNumbers(named: readonly SeriesInfo[], cannot: string): void {
    const text = named.find((info) => !this.runtime.numbersOf(info));
    if (text)
      throw new PjError("type-mismatch", `"${text.name}" is text, and ${cannot}; export it, or read it at a time`);
  }

  #toExport({ buckets, rateHz, signal }: ExportOptions = {}): ExportSelection {
    const { series, wholeTopics, range } = this;
    return { series, wholeTopics, range, buckets, rateHz, signal, objectTopics: (name) => this.#showsObjects(name) };
  }

  #showsObjects(topic: string): boolean {
    return this.#topics?.matches(topic) ?? this.#named.length === 0;
  }

  #showsNumbers(info: SeriesInfo): boolean {
    return this.#named.includes(info) ? this.runtime.numbersOf(info) !== undefined : this.runtime.isNumeric(info);
  }
}
