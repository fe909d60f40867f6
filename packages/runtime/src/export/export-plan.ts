// Decides how the rows of an export are read, a window of time after another.
import { ALL_TIME, clampTo, hull, PjError, type Range, type Table, type Timestamp } from "@pj/base";
import { fetchInWindows } from "../lazy/windows.js";
import type { SeriesInfo } from "../paths/series-info.js";
import type { ExportHost } from "./export-host.js";
import { usualDisplayRange } from "../time/display-time.js";
import { denseTables } from "./dense-table.js";
import { Grid } from "./grid.js";
import { inTimeOrder, rowsOfTable, rowsOfTopic, type SparseRow } from "./rows.js";
import { type SelectedTopic, selectedTopics } from "./selected-topics.js";
import { type ExportSelection, feedsOf } from "./selection.js";
import { tableOf } from "./table.js";
import { tableOfTopic } from "./topic-table.js";

/** Takes a snapshot of one window, while that is in memory. */
export type WindowReader<T> = (window: Range<Timestamp>) => T;

/** An open end is where the topics' rows end, apart from outliers. */
function gridRange(topics: readonly SelectedTopic[], { min, max }: Range<Timestamp>): Range<Timestamp> {
  const usual = usualDisplayRange(new Set(topics.map(({ source }) => source.dataset)));
  const own = hull(
    topics.map(({ metadata: { timeRange: times }, source: { dataset } }) => {
      return times && { min: times.min - dataset.displayOffsetNs, max: times.max - dataset.displayOffsetNs };
    }),
  );
  if (!usual || !own) return { min: 1n, max: 0n };
  return {
    min: min > ALL_TIME.min ? min : clampTo(usual, own.min),
    max: max < ALL_TIME.max ? max : clampTo(usual, own.max),
  };
}

/** One export's topics, windows and readers. */
export class ExportPlan {
  readonly runtime: ExportHost;
  readonly selection: ExportSelection;
  readonly topics: readonly SelectedTopic[];
  readonly #grid: Grid | undefined;

  constructor(runtime: ExportHost, selection: ExportSelection) {
    const { rateHz, buckets, range = ALL_TIME } = selection;
    if (rateHz !== undefined && buckets !== undefined)
      throw new PjError("bad-argument", "`rateHz` and `buckets` each choose the rows; pass only one");
    this.runtime = runtime;
    this.selection = selection;
    this.topics = selectedTopics(runtime.datasets, selection);
    this.#grid = rateHz === undefined ? undefined : new Grid(rateHz, gridRange(this.topics, range));
  }

  /** Whether the export has the rows as they are stored, and not some of them or a grid. */
  get keepsRows(): boolean {
    return !this.#grid && this.selection.buckets === undefined;
  }

  /** Brings some topics into memory, a window at a time unless they are needed `atOnce`. */
  windows(topics: readonly SelectedTopic[], atOnce = false): AsyncIterable<Range<Timestamp>> {
    const { range = ALL_TIME, buckets, signal } = this.selection;
    // The sample that a grid starts with may lie any time before it.
    const needed = this.#grid ? { min: ALL_TIME.min, max: this.#grid.range.max } : range;
    return fetchInWindows(this.runtime, topics, needed, { signal, atOnce: atOnce || buckets !== undefined });
  }

  /** Series side by side. */
  tables(series: readonly SeriesInfo[]): WindowReader<Table> {
    const { reader } = this.runtime;
    if (this.#grid) return denseTables(reader, series, this.#grid);
    return (range) => tableOf(series, feedsOf(reader, { ...this.selection, series, range }));
  }

  /** One topic, under the paths of its fields. */
  topicTables(topic: SelectedTopic): WindowReader<Table> {
    if (this.keepsRows) return (window) => tableOfTopic(this.runtime.reader, topic, window);
    return this.tables(topic.series.map((info) => ({ ...info, name: info.field.path })));
  }

  /** The rows of some topics, in time order. */
  rows(topics: readonly SelectedTopic[]): WindowReader<Iterable<SparseRow>> {
    const readers = topics.map((topic): WindowReader<Iterator<SparseRow, void>> => {
      if (!this.#grid) return (range) => rowsOfTopic(this.runtime.reader, topic, { ...this.selection, range });
      const read = this.tables(topic.series);
      return (window) => rowsOfTable(topic.source, read(window));
    });
    return (window) => inTimeOrder(readers.map((read) => read(window)));
  }
}
