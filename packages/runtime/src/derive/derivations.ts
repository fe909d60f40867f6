// Keeps all derived series of a runtime in step with its datasets.
import { fail, type NodeId, type TopicId, type TransformDefinition, unwrap, WarningLog } from "@pj/base";
import type { Definition, DerivedEngine, PathResolver, planDefinitions as plan, ScheduleOptions } from "@pj/derived";
import { type Ability, codeOf, findCode } from "../ability.js";
import type { Dataset, StoredDataset } from "../dataset.js";
import { BoundPlan, type Planner } from "./bound-plan.js";
import type { Derivation, DeriveOptions, LoadedScript, ScriptLoader } from "./derivation.js";
import { keepOutput } from "./keep-output.js";
import type { QuaternionAngles } from "./quaternion-angles.js";
import type { Stores } from "../stores.js";

/** The code of the ability `expressions`. */
export interface ExpressionCode {
  readonly planDefinitions: typeof plan;
  readonly builtIns: readonly TransformDefinition[];
  readonly QuaternionAngles: typeof QuaternionAngles;
}

const noScripts: ScriptLoader = () =>
  Promise.resolve(fail("no-scripts", "this runtime cannot run scripts; give it `loadScripts`, as @pj/standard does"));

/** How the paths of derived series are tied to data. */
export interface Inputs {
  datasets(): readonly Dataset[];
  /** With `run`, a path means that run of its recording. */
  resolve(path: string, run?: Dataset): ReturnType<PathResolver>;
  /** The runs of recordings that have restarted, but for the last of each. Definitions are computed in each of them too. */
  earlierRuns(): readonly Dataset[];
}

/** A plan's copies for earlier runs. */
interface Copies {
  readonly create: () => BoundPlan;
  readonly byRun: Map<Dataset, BoundPlan>;
}

/** Keeps all of a runtime's derived series tied to its data. */
export class Derivations {
  readonly #stores: Stores;
  readonly #engine: DerivedEngine;
  readonly #inputs: Inputs;
  readonly #loadScripts: ScriptLoader;
  readonly #angles: QuaternionAngles | undefined;
  readonly #abilities: readonly Ability[];
  readonly #started = new Map<BoundPlan, PathResolver>();
  readonly #copies = new Map<BoundPlan, Copies>();
  /** Output that stayed behind in a dataset when its node moved on. */
  #kept: TopicId[] = [];

  constructor(stores: Stores, inputs: Inputs, abilities: readonly Ability[], loadScripts: ScriptLoader = noScripts) {
    this.#stores = stores;
    this.#engine = stores.derived;
    this.#inputs = inputs;
    this.#loadScripts = loadScripts;
    this.#abilities = abilities;
    const Angles = findCode<ExpressionCode>(abilities, "expressions")?.QuaternionAngles;
    this.#angles = Angles && new Angles(this.#engine, (path, run) => inputs.resolve(path, run));
  }

  get topics(): Set<TopicId> {
    return new Set([...this.#kept, ...this.#engine.listNodes().map(({ topic }) => topic)]);
  }

  /** The paths that the started series read. */
  get inputPaths(): string[] {
    return [...this.#started.keys()].flatMap(({ plan }) => plan.paths);
  }

  /** The topics that those paths have resolved to. */
  get inputTopics(): Set<TopicId> {
    return new Set([...this.#started.keys(), this.#angles].flatMap((each) => [...(each?.inputTopics ?? [])]));
  }

  /** Defines the angles of a quaternion, if a path names one that is not there. Tells whether it did. */
  nameAngle(path: string): boolean {
    return this.#angles?.name(this.#inputs.datasets(), path) ?? false;
  }

  async prepare(
    expressions: readonly Definition[],
    transforms: readonly TransformDefinition[],
    { scripts: files = [], dataset }: DeriveOptions,
  ): Promise<Derivation> {
    const { planDefinitions } = codeOf<ExpressionCode>(this.#abilities, "expressions");
    const planner: Planner = (all) => planDefinitions(all, transforms);
    const resolve: PathResolver = (path) => this.#inputs.resolve(dataset === undefined ? path : `${dataset}:${path}`);
    const scripts: LoadedScript[] = [];
    for (const { name, text } of files) {
      const loaded = await this.#loadScripts(text, name);
      if (!loaded.ok) for (const script of scripts) script.free();
      scripts.push(...unwrap(loaded));
    }
    const bound = new BoundPlan(this.#engine, expressions, scripts, planner);
    const copies: Copies = {
      create: () => new BoundPlan(this.#engine, expressions, scripts, planner),
      byRun: new Map(),
    };
    let isRemoved = false;
    return {
      names: bound.plan.names,
      paths: bound.plan.paths,
      get problems() {
        // An earlier run may well lack a field that the last one has.
        return [...bound.problems, ...[...copies.byRun.values()].flatMap(({ failures }) => failures)];
      },
      start: () => {
        if (!isRemoved) this.#started.set(bound, resolve);
        if (!isRemoved && dataset === undefined) this.#copies.set(bound, copies);
        this.refresh();
      },
      remove: () => {
        if (isRemoved) return;
        isRemoved = true;
        this.#started.delete(bound);
        this.#copies.delete(bound);
        // Series of other plans may read these. They go too, and wait for their inputs to come back.
        if (!this.#removeNodes([bound, ...copies.byRun.values()].flatMap(({ nodes }) => nodes))) this.detach();
        bound.free();
        this.refresh();
      },
    };
  }

  /** Ties paths to the data as it is now, and brings every series up to date. Gives the topics that changed. */
  refresh(options?: ScheduleOptions): TopicId[] {
    this.#angles?.bind(this.#inputs.datasets(), this.inputPaths);
    for (const [bound, resolve] of this.#started) bound.bind(resolve);
    for (const [bound, copies] of this.#copies) this.#bindCopies(bound, copies);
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
    warnings.addAll(inside.flatMap((node) => node.warnings));
    dataset.reports.push({ warnings, metadata: new Map() });
  }

  /** Removes every derived topic, until the next `refresh`. */
  detach(): void {
    this.#removeNodes(this.#engine.topologicalOrder());
  }

  #bindCopies({ plan, nodes }: BoundPlan, { create, byRun }: Copies): void {
    const earlier = this.#inputs.earlierRuns();
    for (const run of byRun.keys()) if (!earlier.includes(run)) byRun.delete(run);
    const datasetOf = (topic: TopicId): Dataset["id"] => unwrap(this.#stores.reader.getMetadata(topic)).dataset;
    const taken = new Set(
      earlier.length > 0 ? nodes.map((id) => datasetOf(unwrap(this.#engine.getNode(id)).topic)) : [],
    );
    for (const run of earlier.filter(({ id }) => !taken.has(id))) {
      const resolve: PathResolver = (path) => this.#inputs.resolve(path, run);
      const isInRun = (path: string): boolean => {
        const field = resolve(path);
        return field.ok && datasetOf(field.value.topic) === run.id;
      };
      if (!byRun.has(run) && plan.paths.some(isInRun)) byRun.set(run, create());
      byRun.get(run)?.bind(resolve, run.id);
    }
  }

  #removeNodes(inOrder: readonly NodeId[]): boolean {
    return inOrder.toReversed().every((id) => this.#engine.removeNode(id).ok);
  }
}
