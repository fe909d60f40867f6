import { ok, type Result, type TopicId } from "@pj/base";
import type { Dataset } from "../dataset.js";
import { resolvePath } from "../paths/resolve.js";
import type { SeriesInfo } from "../paths/series-info.js";

/** Knows which datasets a clock reset has left behind, so that a path goes on naming one series. */
export class Lineage {
  readonly #leftBehind = new WeakSet<Dataset>();
  /** The name of the first dataset of each session that has had several. */
  readonly #firstNames = new WeakMap<Dataset, string>();

  succeed(previous: Dataset, next: Dataset): void {
    this.#leftBehind.add(previous);
    this.#firstNames.set(next, this.#firstNames.get(previous) ?? previous.name);
  }

  /** Makes a dataset an ordinary one again. */
  forget(dataset: Dataset): void {
    this.#leftBehind.delete(dataset);
  }

  /** Looks among the datasets that were left behind only if no other has the series. */
  resolve(datasets: readonly Dataset[], derivedTopics: ReadonlySet<TopicId>, path: string): Result<SeriesInfo[]> {
    const newest = datasets.filter((dataset) => !this.#leftBehind.has(dataset));
    let found = resolvePath(newest, derivedTopics, path);
    if (newest.length === datasets.length) return found;
    for (const older of datasets.filter((dataset) => this.#leftBehind.has(dataset)).reverse()) {
      if (found.ok || found.error.code !== "unknown-series") break;
      const there = resolvePath([older], derivedTopics, path);
      if (there.ok) found = there;
    }
    if (!found.ok) return found;
    return ok(found.value.map((info) => ({ ...info, name: `${info.dataset.name}:${info.topic}/${info.field.path}` })));
  }

  /** For derived series, which follow a session: they never read what was left behind, even by its name. */
  resolveInput(datasets: readonly Dataset[], derivedTopics: ReadonlySet<TopicId>, path: string): Result<SeriesInfo[]> {
    const newest = datasets.filter((dataset) => !this.#leftBehind.has(dataset));
    for (const dataset of newest) {
      const name = this.#firstNames.get(dataset);
      if (name !== undefined && path.startsWith(`${name}:`))
        return resolvePath(newest, derivedTopics, dataset.name + path.slice(name.length));
    }
    return resolvePath(newest, derivedTopics, path);
  }
}
