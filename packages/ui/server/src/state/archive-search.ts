// Searching the recordings of archives without loading them, and loading the one that a match is in.
import { PjError, wordFilter } from "@pj/base";
import type { Listing, Match, OpenedRecording, RequestOf, SearchResult } from "@pj/client";
import type { Dataset, Runtime, ScriptFile } from "@pj/runtime";
import pLimit from "p-limit";
import type { Sources } from "../derived/definition.js";
import { pathsIn } from "../derived/rewrite.js";
import type { Source, Watch } from "./loads.js";

const MOST_LISTED = 5000;

/** A condition, with the derived series that it names. */
export interface ArchiveQuestion {
  readonly where: string;
  readonly derive: readonly { readonly name: string; readonly expression: string }[];
  readonly scripts: readonly ScriptFile[];
  readonly signal: AbortSignal | undefined;
  readonly onProgress: ((done: number, total: number) => void) | undefined;
}

/** What a search of archives gives, as `searchArchives` and `searchRecordings` of `@pj/standard` do. */
export interface ArchiveFindings {
  readonly matches: readonly Match[];
  readonly pruned: number;
  readonly unjudged: readonly { readonly recording: string; readonly message: string }[];
}

/** Many recordings that can be searched without loading them. */
export interface ArchiveIndex {
  /** Under the names that matches give. */
  readonly recordings: readonly Source[];
  /** Finds the intervals in which a condition holds, without loading the recordings into the served runtime. */
  search(question: ArchiveQuestion): Promise<ArchiveFindings>;
}

interface Loader {
  load(source: Source, caller: Watch): Promise<Dataset>;
  datasetOf(source: Source): Dataset | undefined;
  catchUp(): Promise<void>;
}

/** Searches an index, and keeps one of its recordings loaded at a time. */
export class ArchiveSearch {
  index: ArchiveIndex | undefined;
  /** The dataset that a match last loaded. */
  opened: Dataset | undefined;
  readonly #runtime: Runtime;
  readonly #loader: Loader;
  readonly #inTurn = pLimit(1);

  constructor(runtime: Runtime, loader: Loader) {
    this.#runtime = runtime;
    this.#loader = loader;
  }

  list(filter: string | undefined): Listing<string> {
    const names = (this.index?.recordings ?? []).map(({ name }) => name).filter(wordFilter(filter));
    return { items: names.slice(0, MOST_LISTED), total: names.length };
  }

  async search(where: string, named: Sources, { signal, onProgress }: Watch): Promise<SearchResult> {
    if (!this.index) throw new PjError("bad-argument", "there is no archive to search; open one first");
    const { matches, unjudged, pruned } = await this.index.search({ ...named, where, signal, onProgress });
    return {
      items: matches.slice(0, MOST_LISTED),
      total: matches.length,
      unjudged: unjudged.slice(0, MOST_LISTED).map(({ recording, message }) => `${recording}: ${message}`),
      pruned,
    };
  }

  open({ recording, where }: RequestOf<"openRecording">, caller: Watch): Promise<OpenedRecording> {
    return this.#inTurn(async () => {
      const dataset = await this.#load(recording, caller);
      const others = this.#runtime.datasets.filter((other) => other !== dataset).map(({ name }) => name);
      return { offsetNs: dataset.displayOffsetNs, series: this.#seriesIn(where, dataset.name), others };
    });
  }

  async #load(recording: string, caller: Watch): Promise<Dataset> {
    const source = this.index?.recordings.find(({ name }) => name === recording);
    if (!source) throw new PjError("not-found", `there is no recording "${recording}"; search again`);
    // Not by name, which a file that was opened beside the archive may share.
    const loaded = this.#loader.datasetOf(source);
    if (loaded) return loaded;
    const dataset = await this.#loader.load(source, caller);
    if (this.opened && this.#runtime.datasets.includes(this.opened)) this.#runtime.remove(this.opened);
    this.opened = dataset;
    await this.#loader.catchUp();
    return dataset;
  }

  #seriesIn(where: string, dataset: string): OpenedRecording["series"] {
    return pathsIn(where).flatMap((path) => {
      try {
        return this.#runtime
          .resolve(`${dataset}:${path}`)
          .map(({ topic, field }) => ({ dataset, topic, field: field.path }));
      } catch {
        // It names metadata.
        return [];
      }
    });
  }
}
