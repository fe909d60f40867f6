// The derived series that clients define and edit.
import { PjError, type Problem, problemOf } from "@pj/base";
import type { DerivedSpec, DerivedStatus, Preview, RequestOf } from "@pj/client";
import type { Dataset, Derivation, Runtime } from "@pj/runtime";
import { traces } from "../queries/traces.js";
import { definitionsOf } from "./named-definitions.js";

const PREVIEW_NAME = "(preview)";
const PREVIEW_BUCKETS = 700;
const MOST_DEFINITIONS = 256;

/** One definition, with a derivation for each dataset, or under the key `undefined` one that spans datasets. */
interface Entry {
  readonly spec: DerivedSpec;
  readonly runs: Map<string | undefined, Derivation>;
  failure?: Problem | undefined;
}

const works = ({ problems }: Derivation): boolean => problems.length === 0;
const isSame = (a: DerivedSpec, b: DerivedSpec): boolean =>
  a.name === b.name && a.language === b.language && a.source === b.source;

function faultOf({ runs, failure }: Entry): Problem | undefined {
  const all = [...runs.values()];
  // The user wrote the path without the dataset that it was looked for in.
  const problems = [...runs].flatMap(([scope, run]) =>
    run.problems.map(({ code, message }) => ({
      code,
      message: scope === undefined ? message : message.replace(`"${scope}:`, '"'),
    })),
  );
  // A run that lacks the inputs is no fault, as long as another has them.
  const shown = all.some(works) ? problems.find(({ code }) => !code.endsWith("-series")) : problems.at(-1);
  return failure ?? shown;
}

/** What derived series need of their server. */
export interface DerivedHost {
  /** The name by which paths reach a dataset. Those that share one share their derivations. */
  readonly scopeOf: (dataset: Dataset) => string;
  readonly onChange: () => void;
}

/** Each definition is computed for every dataset that has its inputs, so that runs can be compared. */
export class DerivedSeries {
  readonly #runtime: Runtime;
  readonly #scopeOf: DerivedHost["scopeOf"];
  readonly #onChange: () => void;
  #entries: readonly Entry[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  /** The scopes that the definitions were last tied to, and when that is done. */
  #tied: { scopes: string; done: Promise<void> } | undefined;

  constructor(runtime: Runtime, { scopeOf, onChange }: DerivedHost) {
    this.#runtime = runtime;
    this.#scopeOf = scopeOf;
    this.#onChange = onChange;
  }

  get status(): DerivedStatus[] {
    return this.#entries.map((entry) => ({ ...entry.spec, problem: faultOf(entry)?.message }));
  }

  /** Whether a dataset's topic is one of these. */
  defines(dataset: Dataset, topic: string): boolean {
    return this.#entries.some(({ runs }) =>
      [runs.get(this.#scopeOf(dataset)), runs.get(undefined)].some(
        (run) => run?.names.includes(topic) === true && works(run),
      ),
    );
  }

  /** Replaces the definitions or, without any, ties those that there are to the datasets that there are. */
  update(specs?: readonly DerivedSpec[]): Promise<void> {
    return this.#inTurn(() => this.#apply(specs));
  }

