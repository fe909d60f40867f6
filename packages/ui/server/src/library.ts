import { PjError } from "@pj/base";
import type { Dataset, Runtime } from "@pj/runtime";
import type { Source } from "./loads.js";
import { type Definitions, definitionsNamed, pathsIn } from "./named-definitions.js";
import type { Match, SearchResult } from "./protocol/answers.js";
import type { AnswerOf, RequestOf } from "./protocol/api.js";
import type { DerivedSpec } from "./protocol/layout.js";

const MOST_LISTED = 5000;

/** A condition, with the derived series that it names. */
export interface Question extends Definitions {
  readonly where: string;
  readonly signal: AbortSignal;
}

/** Many recordings that can be searched without loading them, such as an archive's. */
export interface Library {
  readonly size: number;
  search(question: Question): Promise<Omit<SearchResult, "total">>;
  /** The recording that a match names. */
  find(recording: string): Source | undefined;
}

/** What an archive's search gives. */
interface Findings {
  readonly matches: readonly Match[];
  readonly pruned: number;
  readonly failed: readonly { readonly recording: string; readonly message: string }[];
}

/** A library of some recordings, from the function that searches them. */
export function libraryOf(sources: readonly Source[], search: (question: Question) => Promise<Findings>): Library {
  return {
    size: sources.length,
    find: (recording) => sources.find(({ name }) => name === recording),
    async search(question) {
      const { matches, pruned, failed } = await search(question);
      return { items: matches, pruned, failed: failed.map(({ recording, message }) => `${recording}: ${message}`) };
    },
  };
}

interface Opener {
  open(source: Source): Promise<Dataset | undefined>;
  refresh(): Promise<void>;
}

/** Searches a library, and keeps one of its recordings loaded at a time. */
export class LibraryDesk {
  library: Library | undefined;
  readonly #runtime: Runtime;
  readonly #opener: Opener;
  #searching: AbortController | undefined;
  #opened: { recording: string; dataset: Dataset } | undefined;
  #opening: Promise<unknown> = Promise.resolve();

  constructor(runtime: Runtime, opener: Opener) {
    this.#runtime = runtime;
    this.#opener = opener;
  }

  /** A search ends the one before it. */
  async search(where: string, specs: readonly DerivedSpec[], gone: AbortSignal | undefined): Promise<SearchResult> {
    if (!this.library) throw new PjError("bad-argument", "there is no archive to search; name one to pj view");
    this.#searching?.abort();
    const searching = (this.#searching = new AbortController());
    gone?.addEventListener("abort", () => searching.abort());
    const named = await definitionsNamed(this.#runtime, where, specs);
    const { items, failed, pruned } = await this.library.search({ ...named, where, signal: searching.signal });
    return { items: items.slice(0, MOST_LISTED), total: items.length, failed: failed.slice(0, MOST_LISTED), pruned };
  }

  open({ recording, where }: RequestOf<"openRecording">): Promise<AnswerOf<"openRecording">> {
    const opened = this.#opening.then(async () => {
      const dataset = await this.#load(recording);
      return dataset ? { offsetNs: dataset.displayOffsetNs, series: this.#seriesIn(where, dataset.name) } : null;
    });
    this.#opening = opened.catch(() => {});
    return opened;
  }

  async #load(recording: string): Promise<Dataset | undefined> {
    const before = this.#opened && this.#runtime.datasets.includes(this.#opened.dataset) ? this.#opened : undefined;
    if (before?.recording === recording) return before.dataset;
    const loaded = this.#runtime.datasets.find(({ name }) => name === recording);
    if (loaded) return loaded;
    const source = this.library?.find(recording);
    if (!source) throw new PjError("not-found", `there is no recording "${recording}"; search again`);
    const dataset = await this.#opener.open(source);
    if (!dataset) return undefined;
    this.#opened = { recording, dataset };
    if (before) this.#runtime.remove(before.dataset);
    await this.#opener.refresh();
    return dataset;
  }

  #seriesIn(where: string, dataset: string): NonNullable<AnswerOf<"openRecording">>["series"] {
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
