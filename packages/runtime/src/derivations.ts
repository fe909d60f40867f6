import { fail, type NodeId, type TopicId, type TransformDefinition, unwrap } from "@pj/base";
import type { Definition, DerivedEngine, PathResolver, ScheduleOptions } from "@pj/derived";
import { BoundPlan, type Derivation, type LoadedScript, type ScriptFile, type ScriptLoader } from "./derivation.js";

const noScripts: ScriptLoader = () =>
  Promise.resolve(fail("no-scripts", "this runtime cannot run scripts; give it `loadScripts`, as @pj/standard does"));

/** Keeps all of a runtime's derived series tied to its data. */
export class Derivations {
  readonly #engine: DerivedEngine;
  readonly #resolve: PathResolver;
  readonly #loadScripts: ScriptLoader;
  readonly #started = new Map<BoundPlan, PathResolver>();

  constructor(engine: DerivedEngine, resolve: PathResolver, loadScripts: ScriptLoader = noScripts) {
    this.#engine = engine;
    this.#resolve = resolve;
    this.#loadScripts = loadScripts;
  }

  get topics(): Set<TopicId> {
    return new Set(this.#engine.listNodes().map(({ topic }) => topic));
  }

  async prepare(
    expressions: readonly Definition[],
    files: readonly ScriptFile[],
    transforms: readonly TransformDefinition[],
    dataset?: string,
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

  /** Removes every derived topic, until the next `refresh`. */
  detach(): void {
    this.#removeNodes(this.#engine.topologicalOrder());
  }

  #removeNodes(inOrder: readonly NodeId[]): boolean {
    return inOrder.toReversed().every((id) => this.#engine.removeNode(id).ok);
  }
}
