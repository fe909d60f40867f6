import {
  type Field,
  ok,
  PjError,
  type Plugin,
  type Range,
  type Result,
  type Table,
  type Timestamp,
  unwrap,
} from "@pj/base";
import type { DataReader, Series, StringSeries } from "@pj/datastore";
import type { Definition } from "@pj/derived";
import { listNames } from "@pj/derived/internal/paths";
import type { ObjectStore } from "@pj/object-store";
import type { DecodeWorkers } from "@pj/pipeline";
import { ColorMapRegistry, PluginRegistry, ToolboxHost } from "@pj/plugin-host";
import type { Dataset } from "./dataset.js";
import { DatasetList } from "./dataset-list.js";
import type { Derivation, DeriveOptions, ScriptLoader } from "./derive/derivation.js";
import { Derivations } from "./derive/derivations.js";
import { type RowSelection, rowsOf, type TopicRow } from "./export/rows.js";
import { feedsOf, type Selection } from "./export/selection.js";
import { tableOf } from "./export/table.js";
import { connect, schemeOf } from "./live/connect.js";
import { Lineage } from "./live/lineage.js";
import type { ConnectOptions, LiveSession } from "./live/live-session.js";
import type { LiveHost } from "./live/live-store.js";
import { loadRecording, type RecordingOptions, type Readers, type Recording } from "./load/load-recording.js";
import { mergeInto } from "./merge/merge-into.js";
import { ambiguous } from "./paths/resolve.js";
import { listSeries, type SeriesInfo, viewOf } from "./paths/series-info.js";
import { usualDisplayRange } from "./time/display-time.js";
import { Stores } from "./stores.js";

/** What a runtime can read, write and run. */
export interface RuntimeOptions {
  readonly plugins?: readonly Plugin[] | undefined;
  readonly loadScripts?: ScriptLoader | undefined;
  /** Threads that can decode messages. They start only for a `load` or `connect` that asks for `workers`. */
  readonly decodeWorkers?: DecodeWorkers | undefined;
}

function onlyField(path: string, found: Result<SeriesInfo[]>): Result<Field> {
  if (!found.ok) return found;
  return found.value.length === 1 ? ok(found.value[0]!.field) : ambiguous(path, found.value);
}

/** Holds datasets and the series derived from them. Whatever fails throws a `PjError`, and loses nothing. */
export class Runtime {
  readonly plugins: PluginRegistry = new PluginRegistry();
  readonly colorMaps: ColorMapRegistry = new ColorMapRegistry();
  readonly #stores = new Stores();
  readonly #derivations: Derivations;
  readonly #readers: Readers;
  readonly #lineage = new Lineage();
  readonly #datasets = new DatasetList(this.#stores);

