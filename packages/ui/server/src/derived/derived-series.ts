// The derived series that clients define and edit.
import { PjError } from "@pj/base";
import type { DerivedSpec, DerivedStatus, Preview, RequestOf } from "@pj/client";
import { type Dataset, type Derivation, type Runtime, splitPath } from "@pj/runtime";
import pLimit from "p-limit";
import { Definition, type Scopes, type Sources, sourcesOf } from "./definition.js";
import { conflictOf, inputsOf, startsWithName } from "./dependencies.js";
import { previewOf } from "./preview.js";
import { withName, withPaths } from "./rewrite.js";
import { TablePaths } from "./table-paths.js";

const MOST_DEFINITIONS = 256;

const isSame = (a: DerivedSpec, b: DerivedSpec): boolean =>
  a.name === b.name && a.language === b.language && a.source === b.source;

/** What derived series need of their server. */
export interface DerivedHost {
  /** The name by which paths reach a dataset. Those that share one share their derivations. */
  readonly scopeOf: (dataset: Dataset) => string;
  readonly onChange: () => void;
}

/** Each definition is computed for every dataset that has its inputs, so that runs can be compared. */
export class DerivedSeries {
  readonly tables: TablePaths = new TablePaths();
  readonly #runtime: Runtime;
  readonly #scopeOf: DerivedHost["scopeOf"];
  readonly #onChange: () => void;
  #definitions: readonly Definition[] = [];
  #inputs: ReadonlyMap<Definition, readonly Definition[]> = new Map();
  readonly #inTurn = pLimit(1);
  /** The scopes that the definitions were last tied to, and when that is done. */
  #tied: { scopes: string; done: Promise<void> } | undefined;

  constructor(runtime: Runtime, { scopeOf, onChange }: DerivedHost) {
    this.#runtime = runtime;
    this.#scopeOf = scopeOf;
    this.#onChange = onChange;
  }

  get specs(): DerivedSpec[] {
    return this.#definitions.map(({ spec }) => spec);
  }

