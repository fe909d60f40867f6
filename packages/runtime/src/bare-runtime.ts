// The one object that a program holds. It passes each call on to the folder that does the work.
import {
  ALL_TIME,
  type DatasetWriteView,
  type Field,
  type Listing,
  type LogLine,
  ok,
  type Parameter,
  PjError,
  type Plugin,
  type Range,
  type Result,
  type Sample,
  type Table,
  type Timestamp,
  unwrap,
  type Value,
} from "@pj/base";
import type { DataReader, Series, Statistics, StringSeries } from "@pj/datastore";
import type { Definition } from "@pj/derived";
import type { ObjectStore } from "@pj/object-store";
import { ColorMapRegistry, PluginRegistry } from "@pj/plugin-host";
import { type Ability, codeOf, findCode } from "./ability.js";
import { type AppendOptions, OwnDatasets } from "./append/own-datasets.js";
import { ChangeListeners } from "./change-listeners.js";
import type { Dataset } from "./dataset.js";
import { DatasetList } from "./dataset-list.js";
import type { Derivation, DeriveOptions, ScriptLoader } from "./derive/derivation.js";
import { Derivations, type ExpressionCode } from "./derive/derivations.js";
import { QuotedNumbers } from "./derive/quoted-numbers.js";
import { type FilePiece, formatsOf } from "./export/formats.js";
import { rowsOf, type TopicRow, withNulls } from "./export/rows.js";
import { type ExportSelection, feedsOf, type RowSelection, type Selection } from "./export/selection.js";
import { exportFile, withWriters } from "./export/start-export.js";
import { tableOf } from "./export/table.js";
import { Fetcher } from "./lazy/fetcher.js";
import type { FetchOptions } from "./lazy/needs.js";
import type { connect } from "./live/connect.js";
import { checkRetention } from "./live/live-loop.js";
import type { ConnectOptions, LiveCommit, LiveSession } from "./live/live-session.js";
import { LiveSessions } from "./live/live-sessions.js";
import type { Readers, RecordingOptions } from "./load/load-recording.js";
import type { Recording } from "./load/recording.js";
import { RecordingLoader } from "./load/recording-loader.js";
import { removeTopics } from "./load/remove-topics.js";
import { mergeInto } from "./merge/merge-into.js";
import { NamedElements } from "./paths/named-elements.js";
import { onlyOne } from "./paths/resolve.js";
import { listSeries, type SeriesInfo, viewOf } from "./paths/series-info.js";
import { listLogs, type ListOptions, listParameters } from "./read/logs.js";
import { valueAt } from "./read/value-at.js";
import { RunHistory } from "./restarts/run-history.js";
import { runToolbox } from "./run-toolbox.js";
import type { BareRuntimeOptions } from "./runtime-options.js";
import { storedRange, usualDisplayRange } from "./time/display-time.js";
import { Stores } from "./stores.js";
import { schemeOf } from "./sources/open-source.js";

/** A `Runtime` with only the abilities that it is given. It can be passed wherever one is asked for. */
export class BareRuntime {
  readonly plugins: PluginRegistry = new PluginRegistry();
  readonly colorMaps: ColorMapRegistry = new ColorMapRegistry();
  readonly #stores = new Stores();
  readonly #abilities: readonly Ability[];
  readonly #derivations: Derivations;
  readonly #fetcher: Fetcher;
  readonly #loader: RecordingLoader;
  readonly #readers: Readers;
  readonly #loadScripts: ScriptLoader | undefined;
  readonly #numbers = new QuotedNumbers(this.#stores);
  readonly #history = new RunHistory();
  readonly #datasets = new DatasetList(this.#stores);
  readonly #elements = new NamedElements(this.#stores, this.#datasets);
  readonly #own = new OwnDatasets(this.#stores, this.#datasets);
  readonly #sessions: LiveSessions;
  readonly #listeners = new ChangeListeners();