  constructor({ plugins = [], loadScripts, decodeWorkers }: RuntimeOptions = {}) {
    for (const plugin of plugins) unwrap(this.plugins.add(plugin));
    this.#readers = { plugins: this.plugins, workers: decodeWorkers };
    const resolveInput = (path: string): Result<Field> =>
      onlyField(path, this.#lineage.resolveInput(this.#datasets.all, this.#derivations.topics, path));
    this.#derivations = new Derivations(this.#stores, resolveInput, loadScripts);
  }

  /** In the order that they finished loading. */
  get datasets(): readonly Dataset[] {
    return this.#datasets.all;
  }

  /** Reads rows and series by id, in stored time. */
  get reader(): DataReader {
    return this.#stores.reader;
  }

  /** Holds images and other payloads. */
  get objects(): ObjectStore {
    return this.#stores.objects;
  }

  /** Loads a recording as a new dataset. A damaged one gives what can be read, and warnings. */
  async load(recording: Recording, options: RecordingOptions = {}): Promise<Dataset> {
    const { id, report } = await loadRecording(this.#stores, this.#readers, recording, options);
    const dataset = this.#datasets.adopt(id, options.name ?? recording.name);
    dataset.reports.push(report);
    this.#derivations.refresh();
    return dataset;
  }

  /** Whether an input is a URL that `connect` can open, or `-` for standard input. */
  isLive(input: string): boolean {
    return this.plugins.forScheme(schemeOf(input) ?? "") !== undefined;
  }

  /** Receives a live source into a new dataset. It resolves once the source listens, or has begun to connect. */
  async connect(url: string, options: ConnectOptions = {}): Promise<LiveSession> {
    const host: LiveHost = {
      stores: this.#stores,
      derivations: this.#derivations,
      adopt: (id, name, previous) => {
        const dataset = this.#datasets.adopt(id, name);
        if (previous && this.#datasets.all.includes(previous)) this.#derivations.leave(previous);
        if (previous) this.#lineage.succeed(previous, dataset);
        return dataset;
      },
      discard: (id) => this.#discard(id),
    };
    const { session, store } = await connect(host, this.#readers, url, options);
    this.#datasets.live.add(store);
    void session.ended.then(() => this.#datasets.live.delete(store));
    return session;
  }

  /** Swaps in a recording's new contents. Handles of fields that it still has stay valid, and derived series follow. */
  async reload(dataset: Dataset, recording: Recording, options: RecordingOptions = {}): Promise<void> {
    const { engine, objects } = this.#stores;
    const fresh = new Stores();
    const { id, report } = await loadRecording(fresh, this.#readers, recording, options);
    const target = this.#datasets.ownAtRest(dataset);
    unwrap(engine.replaceDatasetFrom(target.id, fresh.engine, id, { keep: [...this.#derivations.topics] }));
    unwrap(objects.replaceDatasetFrom(target.id, fresh.objects, id));
    target.reports = [report];
    this.#derivations.refresh();
  }

  /** Frees a dataset. Series derived from it wait for their inputs to come back. */
  remove(dataset: Dataset): void {
    const { id } = this.#datasets.ownAtRest(dataset);
    // A running session's derived series carry state from rows that have been evicted, so they must not start afresh.
    if (this.#datasets.live.size === 0) this.#derivations.detach();
    this.#discard(id);
  }

  /** Folds datasets into `target`, as for one recording split over several files. Rows keep their display times. */
  merge(target: Dataset, others: readonly Dataset[]): void {
    const [into, sources] = [
      this.#datasets.ownAtRest(target),
      others.map((dataset) => this.#datasets.ownAtRest(dataset)),
    ];
    this.#derivations.detach();
    try {
      mergeInto(this.#stores, into, sources);
      this.#datasets.forget(sources.map(({ id }) => id));
      this.#lineage.forget(into);
    } finally {
      this.#derivations.refresh();
    }
  }

  /** Display time is stored time minus the offset. To align runs, pass each one's `usualRange.min`. */
  setDisplayOffset(dataset: Dataset, offsetNs: bigint): void {
    this.#datasets.own(dataset).setDisplayOffset(offsetNs);
    this.#derivations.refresh();
  }

  /** Finds a dataset by its name, in which the extension may be left out. */
  dataset(name: string): Dataset {
    return this.#datasets.named(name);
  }

  listSeries(): SeriesInfo[] {
    return listSeries(this.#datasets.all);
  }

  /**
   * Finds what a path names: one series, or every output of a derived one. A path is `[dataset:]topic/field`, or any
   * unique ending of whole parts. An unknown or ambiguous one throws, and lists the nearest. After a clock reset, a path
   * means the newest dataset of its session.
   */
  resolve(path: string): SeriesInfo[] {
    return unwrap(this.#lineage.resolve(this.#datasets.all, this.#derivations.topics, path));
  }

  /** A snapshot of the numeric or bool series at a path, in stored time. */
  series(path: string): Series {
    return unwrap(this.reader.series(unwrap(this.#resolveOne(path))));
  }

  /** A snapshot of the string series at a path, in stored time. */
  stringSeries(path: string): StringSeries {
    return unwrap(this.reader.stringSeries(unwrap(this.#resolveOne(path))));
  }

  /** A snapshot of a listed series of any type, in stored time. */
  seriesOf({ field }: SeriesInfo): Series | StringSeries {
    return viewOf(this.reader, field);
  }

  /** Where the rows of all datasets lie in display time, apart from outliers. */
  usualDisplayRange(): Range<Timestamp> | undefined {
    return usualDisplayRange(this.#datasets.all);
  }

  /** Defines series as `NAME = EXPR` and by scripts, in any order, and computes them. If one fails, none is kept. */
  async derive(definitions: readonly Definition[], options: DeriveOptions = {}): Promise<Derivation> {
    const derivation = await this.prepareDerivation(definitions, options);
    derivation.start();
    const [problem] = derivation.problems;
    if (!problem) return derivation;
    derivation.remove();
    throw new PjError(problem.code, problem.message);
  }

  /** As `derive`, for data that is yet to come: it only checks the definitions and loads the scripts. Call `start` next. */
  prepareDerivation(definitions: readonly Definition[], options: DeriveOptions = {}): Promise<Derivation> {
    return this.#derivations.prepare(definitions, this.plugins.transforms(), options);
  }

  /** Runs a toolbox plugin, and commits what it wrote, also if it then failed. */
  async runToolbox(plugin: Plugin): Promise<void> {
    const { engine, objects, reader } = this.#stores;
    const host = new ToolboxHost({ engine, objects, colorMaps: this.colorMaps });
    const outcome = await host.run(plugin);
    unwrap(host.flushPending());
    for (const [id, report] of host.reports) {
      const dataset =
        this.#datasets.all.find((known) => known.id === id) ??
        this.#datasets.adopt(id, unwrap(reader.getDataset(id)).name);
      dataset.reports.push(report);
    }
    this.#derivations.refresh();
    unwrap(outcome);
  }

  /** Series side by side in display time, for a plugin's `writeTable`. It is a snapshot. */
  table(selection: Selection): Table {
    return tableOf(selection.series, feedsOf(this.reader, selection));
  }

  /** The bytes of a file that holds `table(selection)`, in a format such as `csv` or `parquet`. */
  exportTable(format: string, selection: Selection): AsyncIterable<Uint8Array> {
    const bytes = this.plugins.forExport(format)?.writeTable?.(this.table(selection));
    if (bytes) return bytes;
    const known = this.plugins.list().flatMap(({ manifest }) => manifest.exportFormat ?? []);
    throw new PjError("unknown-format", `no plugin writes "${format}"; the formats are ${listNames(known)}`);
  }

  /** The rows of the selected series' topics, in order of display time. It can be read once. */
  rows(selection: RowSelection): Iterable<TopicRow> {
    return rowsOf(this.reader, this.#datasets.all, selection);
  }

  #resolveOne(path: string): Result<Field> {
    return onlyField(path, this.#lineage.resolve(this.#datasets.all, this.#derivations.topics, path));
  }

  #discard(id: Dataset["id"]): void {
    this.#datasets.discard(id);
    this.#derivations.refresh();
  }
}
