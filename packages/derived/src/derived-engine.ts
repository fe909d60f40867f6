// The public face of the graph: adds and removes derived series, and brings them up to date.
import { fail, IdSequence, messageOf, OK, ok, PjError } from "@pj/base";
import type { DatasetId, Field, FieldHandle, NodeId, Problem, Result, TopicId, Transform, Warning } from "@pj/base";
import type { DataEngine } from "@pj/datastore";
import { type DefinitionPlan, definitionsOf, type PlannedDefinition } from "./definition-plan.js";
import { pathsOf, type Step, transformStep } from "./expression/step.js";
import { Graph } from "./graph/graph.js";
import type { Group } from "./graph/group.js";
import type { Join } from "./join.js";

/** Where a node writes. */
export interface NodeOptions {
  /** The name of its topic. */
  readonly name: string;
  /** That of its first input, if absent. */
  readonly dataset?: DatasetId | undefined;
}

/** A node as it was when it was listed. */
export interface NodeInfo {
  readonly id: NodeId;
  readonly name: string;
  readonly topic: TopicId;
  readonly outputs: readonly Field[];
  /** Why it has stopped. It runs again once an input is replaced, or after `recomputeBatch`. */
  readonly failure: Problem | undefined;
  readonly warnings: readonly Warning[];
}

/** How to schedule. */
export interface ScheduleOptions {
  /**
   * The time on any steady clock, given while data is still arriving. A transform that cannot rewind then holds rows
   * back, for up to 2 s, until its other inputs have caught up. A schedule without it holds nothing back.
   */
  readonly liveNowMs?: number | undefined;
}

/** What `define` has achieved so far. */
export interface Defined {
  /** The node of each definition that has one. */
  readonly nodes: ReadonlyMap<string, NodeId>;
  /** The paths that did not resolve, with the resolver's reason. The definitions that need them have no node yet. */
  readonly unresolved: readonly { readonly name: string; readonly path: string; readonly problem: Problem }[];
}

/** Finds the field that a path names. */
export type PathResolver = (path: string) => Result<FieldHandle>;

function unknownNode(id: NodeId): Result<never> {
  return fail("unknown-node", `there is no derived node with id ${id}; use an id that adding a node gave`);
}

/**
 * Keeps derived topics in step with their inputs. Each output equals one batch run over all of its input, however that
 * was cut into commits and however late it came. Nothing is computed until it is scheduled.
 */
export class DerivedEngine {
  readonly #graph: Graph;
  readonly #ids = new IdSequence<NodeId>();
  /** A node can only read what exists when it is added, so this order is topological, and no cycle can form. */
  readonly #groups = new Map<NodeId, Group>();
  readonly #defined = new WeakMap<DefinitionPlan, Map<string, NodeId>>();

  constructor(engine: DataEngine) {
    this.#graph = new Graph(engine);
  }

  /** Adds a node with one input. The transform must serve no other node. */
  addSisoTransform(input: FieldHandle, transform: Transform, options: NodeOptions): Result<NodeInfo> {
    return this.addMimoTransform([input], transform, options);
  }

  /** Adds a node with any number of inputs, which join on exact timestamps unless `join` says otherwise. */
  addMimoTransform(
    inputs: readonly FieldHandle[],
    transform: Transform,
    options: NodeOptions & { readonly join?: Join | undefined },
  ): Result<NodeInfo> {
    const paths = inputs.map((_, index) => `input ${index + 1}`);
    const step = transformStep(paths, transform, options.join ?? { mode: "exact" });
    return this.#add(step, (path) => inputs[paths.indexOf(path)]!, options);
  }

  /**
   * Adds a node for each definition of a plan whose paths resolve. Call it again, with the same plan, when new fields
   * have appeared or a file has been reloaded: it adds what is missing, and ties anew what has lost its input. With
   * `names`, it adds only those definitions.
   */
  define(
    plan: DefinitionPlan,
    resolve: PathResolver,
    { names = plan.names, ...options }: Pick<NodeOptions, "dataset"> & { readonly names?: readonly string[] } = {},
  ): Result<Defined> {
    const nodes = this.#defined.get(plan) ?? new Map<string, NodeId>();
    this.#defined.set(plan, nodes);
    this.#forgetOrphans(nodes);
    // A resolver may know a shorthand for a derived series, which works only once that series has been added.
    for (;;) {
      const countBefore = nodes.size;
      const unresolved: Defined["unresolved"][number][] = [];
      for (const definition of definitionsOf(plan).filter(({ name }) => !nodes.has(name) && names.includes(name))) {
        const fields = this.#resolveAll(definition, nodes, resolve, unresolved);
        if (!fields.ok) return fields;
        if (!fields.value) continue;
        const { name, step } = definition;
        const added = this.#add(step, (path) => fields.value!.get(path)!, { ...options, name });
        if (!added.ok) return added;
        nodes.set(name, added.value.id);
      }
      if (nodes.size === countBefore || unresolved.length === 0) return ok({ nodes: new Map(nodes), unresolved });
    }
  }

