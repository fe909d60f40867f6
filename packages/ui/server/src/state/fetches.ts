// Reads from their files the topics that requests are about to use.
import type { SeriesPath } from "@pj/client";
import type { Dataset, FetchOptions, Runtime } from "@pj/runtime";
import type { Loads } from "./loads.js";
import type { SeriesPaths } from "./series-paths.js";

/** What a request reads. */
export interface Needs extends Pick<FetchOptions, "topics" | "logs" | "parameters"> {
  /** `undefined` means every topic. */
  readonly series: readonly SeriesPath[] | undefined;
}

/** The requests that one pass over the files will serve. */
interface Batch {
  readonly needs: Needs[];
  readonly done: Promise<void>;
}

/**
 * Reading is a load that any client can watch and cancel. It outlives the call that began it, as a plot that is being panned
 * replaces its call many times a second. Calls that come meanwhile share the next pass, so a layout of many plots takes two.
 */
export class Fetches {
  readonly #runtime: Runtime;
  readonly #paths: SeriesPaths;
  readonly #loads: Loads;
  #waiting: Batch | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(runtime: Runtime, paths: SeriesPaths, loads: Loads) {
    this.#runtime = runtime;
    this.#paths = paths;
    this.#loads = loads;
  }

  /** Gives nothing if there is nothing to wait for, so that such calls keep their order. */
  fetch(needs: Needs): Promise<void> | undefined {
    const series = needs.series?.map((path) => this.#paths.toFetch(path));
    if (this.#runtime.isFetched(series, needs)) {
      const mayNameElement = series?.some((each) => typeof each === "string" && /[[./]\d/.test(each));
      return mayNameElement ? this.#runtime.fetch(series) : undefined;
    }
    if (!this.#waiting) {
      const batch: Needs[] = [];
      this.#waiting = { needs: batch, done: this.#last.then(() => this.#read(batch)) };
      this.#last = this.#waiting.done.catch(() => {});
    }
    this.#waiting.needs.push(needs);
    return this.#waiting.done;
  }

  #read(batch: readonly Needs[]): Promise<void> {
    this.#waiting = undefined;
    const paths = batch.every(({ series }) => series) ? batch.flatMap(({ series }) => series!) : undefined;
    const series = paths?.map((path) => this.#paths.toFetch(path));
    const picks = {
      topics: (name: string, dataset: Dataset) => batch.some(({ topics }) => topics?.(name, dataset)),
      logs: batch.some(({ logs }) => logs),
      parameters: batch.some(({ parameters }) => parameters),
    };
    if (this.#runtime.isFetched(series, picks)) return this.#runtime.fetch(series, picks);
    const names = new Set(series?.map((each) => (typeof each === "string" ? each : each.topic)));
    const name = names.size === 1 ? [...names][0]! : "topics";
    return this.#loads.run(name, {}, (watch) => this.#runtime.fetch(series, { ...picks, ...watch }));
  }
}
