// What all clients of a runtime share, and the versions by which they tell that it has changed.
import { type DbcFile, type LoadOptions, PjError } from "@pj/base";
import type { Catalog, DatasetStatus, DerivedSpec, FilePreview, Layout, Plot, Status } from "@pj/client";
import type { Dataset, Runtime } from "@pj/runtime";
import { DerivedSeries } from "../derived/derived-series.js";
import { previewFile } from "../queries/preview-file.js";
import { type ArchiveIndex, ArchiveSearch } from "./archive-search.js";
import { Changes } from "./changes.js";
import { catalogOf, describeDataset, spanOf } from "./describe.js";
import { Fetches } from "./fetches.js";
import { LiveSources } from "./live-sources.js";
import { Loads, type Retry, type Source, type Watch } from "./loads.js";
import { SeriesPaths } from "./series-paths.js";

/** A source's options, with those that a client has changed laid over them. */
function optionsOf({ options }: Source, changes: LoadOptions = {}): Source["options"] {
  return {
    lazy: true,
    ...options,
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  };
}

const states = new WeakMap<Runtime, ServerState>();

/** A runtime's one state, which lasts as long as the runtime does. */
export function stateOf(runtime: Runtime): ServerState {
  if (!states.has(runtime)) states.set(runtime, new ServerState(runtime));
  return states.get(runtime)!;
}

