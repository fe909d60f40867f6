// Works out which topics and fields of the lazy datasets a call needs.
import { ALL_TIME, type Range, type Timestamp } from "@pj/base";
import type { Dataset } from "../dataset.js";
import type { DatasetList } from "../dataset-list.js";
import { splitPath } from "../paths/resolve.js";
import type { SeriesInfo } from "../paths/series-info.js";
import { kindOfTopic } from "../read/logs.js";
import { storedRange } from "../time/display-time.js";
import type { LazySide, WantedFields } from "./lazy-side.js";
import { ownerOf } from "./owner-of.js";
import { type NeededTopic, topicsOfPath } from "./topics-of-path.js";

/** What to fetch beside some series, and how. */
export interface FetchOptions {
  /** Picks whole topics, of rows or of objects such as images. */
  readonly topics?: ((name: string, dataset: Dataset) => boolean) | undefined;
  /** Fetches what `logs` reads. */
  readonly logs?: boolean | undefined;
  /** Fetches what `parameters` reads. */
  readonly parameters?: boolean | undefined;
  /**
   * In display time. Rows outside it may stay in the file: a call that asks for them then throws, and `seriesOf` and
   * `numbersOf` lack them. Default: all.
   */
  readonly range?: Range<Timestamp> | undefined;
  /**
   * If the rows would not fit within their recordings' `maxMemoryBytes`, it leaves them there for the calls that read a
   * window at a time, and only completes the fields and warnings. Series of those topics must then be listed anew.
   */
  readonly unlessLarge?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Some series, or `undefined` for every topic. */
export type Wanted = readonly (string | SeriesInfo)[] | undefined;

/** The topics that a call needs of one dataset. */
export interface Need {
  readonly lazy: LazySide;
  readonly wanted: WantedFields;
  /** In stored time. */
  readonly range: Range<Timestamp>;
}

/** All display times are all stored times, whatever the offset. */
export function toStored(dataset: Dataset, range: Range<Timestamp> | undefined): Range<Timestamp> {
  return storedRange({ dataset }, range === ALL_TIME ? undefined : range);
}

/** Whether all of it is in memory. */
export function isMet({ lazy, wanted, range }: Need): boolean {
  return [...wanted].every(([name, fields]) => lazy.has(name, range, fields));
}

/** Turns paths and options into needs. It knows of the derived series that have been defined, started or not. */
export class NeedPlanner {
  readonly #datasets: DatasetList;
  /** A definition may read another that has not been started, which is no reason to search the files. */
  readonly #derivedNames = new Set<string>();
  /** What definitions read. Derived series keep their inputs, and only a whole topic stays while others go by in windows. */
  readonly #inputPaths = new Set<string>();

  constructor(datasets: DatasetList) {
    this.#datasets = datasets;
  }

  addDefinitions(names: readonly string[], inputPaths: readonly string[]): void {
    for (const name of names) this.#derivedNames.add(name);
    for (const path of inputPaths) this.#inputPaths.add(path);
  }

  plan(series: Wanted, options: FetchOptions, within: readonly Dataset[] = this.#datasets.all): Need[] {
    return this.#datasets.all.flatMap((dataset) => {
      const { lazy } = dataset;
      if (!lazy?.topics.size || !within.includes(dataset)) return [];
      const whole = series ? pickTopics(dataset, lazy, options) : [...lazy.topics.keys()];
      const named = series?.flatMap((each) => this.#topicsOf(dataset, lazy, each)) ?? [];
      const wanted = gather([...named, ...whole.map((name): NeededTopic => [name])]);
      return [{ lazy, wanted, range: toStored(dataset, options.range) }];
    });
  }

  #topicsOf(dataset: Dataset, lazy: LazySide, series: string | SeriesInfo): NeededTopic[] {
    if (typeof series !== "string") return series.dataset === dataset ? [[series.topic, series.field.path]] : [];
    const { named, rest } = splitPath<Dataset>(this.#datasets.all, series);
    if (!named.includes(dataset)) return [];
    const isInput = this.#inputPaths.has(series);
    const found = topicsOfPath(dataset, rest).map((needed): NeededTopic => (isInput ? [needed[0]] : needed));
    const isAnyField = found.length === 0 && !rest.includes("/") && !this.#derivedNames.has(rest.split(".")[0]!);
    if (!isAnyField || this.#datasets.all.some((other) => topicsOfPath(other, rest).length > 0)) return found;
    // A bare name that nothing lists may be a rare field of any topic that was listed from a sample.
    return [...lazy.topics].filter(([, { isSampled, wasWhole }]) => isSampled && !wasWhole).map(([name]) => [name]);
  }
}

function gather(needed: readonly NeededTopic[]): WantedFields {
  const wanted = new Map<string, Set<string> | undefined>();
  for (const [topic, field] of needed) {
    const fields = wanted.has(topic) ? wanted.get(topic) : new Set<string>();
    wanted.set(topic, field === undefined ? undefined : fields?.add(field));
  }
  return wanted;
}

function pickTopics(dataset: Dataset, lazy: LazySide, options: FetchOptions): string[] {
  const { topics: picks, logs, parameters } = options;
  if (!picks && !logs && !parameters) return [];
  const rows = dataset.topics.filter((topic) => {
    const kind = kindOfTopic(topic);
    return picks?.(topic.name, dataset) === true || (kind !== undefined && options[kind] === true);
  });
  const objects = dataset.objectTopics.filter(({ name }) => picks?.(name, dataset));
  return [...rows.map(({ name }) => name), ...objects.map(({ name }) => ownerOf(name, lazy.topics))];
}