  /** Ties the definitions to the datasets, if those are others than the last time. */
  catchUp(): Promise<void> {
    const scopes = JSON.stringify([...new Set(this.#runtime.datasets.map(this.#scopeOf))]);
    if (this.#tied?.scopes !== scopes) this.#tied = { scopes, done: this.update() };
    return this.#tied.done;
  }

  /** Adds a definition, or replaces the one with its name. If it has a fault, that is thrown, and nothing changes. */
  add(spec: DerivedSpec, mayWait: boolean): Promise<void> {
    return this.#inTurn(async () => {
      if (!mayWait && this.#runtime.datasets.length === 0)
        throw new PjError("unknown-series", "there are no series to derive from yet; load some first, or pass `wait`");
      const before = this.#entries.map((entry) => entry.spec);
      const at = before.findIndex(({ name }) => name === spec.name);
      await this.#apply(at < 0 ? [...before, spec] : before.with(at, spec));
      const fault = faultOf(this.#entries.at(at)!);
      if (!fault || (mayWait && fault.code === "unknown-series")) return;
      await this.#apply(before);
      throw new PjError(fault.code, fault.message);
    });
  }

  remove(name: string): Promise<void> {
    return this.#inTurn(() => {
      const others = this.#entries.map(({ spec }) => spec).filter((spec) => spec.name !== name);
      if (others.length < this.#entries.length) return this.#apply(others);
      throw new PjError("unknown-series", `no derived series "${name}"; the status's \`derived\` lists them`);
    });
  }

  /** Computes a definition under another name, draws it, and removes it. Throws what is wrong with it. */
  preview({ spec, replaces, range }: RequestOf<"preview">): Promise<Preview> {
    return this.#inTurn(async () => {
      await this.#checkTogether([
        ...this.#entries.map((old) => old.spec).filter(({ name }) => name !== replaces),
        spec,
      ]);
      const isPlainScript = spec.language === "lua" && !spec.source.trimStart().startsWith("<");
      const source = isPlainScript ? `${spec.source}\nname = "${PREVIEW_NAME}"` : spec.source;
      const entry: Entry = { spec: { ...spec, name: PREVIEW_NAME, source }, runs: new Map() };
      try {
        await this.#startInEach(entry);
        await this.#startAcross(entry);
        const problem = faultOf(entry)?.message;
        if (problem) throw new PjError("bad-expression", problem.replaceAll(PREVIEW_NAME, spec.name));
        return this.#draw(entry, spec.name, range);
      } finally {
        for (const run of entry.runs.values()) run.remove();
      }
    });
  }

  async #apply(specs: readonly DerivedSpec[] | undefined): Promise<void> {
    const before = this.#entries;
    if (specs) {
      await this.#checkTogether(specs);
      this.#entries = specs.map((spec) => before.find((old) => isSame(old.spec, spec)) ?? { spec, runs: new Map() });
    }
    for (const { runs } of before.filter((old) => !this.#entries.includes(old)))
      for (const run of runs.values()) run.remove();
    for (const entry of this.#entries) await this.#startInEach(entry);
    this.#settle();
    for (const entry of this.#entries) await this.#startAcross(entry);
    this.#settle();
    this.#onChange();
  }

  #draw({ runs }: Entry, name: string, range: RequestOf<"preview">["range"]): Preview {
    const runtime = this.#runtime;
    const names = new Set([...runs.values()].flatMap((run) => run.names));
    const series = runtime.listSeries().filter(({ topic }) => names.has(topic));
    const outputs = series.map((info) => {
      const prefix = runtime.datasets.length > 1 ? `${info.dataset.name}:` : "";
      const suffix = info.field.path === "value" ? "" : `/${info.field.path}`;
      return { name: prefix + name + suffix, sampleCount: runtime.seriesOf(info).size };
    });
    return { ...traces(runtime, series, { range, buckets: PREVIEW_BUCKETS }), outputs };
  }

  /** Finds names that are used twice, and cycles. */
  async #checkTogether(specs: readonly DerivedSpec[]): Promise<void> {
    if (specs.length > MOST_DEFINITIONS)
      throw new PjError("limit", `a server keeps up to ${MOST_DEFINITIONS} derived series; remove some`);
    const twice = specs.find(({ name }, i) => specs.findIndex((other) => other.name === name) < i);
    if (twice) throw new PjError("duplicate-name", `"${twice.name}" is defined twice; rename one`);
    await this.#runtime.prepareDerivation(definitionsOf(specs).derive);
  }

  async #startInEach(entry: Entry): Promise<void> {
    const names = this.#runtime.datasets.map(this.#scopeOf);
    for (const [dataset, run] of entry.runs) {
      if (dataset === undefined ? works(run) : names.includes(dataset)) continue;
      run.remove();
      entry.runs.delete(dataset);
    }
    for (const name of names) if (!entry.runs.has(name)) await this.#start(entry, name);
  }

  /** Paths that name their datasets resolve in none of them alone. */
  async #startAcross(entry: Entry): Promise<void> {
    const runs = [...entry.runs.values()];
    const lacksInputs = ({ problems }: Derivation): boolean => problems.some(({ code }) => code === "unknown-series");
    const mayCross = runs.length > 1 || runs.some(({ paths }) => paths.some((path) => path.includes(":")));
    if (mayCross && runs.every(lacksInputs)) await this.#start(entry, undefined);
  }

  async #start(entry: Entry, dataset: string | undefined): Promise<void> {
    const { derive, scripts } = definitionsOf([entry.spec]);
    try {
      const run = await this.#runtime.prepareDerivation(derive, { scripts, dataset });
      entry.runs.set(dataset, run);
      entry.failure = undefined;
      run.start();
    } catch (thrown) {
      entry.failure = problemOf(thrown, "internal");
    }
  }

  /** A definition may read a later one, so binding is repeated for as long as it gets further. */
  #settle(): void {
    const runs = this.#entries.flatMap((entry) => [...entry.runs.values()]);
    let waiting = runs.filter((run) => !works(run));
    for (
      let before = Infinity;
      waiting.length > 0 && waiting.length < before;
      waiting = waiting.filter((run) => !works(run))
    ) {
      before = waiting.length;
      waiting[0]!.start();
    }
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