/** The parts that handlers work on. `Server` describes the methods that an owner may call. */
export class ServerState {
  readonly changes: Changes = new Changes();
  readonly loads: Loads = new Loads(() => this.changes.note());
  readonly live: LiveSources;
  readonly paths: SeriesPaths;
  readonly fetches: Fetches;
  readonly derived: DerivedSeries;
  readonly archives: ArchiveSearch;
  readonly addedByClients: WeakSet<Dataset> = new WeakSet();
  readonly #runtime: Runtime;
  /** The last DBC files that came without a log. */
  waitingDbc: readonly DbcFile[] | undefined;
  readonly #sources = new WeakMap<Dataset, Source>();
  readonly #changedOptions = new WeakMap<Source, LoadOptions | undefined>();
  // From the clock, so that a client which reconnects to a restarted server does not take its data for the same.
  #dataVersion = Date.now();
  #catalogVersion = Date.now();
  #suggestion: Status["suggestion"];

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.paths = new SeriesPaths(runtime);
    this.fetches = new Fetches(runtime, this.paths, this.loads);
    this.live = new LiveSources(runtime, {
      onChange: () => this.changes.note(),
      onFailure: (name, { code, message }) => this.report(name, new PjError(code, message)),
    });
    this.derived = new DerivedSeries(runtime, {
      scopeOf: (dataset) => this.live.nameOf(dataset) ?? dataset.name,
      onChange: () => this.#noteData(true),
    });
    this.archives = new ArchiveSearch(runtime, this);
    runtime.subscribe(({ hasNewCatalog }) => {
      if (hasNewCatalog) this.catchUp().catch((thrown: unknown) => this.report("Derived series", thrown));
      this.#noteData(hasNewCatalog);
    });
  }

  /** Takes in the runtime's new live sources and datasets, and computes the derived series in them. */
  catchUp(): Promise<void> {
    this.live.catchUp();
    return this.derived.catchUp();
  }

  open(source: Source): Promise<Dataset | undefined> {
    return this.load(source, {}).catch((thrown: unknown) => {
      if (thrown instanceof PjError && thrown.code === "cancelled") return undefined;
      throw thrown;
    });
  }

  /** As `open`, but it throws if it is cancelled. */
  load(source: Source, caller: Watch, changes?: LoadOptions): Promise<Dataset> {
    const retry: Retry = { source, run: (others, watch) => this.load(source, watch, others) };
    const work = async (watch: Watch): Promise<Dataset> => {
      const dataset = await this.#runtime.load(await source.open(), {
        ...optionsOf(source, changes),
        ...watch,
        name: source.name,
      });
      for (const run of this.#runtime.runsOf(dataset)) this.#sources.set(run, source);
      this.#changedOptions.set(source, changes);
      await this.catchUp();
      return dataset;
    };
    return this.loads.run(source.name, caller, work, retry);
  }

  /** Reads a dataset again, from its own source or another, and gives its first run. If that fails, it stays as it was. */
  async reload(name: string, replacement: Source | undefined, caller: Watch, changes?: LoadOptions): Promise<Dataset> {
    const dataset = this.#runtime.dataset(name);
    const source = replacement ?? this.#sourceOf(name);
    changes ??= this.#changedOptions.get(source);
    const retry: Retry = { source, run: (others, watch) => this.reload(name, source, watch, others) };
    const work = async (watch: Watch): Promise<Dataset> => {
      const first = this.#runtime.runsOf(dataset)[0]!;
      await this.#runtime.reload(dataset, await source.open(), {
        ...optionsOf(source, changes),
        ...watch,
        name: undefined,
      });
      for (const run of this.#runtime.runsOf(first)) this.#sources.set(run, source);
      this.#changedOptions.set(source, changes);
      await this.derived.update();
      return first;
    };
    return this.loads.run(name, caller, work, retry);
  }

  /** The DBC files for a log that comes with none: those of the dataset that it replaces, or else those that wait. */
  dbcFor(replaced: string | undefined): readonly DbcFile[] | undefined {
    const dataset = this.#runtime.datasets.find(({ name }) => name === replaced);
    return (dataset && this.#sources.get(dataset)?.options?.dbc) ?? this.waitingDbc;
  }

  /** Reads a dataset again with more DBC files. One takes the place of an earlier one of its name. */
  addDbc(name: string, files: readonly DbcFile[], caller: Watch): Promise<Dataset> {
    const source = this.#sourceOf(name);
    const kept = source.options?.dbc?.filter((old) => !files.some((file) => file.name === old.name)) ?? [];
    const next = { ...source, options: { ...source.options, dbc: [...kept, ...files] } };
    return this.reload(name, next, caller, this.#changedOptions.get(source));
  }

  /** Reads the file of a dataset, or of a failed load, aside. */
  async previewFile(file: string | number, changes: LoadOptions, signal: AbortSignal): Promise<FilePreview> {
    const source = typeof file === "string" ? this.#sourceOf(file) : this.loads.retryOf(file).source;
    return previewFile(this.#runtime, await source.open(), { ...optionsOf(source, changes), signal });
  }

  /** The dataset that was loaded from a source, if it still is. */
  datasetOf(source: Source): Dataset | undefined {
    return this.#runtime.datasets.find((dataset) => this.#sources.get(dataset) === source);
  }

  forgetSource(dataset: Dataset): void {
    this.#sources.delete(dataset);
    this.changes.note();
  }

  setDerived(specs: readonly DerivedSpec[]): Promise<void> {
    return this.derived.update(() => specs);
  }

  setArchives(index: ArchiveIndex): void {
    this.archives.index = index;
    this.changes.note();
  }

  suggest({ tabs, range, notes }: Pick<Layout, "tabs" | "range" | "notes">): void {
    this.#suggestion = { id: (this.#suggestion?.id ?? 0) + 1, tabs, range, notes, added: [] };
    this.changes.note();
  }

  suggestMore(plots: readonly Plot[]): void {
    const before = this.#suggestion ?? { id: 1, tabs: [], added: [] };
    this.#suggestion = { ...before, added: [...before.added, ...plots] };
    this.changes.note();
  }

  report(name: string, failure: unknown): () => void {
    const id = this.loads.report(name, failure);
    return () => this.loads.cancel(id);
  }

  cancelLoads(): void {
    this.loads.cancelAll();
  }

  describe(dataset: Dataset): DatasetStatus {
    const isLive = this.live.nameOf(dataset) !== undefined;
    return { ...describeDataset(dataset), isLive, canReload: this.#sources.has(dataset) };
  }

  catalog(): Catalog {
    return { ...catalogOf(this.#runtime, this.derived), opened: this.archives.opened?.name };
  }

  status(): Status {
    const datasets = this.#runtime.datasets.map((dataset) => this.describe(dataset));
    return {
      version: this.changes.version,
      dataVersion: this.#dataVersion,
      catalogVersion: this.#catalogVersion,
      range: spanOf(datasets),
      datasets,
      loads: this.loads.status,
      derived: this.derived.status,
      live: this.live.status,
      suggestion: this.#suggestion,
      searchable: this.archives.index?.recordings.length,
    };
  }

  #sourceOf(dataset: string): Source {
    const source = this.#sources.get(this.#runtime.dataset(dataset));
    if (source) return source;
    throw new PjError("bad-argument", `"${dataset}" is not from one file, so it cannot be read again`);
  }

  #noteData(hasNewCatalog: boolean): void {
    if (hasNewCatalog) {
      this.#catalogVersion++;
      this.paths.forget();
    }
    this.#dataVersion++;
    this.changes.note();
  }
}