  get status(): DerivedStatus[] {
    return this.#definitions.map((definition) => ({
      ...definition.spec,
      problem: definition.fault?.message,
      reads: this.#inputs.get(definition)!.map(({ spec }) => spec.name),
    }));
  }

  /** Whether a dataset's topic is one of these. */
  defines(dataset: Dataset, topic: string): boolean {
    return this.#definitions.some((definition) => definition.gives(this.#scopeOf(dataset), topic));
  }

  /**
   * The definitions that some paths read, directly or through others. Any more would keep a search from ruling rows out,
   * and make it skip the recordings that lack their inputs.
   */
  neededBy(paths: readonly string[]): Sources {
    const all = new Set(paths);
    const needed = new Set<Definition>();
    for (const path of all) {
      for (const definition of this.#definitions.filter(({ names }) => names.some((n) => startsWithName(path, n)))) {
        needed.add(definition);
        for (const input of definition.paths) all.add(input);
      }
    }
    return sourcesOf(this.#definitions.filter((each) => needed.has(each)).map(({ spec }) => spec));
  }

  /** Changes the definitions, and ties them to the datasets that there are. One with a fault stops no other. */
  update(change: (specs: DerivedSpec[]) => readonly DerivedSpec[] = (specs) => specs): Promise<void> {
    return this.#inTurn(async () => this.#apply(await this.#read(change(this.specs))));
  }

  /** Ties the definitions to the datasets, if those are others than the last time. */
  catchUp(): Promise<void> {
    const scopes = JSON.stringify(this.#scopes().names);
    if (this.#tied?.scopes !== scopes) this.#tied = { scopes, done: this.update() };
    return this.#tied.done;
  }

  /** Adds a definition, or replaces one. If it has a fault, that is thrown, and nothing changes. */
  add({ spec, wait = false, replaces = spec.name }: RequestOf<"derive">): Promise<void> {
    return this.#inTurn(async () => {
      if (!wait && this.#runtime.datasets.length === 0)
        throw new PjError("unknown-series", "there are no series to derive from yet; load some first, or pass `wait`");
      const before = this.#definitions;
      const { edited, all } = await this.#withEdit(spec, replaces);
      await this.#apply(all);
      const { fault } = edited;
      if (!fault || (wait && fault.code === "unknown-series")) return;
      await this.#apply(before);
      throw new PjError(fault.code, fault.message);
    });
  }

  remove(name: string): Promise<void> {
    return this.update((specs) => {
      if (specs.some((spec) => spec.name === name)) return specs.filter((spec) => spec.name !== name);
      throw new PjError("unknown-series", `no derived series "${name}"; the status's \`derived\` lists them`);
    });
  }

  /** Throws whatever `add` would. */
  preview({ spec, replaces, range }: RequestOf<"preview">): Promise<Preview> {
    return this.#inTurn(async () => {
      const { edited } = await this.#withEdit(spec, replaces);
      return previewOf(this.#runtime, this.#scopes(), edited.spec, range);
    });
  }

  /** The definitions as they would be with one added or replaced. Those that read a renamed one follow it. */
  async #withEdit(given: DerivedSpec, replaces?: string): Promise<{ edited: Definition; all: Definition[] }> {
    const { name } = given;
    const { datasets } = this.#runtime;
    const old = this.#definitions.find(({ spec }) => spec.name === replaces);
    const [edited] = (await this.#read([withName(given, name, replaces)], old ? [old] : [])) as [Definition];
    if (edited.flaw) throw new PjError(edited.flaw.code, edited.flaw.message);
    if (edited.spec.name !== name)
      throw new PjError("bad-script", `the script names itself "${edited.spec.name}", not "${name}"; use one name`);
    const others = this.#definitions.filter((other) => other !== old);
    const isTaken = (dataset: Dataset): boolean =>
      !this.defines(dataset, name) && dataset.topics.some((topic) => topic.name === name);
    if (others.some(({ names }) => names.includes(name)))
      throw new PjError("duplicate-name", `there is a derived series "${name}" already; choose another name`);
    if (name !== old?.spec.name && datasets.some(isTaken))
      throw new PjError("duplicate-name", `there is a topic "${name}" already; choose another name`);

    const renamed = (path: string): string => {
      const { rest } = splitPath(datasets, path);
      const prefix = path.slice(0, path.length - rest.length);
      return startsWithName(rest, replaces!) ? prefix + name + rest.slice(replaces!.length) : path;
    };
    const readsOld = (other: Definition): boolean => old !== undefined && this.#inputs.get(other)!.includes(old);
    const followed = await this.#read(
      others.map((other) => (readsOld(other) ? withPaths(other.spec, renamed) : other.spec)),
    );
    const all = followed.toSpliced(old ? this.#definitions.indexOf(old) : Infinity, 0, edited);
    const conflict = conflictOf(edited, inputsOf(all, datasets));
    if (conflict) throw new PjError(conflict.code, conflict.message);
    return { edited, all };
  }

  /** Those that have not changed are kept, with all that they have computed. */
  async #read(specs: readonly DerivedSpec[], known = this.#definitions): Promise<Definition[]> {
    const read: Definition[] = [];
    for (const spec of specs) {
      const old = known.find((each) => isSame(each.spec, spec) && !read.includes(each));
      read.push(old ?? (await Definition.read(this.#runtime, spec)));
    }
    return read;
  }

  async #apply(definitions: readonly Definition[]): Promise<void> {
    if (definitions.length > MOST_DEFINITIONS)
      throw new PjError("limit", `a server keeps up to ${MOST_DEFINITIONS} derived series; remove some`);
    for (const old of this.#definitions) if (!definitions.includes(old)) old.stop();
    this.#definitions = definitions;
    this.#inputs = inputsOf(definitions, this.#runtime.datasets);
    for (const definition of definitions) definition.conflict = conflictOf(definition, this.#inputs);
    for (const dataset of this.#runtime.datasets) this.tables.see(dataset);
    const scopes = this.#scopes();
    for (const definition of definitions) await definition.startInEach(scopes);
    this.#settle();
    for (const definition of definitions) await definition.startAcross();
    this.#settle();
    // Only now are the outputs of the new ones known.
    this.#inputs = inputsOf(definitions, this.#runtime.datasets);
    this.#onChange();
  }

  #scopes(): Scopes {
    const byName = new Map(this.#runtime.datasets.map((dataset) => [this.#scopeOf(dataset), dataset]));
    return {
      names: [...byName.keys()],
      pathsIn: (scope, paths) => this.tables.pathsIn(byName.get(scope)!, paths),
    };
  }

  /** A definition may read a later one, so binding is repeated for as long as it gets further. */
  #settle(): void {
    const waiting = (): Derivation[] => this.#definitions.flatMap((definition) => definition.waiting);
    for (let before = Infinity, left = waiting(); left.length > 0 && left.length < before; left = waiting()) {
      before = left.length;
      left[0]!.start();
    }
  }
}