  constructor({
    plugins = [],
    loadScripts,
    decodeWorkers,
    decompressWorkers,
    abilities = [],
  }: BareRuntimeOptions = {}) {
    this.#abilities = abilities;
    for (const plugin of plugins) unwrap(this.plugins.add(plugin));
    this.#readers = { plugins: this.plugins, workers: decodeWorkers, decompressWorkers };
    this.#loadScripts = loadScripts;
    const resolveInput = (path: string, run?: Dataset): Result<Field> => {
      const named = this.#elements.name(path);
      if (!named.ok) return named;
      const found = onlyOne(path, this.#history.resolveInput(this.#datasets.all, this.#derivations.topics, path, run));
      if (!found.ok) return found;
      const fetched = this.#fetcher.checkInput(found.value);
      return fetched.ok ? ok(found.value.field) : fetched;
    };
    const earlierRuns = (): Dataset[] => this.#history.earlierRuns(this.#datasets.all);
    const inputs = { datasets: () => this.#datasets.all, resolve: resolveInput, earlierRuns };
    this.#derivations = new Derivations(this.#stores, inputs, abilities, loadScripts);
    const host = {
      stores: this.#stores,
      datasets: this.#datasets,
      history: this.#history,
      derivations: this.#derivations,
    };
    this.#loader = new RecordingLoader(host, this.#readers);
    const live = { elements: this.#elements, listeners: this.#listeners, discard: this.#discard.bind(this) };
    this.#sessions = new LiveSessions({ ...host, ...live }, this.#readers);
    this.#fetcher = new Fetcher(this.#stores, this.#datasets, this.#derivations, this.#elements, (isNew) =>
      isNew ? this.#refresh() : void this.#derivations.refresh(),
    );
  }

  /** A runtime with the same plugins, abilities, script loader and workers, and no data. */
  createEmpty(): BareRuntime {
    return new BareRuntime({
      abilities: this.#abilities,
      plugins: this.plugins.list(),
      loadScripts: this.#loadScripts,
      decodeWorkers: this.#readers.workers,
      decompressWorkers: this.#readers.decompressWorkers,
    });
  }

  /** In the order that they finished loading. */
  get datasets(): readonly Dataset[] {
    return this.#datasets.all;
  }

  /** The live sessions that have not ended. */
  get sessions(): readonly LiveSession[] {
    return [...this.#sessions.all];
  }

  /** Reads rows and series by id, in stored time. */
  get reader(): DataReader {
    return this.#stores.reader;
  }

  /** Holds images and other payloads. */
  get objects(): ObjectStore {
    return this.#stores.objects;
  }

  /**
   * Loads a recording as a new dataset. A damaged one gives what can be read, and warnings. Each restart of its clock
   * adds another dataset, which `runsOf` gives.
   */
  async load(recording: Recording, options: RecordingOptions = {}): Promise<Dataset> {
    const runs = await this.#loader.load(recording, options);
    await this.#fetcher.catchUp(runs);
    this.#refresh();
    return runs[0]!;
  }

  /** All datasets of a dataset's recording or session, oldest first: one, and one more for each restart of its clock. */
  runsOf(dataset: Dataset): Dataset[] {
    return this.#history.runsOf(dataset).filter((run) => this.datasets.includes(run));
  }

  /** Whether an input is a URL that `connect` can open, or `-` for standard input. */
  isLive(input: string): boolean {
    return this.plugins.forScheme(schemeOf(input) ?? "") !== undefined;
  }

  /** Receives a live source into a new dataset. It resolves once the source listens, or has begun to connect. */
  async connect(url: string, options: ConnectOptions = {}): Promise<LiveSession> {
    return this.#sessions.connect(codeOf<typeof connect>(this.#abilities, "liveSources"), url, options);
  }

  /**
   * Adds a program's own rows, in any order of time, to the dataset with this name, which is made on first use. They and the
   * series derived from them can be read at once. If `write` throws, what it has written is kept.
   */
  append(name: string, write: (view: DatasetWriteView) => void, { retainNs }: AppendOptions = {}): Dataset {
    checkRetention(retainNs);
    const { dataset, view } = this.#own.open(name);
    try {
      write(view);
      return dataset;
    } finally {
      const { topics, hasNewCatalog } = this.#own.commit(dataset);
      const derived = hasNewCatalog ? this.#derivations.refresh() : this.#stores.derived.scheduleAll();
      if (retainNs !== undefined) this.#own.evict(dataset, [...topics, ...derived], retainNs);
      this.#listeners.tell(hasNewCatalog);
    }
  }

  /** Calls the listener soon after each load, commit or other change. Gives a function that unsubscribes. */
  subscribe(listener: (change: Pick<LiveCommit, "hasNewCatalog">) => void): () => void {
    return this.#listeners.add(listener);
  }

  /**
   * Swaps in a recording's new contents, for all of its runs. Handles of fields that it still has stay valid, and derived
   * series follow.
   */
  async reload(dataset: Dataset, recording: Recording, options: RecordingOptions = {}): Promise<void> {
    await this.#fetcher.catchUp(await this.#loader.reload(dataset, recording, options));
    this.#refresh();
  }

  /** Frees a dataset. Series derived from it wait for their inputs to come back. */
  remove(dataset: Dataset): void {
    const { id } = this.#datasets.ownAtRest(dataset);
    // A running session's derived series carry state from rows that have been evicted, so they must not start afresh.
    if (this.#datasets.live.size === 0) this.#derivations.detach();
    this.#discard(id);
  }

  /** Frees the stored topics of a dataset that `drops` picks, with their objects, and unlists them. */
  removeTopics(dataset: Dataset, drops: (topic: string) => boolean): void {
    const own = this.#datasets.ownAtRest(dataset);
    this.#derivations.detach();
    removeTopics(this.#stores, own, drops);
    this.#numbers.sweep();
    this.#refresh();
  }

  /** Folds datasets into `target`, as for one recording split over several files. Rows keep their display times. */
  merge(target: Dataset, others: readonly Dataset[]): void {
    const into = this.#datasets.ownAtRest(target);
    const sources = others.map((dataset) => this.#datasets.ownAtRest(dataset));
    unwrap(this.#fetcher.checkTopics({ topics: (_, dataset) => dataset === into || others.includes(dataset) }));
    this.#derivations.detach();
    try {
      mergeInto(this.#stores, into, sources);
      this.#datasets.forget(sources.map(({ id }) => id));
      for (const merged of [into, ...sources]) this.#history.forget(merged);
      this.#elements.forgetArrays();
    } finally {
      this.#refresh();
    }
  }

  /** Display time is stored time minus the offset. To align runs, pass each one's `usualRange.min`. */
  setDisplayOffset(dataset: Dataset, offsetNs: bigint): void {
    this.#datasets.own(dataset).setDisplayOffset(offsetNs);
    this.#refresh();
  }

  /** Finds a dataset by its name, in which the extension may be left out. */
  dataset(name: string): Dataset {
    return this.#datasets.named(name);
  }

  /** Every series of every dataset, derived ones and those that are still in their files too. */
  listSeries(): SeriesInfo[] {
    return listSeries(this.#datasets.all);
  }

  /**
   * Finds what a path names: one series, or every output of a derived one. A path is `[dataset:]topic/field`, or any
   * unique ending of whole parts. An unknown or ambiguous one throws, and lists the nearest. After a clock reset, a path
   * means the newest dataset of its recording or session.
   */
  resolve(path: string): SeriesInfo[] {
    unwrap(this.#elements.name(path));
    if (this.#derivations.nameAngle(path)) this.#refresh();
    return unwrap(this.#history.resolve(this.#datasets.all, this.#derivations.topics, path));
  }

  /**
   * Reads from their files what some series need, so that the calls that cannot wait can read them: their topics, if those
   * were loaded with `lazy`, and elements past the array limit, such as `ranges[500]`. An element stays named, also for
   * datasets to come. A path that names nothing is passed over. Without `series` it fetches every topic.
   */
  fetch(series?: readonly (string | SeriesInfo)[], options: FetchOptions = {}): Promise<void> {
    return this.#fetcher.fetch(series, options);
  }

  /** Whether all that `fetch` would read is in memory already. */
  isFetched(series?: readonly (string | SeriesInfo)[], options: FetchOptions = {}): boolean {
    return this.#fetcher.isFetched(series, options);
  }

  /** A snapshot of the series at a path as numbers, in stored time. It throws for text that spells none. */
  series(path: string): Series {
    const { field } = this.#fetched(path, ALL_TIME);
    return this.#numbers.seriesOf(field) ?? unwrap(this.reader.series(field));
  }

  /** Whether a listed series is best shown as numbers: it has numbers or bools, or text that is mostly quoted numbers. */
  isNumeric(info: SeriesInfo): boolean {
    return this.#numbers.isNumeric((info.field.type === "string" ? this.#fetched(info) : info).field);
  }

  /** A snapshot of a listed series as numbers. Of text it has the samples that spell one, and with none it is absent. */
  numbersOf(info: SeriesInfo): Series | undefined {
    return this.#numbers.seriesOf(this.#fetched(info).field);
  }

  /** A snapshot of the string series at a path, in stored time. */
  stringSeries(path: string): StringSeries {
    return unwrap(this.reader.stringSeries(this.#fetched(path, ALL_TIME).field));
  }

  /** A snapshot of a listed series of any type, in stored time. */
  seriesOf(info: SeriesInfo): Series | StringSeries {
    return viewOf(this.reader, this.#fetched(info).field);
  }

  /** A series' last sample at or before a time, of those within `range`. All times are display times. */
  valueAt(series: string | SeriesInfo, time: Timestamp, range?: Range<Timestamp>): Sample<Value> | undefined {
    return valueAt(this.reader, this.#fetched(series, range ?? ALL_TIME), time, range);
  }

  /** Summarises a series' finite numbers, quoted or not, in a range of display times. With none it gives nothing. */
  statistics(series: string | SeriesInfo, range?: Range<Timestamp>): Statistics | undefined {
    const info = this.#fetched(series, range ?? ALL_TIME);
    return this.numbersOf(info)?.statistics(storedRange(info, range));
  }

  /** The lines of every topic that is a text log, in order of display time. */
  logs(options: ListOptions = {}): Listing<LogLine> {
    unwrap(this.#fetcher.checkTopics({ logs: true, range: options.range }));
    return listLogs(this.reader, this.datasets, options);
  }

  /** For each dataset, the changes of its parameters, and then its metadata, which holds their first values. */
  parameters(options: ListOptions = {}): Listing<Parameter> {
    unwrap(this.#fetcher.checkTopics({ parameters: true, range: options.range }));
    return listParameters(this.reader, this.datasets, options);
  }

  /** Where the rows of all datasets lie in display time, apart from outliers. */
  usualDisplayRange(): Range<Timestamp> | undefined {
    return usualDisplayRange(this.#datasets.all);
  }

  /** Defines series as `NAME = EXPR` and by scripts, in any order, and computes them. If one fails, none is kept. */
  async derive(definitions: readonly Definition[], options: DeriveOptions = {}): Promise<Derivation> {
    const derivation = await this.prepareDerivation(definitions, options);
    derivation.start();
    this.#listeners.tell(true);
    const [problem] = derivation.problems;
    if (!problem) return derivation;
    derivation.remove();
    throw new PjError(problem.code, problem.message);
  }

  /** As `derive`, for data that is yet to come: it only checks the definitions and loads the scripts. Call `start` next. */
  async prepareDerivation(definitions: readonly Definition[], options: DeriveOptions = {}): Promise<Derivation> {
    const derivation = await this.#derivations.prepare(definitions, this.plugins.transforms(), options);
    await this.#fetcher.fetchInputs(derivation, options.dataset).catch((thrown: unknown) => {
      derivation.remove();
      throw thrown;
    });
    return derivation;
  }

  /** The names of the transforms that an expression can call: the built-in ones, and those of plugins. */
  get transformNames(): string[] {
    const builtIns = findCode<ExpressionCode>(this.#abilities, "expressions")?.builtIns ?? [];
    return [...builtIns, ...this.plugins.transforms()].map(({ name }) => name);
  }

  /** Runs a toolbox plugin, and commits what it wrote, also if it then failed. */
  async runToolbox(plugin: Plugin): Promise<void> {
    await this.fetch();
    const outcome = await runToolbox(this.#stores, this.#datasets, this.colorMaps, plugin);
    this.#refresh();
    unwrap(outcome);
  }

  /** Series side by side in display time, for a plugin's `writeTable`. It is a snapshot. */
  table(selection: Selection): Table {
    unwrap(this.#fetcher.checkRows(selection));
    return tableOf(selection.series, feedsOf(this.reader, selection));
  }

  /** The formats that `exportTable` writes. */
  get exportFormats(): string[] {
    return formatsOf(this);
  }

  /**
   * The bytes of a file: `rows(selection)` as `jsonl`, messages as `mcap`, or `table(selection)` in a format such as `csv`.
   * Rows that are still in their files are read on the way, under `maxMemoryBytes` a window of time after another.
   */
  exportTable(format: string, selection: ExportSelection): AsyncIterable<Uint8Array> {
    return exportFile(this, this.#abilities, format, selection, this.#fetcher.checkRows(selection).ok);
  }

  /** A file for each topic, with a name that is safe anywhere. The pieces of one file come in order, among those of others. */
  exportTopics(format: string, selection: ExportSelection): AsyncIterable<FilePiece> {
    return withWriters(this, this.#abilities, format, ({ writeTopics }) => writeTopics(this, format, selection));
  }

  /** The bytes of a ZIP with the files of `exportTopics`. */
  exportZip(format: string, selection: ExportSelection): AsyncIterable<Uint8Array> {
    return withWriters(this, this.#abilities, format, ({ writeZip }) => writeZip(this, format, selection));
  }

  /** The rows of the selected series' topics, in order of display time. It can be read once. */
  rows(selection: RowSelection): Iterable<TopicRow> {
    unwrap(this.#fetcher.checkRows(selection));
    return withNulls(rowsOf(this.reader, this.#datasets.all, selection));
  }

  #refresh(): void {
    this.#derivations.refresh();
    this.#listeners.tell(true);
  }

  #one(series: string | SeriesInfo): SeriesInfo {
    return typeof series === "string" ? unwrap(onlyOne(series, ok(this.resolve(series)))) : series;
  }

  /** Throws unless its rows in a range of display times are in memory or, without a range, those of some range. */
  #fetched(series: string | SeriesInfo, range?: Range<Timestamp>): SeriesInfo {
    const info = this.#one(series);
    unwrap(this.#fetcher.checkSeries(info, range));
    return info;
  }

  #discard(id: Dataset["id"]): void {
    this.#datasets.discard(id);
    this.#numbers.sweep();
    this.#refresh();
  }
}
