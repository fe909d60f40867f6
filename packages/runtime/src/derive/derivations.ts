import { fail, type NodeId, type TopicId, type TransformDefinition, unwrap, WarningLog } from "@pj/base";
import type { Definition, DerivedEngine, PathResolver, ScheduleOptions } from "@pj/derived";
import type { StoredDataset } from "../dataset.js";
import { BoundPlan } from "./bound-plan.js";
import type { Derivation, DeriveOptions, LoadedScript, ScriptLoader } from "./derivation.js";
import { keepOutput } from "./keep-output.js";
import type { Stores } from "../stores.js";

const noScripts: ScriptLoader = () =>
  Promise.resolve(fail("no-scripts", "this runtime cannot run scripts; give it `loadScripts`, as @pj/standard does"));

/** Keeps all of a runtime's derived series tied to its data. */
export class Derivations {
  readonly #stores: Stores;
  readonly #engine: DerivedEngine;
  readonly #resolve: PathResolver;
  readonly #loadScripts: ScriptLoader;
  readonly #started = new Map<BoundPlan, PathResolver>();
  /** Output that stayed behind in a dataset when its node moved on. */
  #kept: TopicId[] = [];

  constructor(stores: Stores, resolve: PathResolver, loadScripts: ScriptLoader = noScripts) {
    this.#stores = stores;
    this.#engine = stores.derived;
    this.#resolve = resolve;
    this.#loadScripts = loadScripts;
  }

  get topics(): Set<TopicId> {
    return new Set([...this.#kept, ...this.#engine.listNodes().map(({ topic }) => topic)]);
  }

  async prepare(
    expressions: readonly Definition[],
    transforms: readonly TransformDefinition[],
    { scripts: files = [], dataset }: DeriveOptions,
  ): Promise<Derivation> {
    const resolve: PathResolver = dataset === undefined ? this.#resolve : (path) => this.#resolve(`${dataset}:${path}`);
    const scripts: LoadedScript[] = [];
    for (const { name, text } of files) {
      const loaded = await this.#loadScripts(text, name);
      if (!loaded.ok) for (const script of scripts) script.free();
      scripts.push(...unwrap(loaded));
    }
    const bound = new BoundPlan(this.#engine, expressions, scripts, transforms);
    let isRemoved = false;
    return {
      names: bound.plan.names,
      paths: bound.plan.paths,
      get problems() {
        return bound.problems;
      },
      start: () => {
        if (!isRemoved) this.#started.set(bound, resolve);
        this.refresh();
      },
      remove: () => {
        if (isRemoved) return;
        isRemoved = true;
        this.#started.delete(bound);
        // Series of other plans may read these. They go too, and wait for their inputs to come back.
        if (!this.#removeNodes(bound.nodes)) this.detach();
        bound.free();
        this.refresh();
      },
    };
  }

  /** Ties paths to the data as it is now, and brings every series up to date. Gives the topics that changed. */
  refresh(options?: ScheduleOptions): TopicId[] {
    for (const [bound, resolve] of this.#started) bound.bind(resolve);
    return this.#engine.scheduleAll(options);
  }

  /** Unties the series that read a dataset, until the next `refresh`. What they wrote to it stays, as plain topics. */
  leave(dataset: StoredDataset): void {
    const topics = new Set(dataset.topics.map(({ id }) => id));
    const inside = this.#engine.listNodes().filter(({ topic }) => topics.has(topic));
    const restorers = inside.map(({ topic }) => keepOutput(this.#stores, topic));
    const plans = [...this.#started.keys()].filter(({ inputTopics }) =>
      [...inputTopics].some((topic) => topics.has(topic)),
    );
    const leaving = new Set([...inside.map(({ id }) => id), ...plans.flatMap(({ nodes }) => nodes)]);
    if (!this.#removeNodes(this.#engine.topologicalOrder().filter((id) => leaving.has(id)))) this.detach();
    for (const { inputTopics } of plans) inputTopics.clear();
    const stillThere = this.#kept.filter((topic) => this.#stores.reader.getMetadata(topic).ok);
    this.#kept = [...stillThere, ...restorers.map((restore) => restore())];
    const warnings = new WarningLog();
    for (const { code, message, count } of inside.flatMap((node) => node.warnings)) warnings.add(code, message, count);
    dataset.reports.push({ warnings, metadata: new Map() });
  }

  /** Removes every derived topic, until the next `refresh`. */
  detach(): void {
    this.#removeNodes(this.#engine.topologicalOrder());
  }

  #removeNodes(inOrder: readonly NodeId[]): boolean {
    return inOrder.toReversed().every((id) => this.#engine.removeNode(id).ok);
  }
}
