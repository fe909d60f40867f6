import { ok, PjError, type Result } from "@pj/base";
import { problemOf } from "@pj/base/internal/problem-of";
import type { Dataset, LiveSession, Runtime } from "@pj/runtime";
import { Changes } from "./changes.js";
import { checkRequest } from "./check-request.js";
import { DerivedSeries } from "./derived-series.js";
import { catalogOf, catalogStamp, describeDataset, spanOf } from "./describe.js";
import { ExportFiles } from "./export-files.js";
import { type Library, LibraryDesk } from "./library.js";
import { LiveFeeds } from "./live-feeds.js";
import { Loads, type Source } from "./loads.js";
import type { AnswerOf, Method, RequestOf } from "./protocol/api.js";
import type { DerivedSpec, Layout } from "./protocol/layout.js";
import type { Status } from "./protocol/status.js";
import { image } from "./queries/image.js";
import { logs, parameters } from "./queries/notes.js";
import { statistics, step, values } from "./queries/readings.js";
import { spectra } from "./queries/spectra.js";
import { traces } from "./queries/traces.js";
import { xy } from "./queries/xy.js";

type Handlers = {
  readonly [M in Method]: (request: RequestOf<M>, signal?: AbortSignal) => AnswerOf<M> | Promise<AnswerOf<M>>;
};

/** Answers the viewer from a runtime. Only its owner can open a source; no request names a file. */
export class Backend {
  readonly #runtime: Runtime;
  readonly #changes = new Changes();
  readonly #loads = new Loads(() => this.#changes.note());
  readonly #live = new LiveFeeds({
    onData: () => this.#noteData(),
    onStats: () => this.#changes.note(),
    onFailure: (name, message) => this.report(name, message),
  });
  readonly #exports = new ExportFiles();
  readonly #derived: DerivedSeries;
  readonly #library: LibraryDesk;
  readonly #sources = new WeakMap<Dataset, Source>();
  #dataVersion = 0;
  #catalog = { version: 0, stamp: "" };
  #suggestion: Status["suggestion"];

  readonly #handlers: Handlers = {
    status: ({ after }, signal) => this.#changes.after(after, signal).then(() => this.#status()),
    catalog: () => catalogOf(this.#runtime, this.#derived),
    traces: (request) => traces(this.#runtime, request),
    values: (request) => values(this.#runtime, request),
    step: (request) => step(this.#runtime, request),
    statistics: (request) => statistics(this.#runtime, request),
    xy: (request) => xy(this.#runtime, request),
    spectra: (request) => spectra(this.#runtime, request),
    image: (request) => image(this.#runtime, request),
    logs: (request) => logs(this.#runtime, request),
    parameters: (request) => parameters(this.#runtime, request),
    preview: (request) => this.#derived.preview(request),
    setDerived: ({ specs }) => this.refresh(specs),
    setOffset: ({ dataset, offsetNs }) => {
      this.#runtime.setDisplayOffset(this.#runtime.dataset(dataset), offsetNs);
      this.#noteData();
    },
    reload: ({ dataset }) => this.reload(dataset),
    remove: ({ dataset }) => {
      this.#runtime.remove(this.#runtime.dataset(dataset));
      return this.refresh();
    },
    cancelLoad: ({ id }) => this.#loads.cancel(id),
    setPaused: ({ isPaused }) => this.#live.setPaused(isPaused),
    setRetention: ({ retainNs }) => this.#live.setRetention(retainNs),
    startExport: (request) => this.#exports.start(this.#runtime, request),
    readExport: ({ id }) => this.#exports.read(id),
    cancelExport: ({ id }) => this.#exports.cancel(id),
    search: ({ where }, signal) => this.#library.search(where, this.#derived.status, signal),
    openRecording: (request) => this.#library.open(request),
  };

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#derived = new DerivedSeries(runtime, (dataset) => this.#live.sessionNameOf(dataset) ?? dataset.name);
    this.#library = new LibraryDesk(runtime, this);
  }

  /** Answers a request, which may be anything at all. `signal` tells that its sender has gone. */
  async answer(method: string, request: unknown, signal?: AbortSignal): Promise<Result<unknown>> {
    try {
      const checked = checkRequest(method, request);
      return ok(await this.#handlers[checked.method](checked.request as never, signal));
    } catch (thrown) {
      return { ok: false, error: problemOf(thrown, "internal") };
    }
  }

  /** Loads a source, with progress on the page. Gives nothing if the user cancels. A failure is shown, and thrown. */
  open(source: Source): Promise<Dataset | undefined> {
    return this.#loads.run(source.name, async (watch) => {
      const dataset = await this.#runtime.load(await source.open(), { ...source.options, ...watch, name: source.name });
      this.#sources.set(dataset, source);
      await this.refresh();
      return dataset;
    });
  }

  /** Reads a dataset again, from its own source or another. If that fails, the dataset stays as it was. */
  async reload(name: string, replacement?: Source): Promise<void> {
    const dataset = this.#runtime.dataset(name);
    const source = replacement ?? this.#sources.get(dataset);
    if (!source) throw new PjError("bad-argument", `"${name}" is not from one file, so it cannot be read again`);
    await this.#loads.run(name, async (watch) => {
      await this.#runtime.reload(dataset, await source.open(), { ...source.options, ...watch });
      this.#sources.set(dataset, source);
      await this.refresh();
    });
  }

  /** Shows a live session, which keeps this much time. It stays its owner's to close. */
  follow(session: LiveSession, retainNs: bigint | undefined): void {
    this.#live.add(session, retainNs);
    this.#noteData();
  }

  /** Lets the page search these recordings, and open them. */
  offer(library: Library): void {
    this.#library.library = library;
    this.#changes.note();
  }

  /** Forgets where a dataset came from, as after a merge, when reading that source again would lose rows. */
  disown(dataset: Dataset): void {
    this.#sources.delete(dataset);
  }

  /** Catches up with whatever was done to the runtime. With `specs` it also replaces the derived series. */
  async refresh(specs?: readonly DerivedSpec[]): Promise<void> {
    await this.#derived.update(specs);
    this.#catalog.version++;
    this.#noteData();
  }

  /** Has the page show these plots and this range. */
  suggest({ plots, range }: Pick<Layout, "plots" | "range">): void {
    this.#suggestion = { id: (this.#suggestion?.id ?? 0) + 1, plots, range };
    this.#changes.note();
  }

  /** Shows the user a failure, and gives the function that takes it away. */
  report(name: string, message: string): () => void {
    const id = this.#loads.report(name, message);
    return () => this.#loads.cancel(id);
  }

  /** Cancels every load. */
  close(): void {
    this.#loads.cancelAll();
  }

  #noteData(): void {
    this.#dataVersion++;
    this.#changes.note();
  }

  #status(): Status {
    const stamp = catalogStamp(this.#runtime);
    if (stamp !== this.#catalog.stamp) this.#catalog = { version: this.#catalog.version + 1, stamp };
    const datasets = this.#runtime.datasets.map((dataset) => ({
      ...describeDataset(dataset),
      isLive: this.#live.sessionNameOf(dataset) !== undefined,
      canReload: this.#sources.has(dataset),
    }));
    return {
      version: this.#changes.version,
      dataVersion: this.#dataVersion,
      catalogVersion: this.#catalog.version,
      range: spanOf(datasets),
      datasets,
      loads: this.#loads.status,
      derived: this.#derived.status,
      live: this.#live.status,
      suggestion: this.#suggestion,
      searchable: this.#library.library?.size,
    };
  }
}