  /** Removes a node that no other reads, and retires its topic. */
  removeNode(id: NodeId): Result {
    const group = this.#groups.get(id);
    if (!group) return unknownNode(id);
    const readers = [...this.#groups.values()].filter((other) => other.reads(group)).map(({ name }) => `"${name}"`);
    if (readers.length > 0)
      return fail("node-in-use", `"${group.name}" is read by ${readers.join(", ")}; remove that first`);
    this.#remove(id);
    return OK;
  }

  /** Every node, each after those that it reads. */
  topologicalOrder(): NodeId[] {
    return [...this.#groups.keys()];
  }

  /** A node as it is now, with its warnings and any failure. Fails for one that has been removed. */
  getNode(id: NodeId): Result<NodeInfo> {
    const group = this.#groups.get(id);
    return group ? ok({ id, ...group.describe() }) : unknownNode(id);
  }

  /** In topological order. */
  listNodes(): NodeInfo[] {
    return Array.from(this.#groups, ([id, group]) => ({ id, ...group.describe() }));
  }

  /**
   * Tells of a commit to some topics. A schedule finds changes by itself, so this is needed only where rows may be
   * evicted before the next one: the nodes then hold on to them.
   */
  onSourceCommitted(topics: readonly TopicId[]): void {
    for (const group of this.#groups.values()) if (group.readsAnyOf(topics)) group.observe();
  }

  /** Brings every node up to date, and gives the topics that changed. */
  scheduleAll(options: ScheduleOptions = {}): TopicId[] {
    return this.#schedule(() => true, options);
  }

  /** Brings these nodes, and all that they read, up to date. The others catch up when they are next scheduled. */
  scheduleActive(ids: readonly NodeId[], options: ScheduleOptions = {}): Result<TopicId[]> {
    const unknown = ids.find((id) => !this.#groups.has(id));
    if (unknown !== undefined) return unknownNode(unknown);
    const active = new Set(ids.map((id) => this.#groups.get(id)!));
    for (const group of active) for (const other of this.#groups.values()) if (group.reads(other)) active.add(other);
    return ok(this.#schedule((group) => active.has(group) || group.isFarBehind, options));
  }

  /** Computes a node, and all that read it, afresh from the rows that are retained. Gives the topics that changed. */
  recomputeBatch(id: NodeId): Result<TopicId[]> {
    if (!this.#groups.has(id)) return unknownNode(id);
    const affected = this.#withReaders([id]);
    for (const other of affected) this.#groups.get(other)!.invalidate();
    return this.scheduleActive(affected);
  }

  #schedule(isWanted: (group: Group) => boolean, { liveNowMs }: ScheduleOptions): TopicId[] {
    const changed: TopicId[] = [];
    for (const group of this.#groups.values()) {
      if (!isWanted(group)) group.observe();
      else if (group.update(liveNowMs)) changed.push(group.topic);
    }
    return changed;
  }

  #add(step: Step, fieldOf: (path: string) => FieldHandle, { name, dataset }: NodeOptions): Result<NodeInfo> {
    try {
      const group = this.#graph.build(step, { name, dataset, fieldOf });
      const id = this.#ids.next();
      this.#groups.set(id, group);
      return this.getNode(id);
    } catch (thrown) {
      return fail(thrown instanceof PjError ? thrown.code : "bad-argument", `in "${name}": ${messageOf(thrown)}`);
    }
  }

  #remove(id: NodeId): void {
    this.#graph.remove(this.#groups.get(id)!);
    this.#groups.delete(id);
  }

  #withReaders(ids: readonly NodeId[]): NodeId[] {
    const found = new Map<NodeId, Group>();
    for (const [id, group] of this.#groups) {
      if (ids.includes(id) || [...found.values()].some((other) => group.reads(other))) found.set(id, group);
    }
    return [...found.keys()];
  }

  /** Removes the nodes of a plan that have lost a series, and those of the plan that read them. */
  #forgetOrphans(nodes: Map<string, NodeId>): void {
    const orphans = this.#withReaders([...nodes.values()].filter((id) => this.#groups.get(id)?.hasLostSeries()));
    for (const [name, id] of nodes) {
      if (orphans.includes(id)) this.#remove(id);
      if (!this.#groups.has(id)) nodes.delete(name);
    }
  }

  /** The field for each path of a definition, or nothing while one is missing. */
  #resolveAll(
    { name, step, references }: PlannedDefinition,
    nodes: ReadonlyMap<string, NodeId>,
    resolve: PathResolver,
    unresolved: Defined["unresolved"][number][],
  ): Result<Map<string, FieldHandle> | undefined> {
    const paths = new Set(pathsOf(step));
    const fields = new Map<string, FieldHandle>();
    for (const path of paths) {
      const reference = references.get(path);
      if (reference && !nodes.has(reference.name)) continue;
      const field = reference
        ? this.#groups.get(nodes.get(reference.name)!)!.findOutput(reference.output)
        : resolve(path);
      if (field.ok) fields.set(path, field.value);
      else if (reference) return fail(field.error.code, `in "${name}": ${field.error.message}`);
      else unresolved.push({ name, path, problem: field.error });
    }
    return ok(fields.size === paths.size ? fields : undefined);
  }
}
