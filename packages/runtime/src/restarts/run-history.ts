// A path without a dataset means the newest run of a recording or session. This keeps track of which that is.

import { ok, type Result, type TopicId } from "@pj/base";
import type { Dataset } from "../dataset.js";
import { resolvePath } from "../paths/resolve.js";
import type { SeriesInfo } from "../paths/series-info.js";

/** Knows which datasets are runs of one recording or session, so that a path goes on naming one series. */
export class RunHistory {
  readonly #superseded = new WeakSet<Dataset>();
  /** The runs of a recording or session that has had several, oldest first. They share the one array. */
  readonly #runs = new WeakMap<Dataset, Dataset[]>();
  /** For each dataset of a live session that has had several, the name of the first. */
  readonly #firstNames = new WeakMap<Dataset, string>();

  /** A live session goes on in a new dataset. */
  succeed(previous: Dataset, next: Dataset): void {
    const name = this.#firstNames.get(previous) ?? previous.name;
    this.join([...this.runsOf(previous), next]);
    this.#firstNames.set(previous, name).set(next, name);
  }

  /** Makes some datasets the runs of one recording. */
  join(runs: Dataset[]): void {
    for (const run of runs) {
      this.#runs.set(run, runs);
      this.#superseded.add(run);
    }
    this.#superseded.delete(runs.at(-1)!);
  }

  /** Also those that have since been removed. */
  runsOf(dataset: Dataset): readonly Dataset[] {
    return this.#runs.get(dataset) ?? [dataset];
  }

  /** Makes a dataset an ordinary one again. */
  forget(dataset: Dataset): void {
    const others = this.runsOf(dataset).filter((run) => run !== dataset);
    if (others.length > 0) this.join(others);
    this.join([dataset]);
  }

  /** The runs of loaded recordings that a later one follows. */
  earlierRuns(datasets: readonly Dataset[]): Dataset[] {
    return datasets.filter((dataset) => this.#superseded.has(dataset) && !this.#firstNames.has(dataset));
  }

  /** Looks among the datasets that were left behind only if no other has the series. */
  resolve(datasets: readonly Dataset[], derivedTopics: ReadonlySet<TopicId>, path: string): Result<SeriesInfo[]> {
    const newest = datasets.filter((dataset) => !this.#superseded.has(dataset));
    let found = resolvePath(newest, derivedTopics, path);
    if (newest.length === datasets.length) return found;
    for (const older of datasets.filter((dataset) => this.#superseded.has(dataset)).reverse()) {
      if (found.ok || found.error.code !== "unknown-series") break;
      const there = resolvePath([older], derivedTopics, path);
      if (there.ok) found = there;
    }
    if (!found.ok) return found;
    return ok(found.value.map((info) => ({ ...info, name: `${info.dataset.name}:${info.topic}/${info.field.path}` })));
  }

  /**
   * For derived series. They follow a live session, and never read what that has left behind, even by its name. With
   * `run`, a path that does not spell out one run of that recording means this one.
   */
  resolveInput(
    datasets: readonly Dataset[],
    derivedTopics: ReadonlySet<TopicId>,
    path: string,
    run?: Dataset,
  ): Result<SeriesInfo[]> {
    const runs = run ? this.runsOf(run) : [];
    if (run && !runs.some(({ name }) => path.startsWith(`${name}:`))) {
      const own = resolvePath([run], derivedTopics, path);
      return own.ok
        ? own
        : this.resolveInput(
            datasets.filter((other) => !runs.includes(other)),
            derivedTopics,
            path,
          );
    }
    const readable = datasets.filter((dataset) => !this.#superseded.has(dataset) || !this.#firstNames.has(dataset));
    for (const dataset of readable) {
      const name = this.#firstNames.get(dataset);
      if (name !== undefined && path.startsWith(`${name}:`))
        return resolvePath(readable, derivedTopics, dataset.name + path.slice(name.length));
    }
    return this.resolve(readable, derivedTopics, path);
  }
}
