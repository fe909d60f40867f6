// One derived series of a server: what it names and reads, and its computation in each dataset.
import { type Problem, problemOf } from "@pj/base";
import type { DerivedSpec } from "@pj/client";
import type { Derivation, Runtime, ScriptFile } from "@pj/runtime";
import { withPaths } from "./rewrite.js";

/** Derived series in the form that the runtime and a search take. */
export interface Sources {
  readonly derive: readonly { readonly name: string; readonly expression: string }[];
  readonly scripts: readonly ScriptFile[];
}

/** Where a definition is computed. */
export interface Scopes {
  /** The names by which paths reach the datasets. */
  readonly names: readonly string[];
  /** The paths to read in one of them, by those that were written. */
  pathsIn(scope: string, paths: readonly string[]): ReadonlyMap<string, string>;
}

const works = ({ problems }: Derivation): boolean => problems.length === 0;
const lacksInputs = ({ problems }: Derivation): boolean => problems.some(({ code }) => code === "unknown-series");

/** Definitions, parted by language. A script takes its name from its file's. */
export function sourcesOf(specs: readonly DerivedSpec[]): Sources {
  const inLanguage = (wanted: DerivedSpec["language"]): DerivedSpec[] =>
    specs.filter(({ language }) => language === wanted);
  return {
    derive: inLanguage("expression").map(({ name, source }) => ({ name, expression: source })),
    scripts: inLanguage("lua").map(({ name, source }) => ({ name: `${name}.lua`, text: source })),
  };
}

/** A definition that has been read. One with a `flaw` is listed, and not computed. */
export class Definition {
  readonly spec: DerivedSpec;
  /** Of its series. Only a file of snippets has several. */
  readonly names: readonly string[];
  readonly paths: readonly string[];
  /** What is wrong with its text. */
  readonly flaw: Problem | undefined;
  /** What is wrong with it beside the other definitions. */
  conflict: Problem | undefined;
  readonly #runtime: Runtime;
  /** A derivation for each scope, or under the key `undefined` one that spans datasets. */
  readonly #runs = new Map<string | undefined, Derivation>();
  #failure: Problem | undefined;

  private constructor(runtime: Runtime, spec: DerivedSpec, read: Derivation | undefined, flaw?: Problem) {
    this.#runtime = runtime;
    this.names = read?.names ?? [spec.name];
    this.paths = read?.paths ?? [];
    this.flaw = flaw;
    // A script that names itself is listed under that name, which is the one that its series has.
    this.spec = this.names.length === 1 ? { ...spec, name: this.names[0]! } : spec;
  }

  static async read(runtime: Runtime, { name, language, source }: DerivedSpec): Promise<Definition> {
    const spec = { name, language, source };
    const { derive, scripts } = sourcesOf([spec]);
    try {
      const read = await runtime.prepareDerivation(derive, { scripts });
      read.remove();
      return new Definition(runtime, spec, read);
    } catch (thrown) {
      return new Definition(runtime, spec, undefined, problemOf(thrown, "internal"));
    }
  }

  /** Why it has no values, if so. */
  get fault(): Problem | undefined {
    // The user wrote the path without the dataset that it was looked for in.
    const problems = [...this.#runs].flatMap(([scope, run]) =>
      run.problems.map(({ code, message }) => ({
        code,
        message: scope === undefined ? message : message.replace(`"${scope}:`, '"'),
      })),
    );
    // A run that lacks the inputs is no fault, as long as another has them.
    const hasValues = [...this.#runs.values()].some(works);
    const shown = hasValues ? problems.find(({ code }) => !code.endsWith("-series")) : problems.at(-1);
    return this.flaw ?? this.conflict ?? this.#failure ?? shown;
  }

  /** The derivations that still lack an input. */
  get waiting(): Derivation[] {
    return [...this.#runs.values()].filter((run) => !works(run));
  }

  /** Whether a topic in a scope is its output. */
  gives(scope: string, topic: string): boolean {
    const runs = [this.#runs.get(scope), this.#runs.get(undefined)];
    return this.names.includes(topic) && runs.some((run) => run !== undefined && works(run));
  }

  /** Computes it in each scope, and in no other. */
  async startInEach(scopes: Scopes): Promise<void> {
    if (this.flaw ?? this.conflict) return this.stop();
    for (const [scope, run] of this.#runs) {
      // One that waits is started afresh, since it may by now read other paths.
      const isWanted = scope === undefined || scopes.names.includes(scope);
      if (isWanted && !lacksInputs(run)) continue;
      run.remove();
      this.#runs.delete(scope);
    }
    for (const scope of scopes.names.filter((name) => !this.#runs.has(name))) {
      const paths = scopes.pathsIn(scope, this.paths);
      await this.#start(
        withPaths(this.spec, (path) => paths.get(path) ?? path),
        scope,
      );
    }
  }

  /** Paths that name their datasets resolve in none of them alone. */
  async startAcross(): Promise<void> {
    const runs = [...this.#runs.values()];
    const mayCross = runs.length > 1 || (runs.length > 0 && this.paths.some((path) => path.includes(":")));
    if (mayCross && runs.every(lacksInputs)) await this.#start(this.spec, undefined);
  }

  stop(): void {
    for (const run of this.#runs.values()) run.remove();
    this.#runs.clear();
  }

  async #start(spec: DerivedSpec, dataset: string | undefined): Promise<void> {
    const { derive, scripts } = sourcesOf([spec]);
    try {
      const run = await this.#runtime.prepareDerivation(derive, { scripts, dataset });
      this.#runs.set(dataset, run);
      this.#failure = undefined;
      run.start();
    } catch (thrown) {
      this.#failure = problemOf(thrown, "internal");
    }
  }
}
