// PlotJuggler lists `roll`, `pitch` and `yaw` beside each quaternion. Here they are computed once a path has named one.
import type { TopicId } from "@pj/base";
import { type DerivedEngine, type PathResolver, planDefinitions } from "@pj/derived";
import { matchSeries, quaternionOf, quatToAngles } from "@pj/derived/internal/parts";
import type { Dataset } from "../dataset.js";
import { splitPath } from "../paths/resolve.js";
import { listSeries } from "../paths/series-info.js";
import { BoundPlan } from "./bound-plan.js";

/** The topic of a quaternion's angles, and the paths of its w, x, y and z. */
interface Quaternion {
  readonly name: string;
  readonly parts: readonly string[];
}

/** The quaternions of a dataset whose `w` a path names. */
function quaternionsNamed(dataset: Dataset, pathOfW: string): Quaternion[] {
  const series = listSeries([dataset]);
  return matchSeries(series, pathOfW).flatMap(({ topic, field }) => {
    const stem = `${topic}/${field.path.slice(0, -1)}`;
    const parts = ["w", "x", "y", "z"].map((part) => stem + part);
    if (!parts.every((part) => series.some(({ name }) => name === part))) return [];
    // A topic that is itself a quaternion keeps the slash, which sets the two topics' names apart.
    return { name: field.path === "w" ? stem : stem.slice(0, -1), parts };
  });
}

/** The derived topics that hold the angles of quaternions. */
export class QuaternionAngles {
  readonly #engine: DerivedEngine;
  readonly #resolve: (path: string, run: Dataset) => ReturnType<PathResolver>;
  readonly #named = new Set<string>();
  #plans: { readonly bound: BoundPlan; readonly dataset: Dataset }[] = [];

  constructor(engine: DerivedEngine, resolve: (path: string, run: Dataset) => ReturnType<PathResolver>) {
    this.#engine = engine;
    this.#resolve = resolve;
  }

  get inputTopics(): TopicId[] {
    return this.#plans.flatMap(({ bound }) => [...bound.inputTopics]);
  }

  /** Computes the angles that a path names, now and in datasets to come. Tells whether any are new. */
  name(datasets: readonly Dataset[], path: string): boolean {
    const isNew = this.#add(datasets, path);
    if (isNew) this.#named.add(path);
    return isNew;
  }

  /** Ties the angles that were named, and those that derived series read, to the data as it is now. */
  bind(datasets: readonly Dataset[], inputPaths: readonly string[]): void {
    const isThere = ({ nodes }: BoundPlan): boolean => nodes.some((id) => this.#engine.getNode(id).ok);
    this.#plans = this.#plans.filter(({ bound, dataset }) => isThere(bound) && this.#tie(bound, dataset));
    for (const path of new Set([...this.#named, ...inputPaths])) this.#add(datasets, path);
  }

  #tie(bound: BoundPlan, dataset: Dataset): boolean {
    bound.bind((path) => this.#resolve(path, dataset), dataset.id);
    return bound.nodes.length > 0;
  }

  #add(datasets: readonly Dataset[], path: string): boolean {
    const { named, rest } = splitPath(datasets, path);
    const pathOfW = quaternionOf(rest);
    if (pathOfW === undefined) return false;
    const isAngles = (dataset: Dataset, topic: string): boolean =>
      this.#plans.some((each) => each.dataset === dataset && each.bound.plan.names.includes(topic));
    if (matchSeries(listSeries(named), rest).some(({ dataset, topic }) => !isAngles(dataset, topic))) return false;
    const count = this.#plans.length;
    for (const dataset of named) {
      for (const { name, parts } of quaternionsNamed(dataset, pathOfW)) {
        if (isAngles(dataset, name)) continue;
        const inputs = parts.map((part) => `{${part.replaceAll(/[{}\\]/g, "\\$&")}}`);
        const definition = { name, expression: `${quatToAngles.name}(${inputs.join()})` };
        const bound = new BoundPlan(this.#engine, [definition], [], (all) => planDefinitions(all, [quatToAngles]));
        if (this.#tie(bound, dataset)) this.#plans.push({ bound, dataset });
      }
    }
    return this.#plans.length > count;
  }
}
