// Ties derived series to their inputs as those appear, and again when they change.
import { type DatasetId, type NodeId, type Problem, type Result, type TopicId, unwrap } from "@pj/base";
import type { Definition, DefinitionPlan, DerivedEngine, PathResolver } from "@pj/derived";
import type { LoadedScript } from "./derivation.js";

/** Checks definitions, and puts them in order. */
export type Planner = (definitions: readonly Definition[]) => Result<DefinitionPlan>;

/** The nodes of one plan, tied to whatever data there is. */
export class BoundPlan {
  readonly plan: DefinitionPlan;
  /** The topics that its paths have resolved to. */
  readonly inputTopics: Set<TopicId> = new Set();
  readonly #engine: DerivedEngine;
  readonly #scripts: readonly LoadedScript[];
  #nodes: readonly NodeId[] = [];
  #unbound: readonly Problem[] = [];

  /** Takes the scripts over, also if it throws. */
  constructor(
    engine: DerivedEngine,
    expressions: readonly Definition[],
    scripts: readonly LoadedScript[],
    planner: Planner,
  ) {
    this.#engine = engine;
    this.#scripts = scripts;
    const plan = planner([...expressions, ...scripts]);
    if (!plan.ok) this.free();
    this.plan = unwrap(plan);
  }

  get nodes(): readonly NodeId[] {
    return this.#nodes;
  }

  get problems(): Problem[] {
    return [...this.#unbound, ...this.failures];
  }

  /** Of the nodes that it has. */
  get failures(): Problem[] {
    return this.#nodes.map((id) => this.#engine.getNode(id)).flatMap((node) => (node.ok && node.value.failure) || []);
  }

  /** Adds the nodes that are missing and can be added: to `dataset`, or else beside their inputs. */
  bind(resolve: PathResolver, dataset?: DatasetId): void {
    const before = new Set(this.#engine.topologicalOrder());
    const defined = this.#engine.define(
      this.plan,
      (path) => {
        const field = resolve(path);
        if (field.ok) this.inputTopics.add(field.value.topic);
        return field;
      },
      { dataset },
    );
    // A failure may come after some nodes were added, so the engine is asked which are new.
    this.#nodes = this.#engine.topologicalOrder().filter((id) => this.#nodes.includes(id) || !before.has(id));
    this.#unbound = defined.ok
      ? defined.value.unresolved.map(({ name, problem }) => ({
          code: problem.code,
          get message() {
            return `in "${name}": ${problem.message}`;
          },
        }))
      : [defined.error];
  }

  free(): void {
    for (const script of this.#scripts) script.free();
  }
}
