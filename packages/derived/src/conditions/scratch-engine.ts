// Holds a copy of some series of one recording, so that they can be derived from without a trace in their own store.
import { type Field, type FieldSpec, ok, PjError, type TableBatch, unwrap, type Warning } from "@pj/base";
import { DataEngine, type Series, type StringSeries } from "@pj/datastore";
import type { DefinitionPlan } from "../definition-plan.js";
import { DerivedEngine } from "../derived-engine.js";

/** Rows of one topic. Each field has the path that definitions know it by. */
export interface Feed {
  readonly fields: readonly FieldSpec[];
  readonly batches: Iterable<TableBatch> | AsyncIterable<TableBatch>;
}

/** Derives with the engine that derives every other series, so that the two cannot disagree. */
export class ScratchEngine {
  readonly #engine = new DataEngine();
  readonly #reader = this.#engine.createReader();
  readonly #writer = this.#engine.createWriter();
  readonly #derived = new DerivedEngine(this.#engine);
  readonly #dataset = unwrap(this.#engine.createDataset({ name: "scratch" }));
  readonly #stored = new Map<string, Field>();
  /** The outputs of definitions, each as `NAME/field` and, if it is the only one, as `NAME`. */
  readonly #outputs = new Map<string, Field>();
  /** A series does not change once it can be named. */
  readonly #views = new Map<string, Series | StringSeries>();
  readonly #warnings = new Map<string, readonly Warning[]>();
  #topicCount = 0;

  get warnings(): Warning[] {
    return [...this.#warnings.values()].flat();
  }

  async add({ fields: specs, batches }: Feed): Promise<void> {
    // No definition's name has braces, so none is taken.
    const topic = unwrap(this.#engine.createTopic(this.#dataset, { name: `{${this.#topicCount++}}` }));
    const fields = specs.map(({ path, type, unit }) => unwrap(this.#writer.ensureColumn(topic, path, type, unit)));
    for (const field of fields) this.#stored.set(field.path, field);
    for await (const { times, columns } of batches) {
      const named = columns.map((column, i) => ({ ...column, field: fields[i]! }));
      unwrap(this.#writer.appendColumns(topic, times, named));
      unwrap(this.#engine.commitChunks(this.#writer.flushAll()));
    }
  }

  /**
   * Computes some definitions of a plan, among which must be all that they read. Throws if one does not suit its inputs'
   * types, which it also does when there are no rows, or has failed.
   */
  derive(plan: DefinitionPlan, names: readonly string[] = plan.names): void {
    const { nodes } = unwrap(this.#derived.define(plan, (path) => ok(this.#stored.get(path)!), { names }));
    const ids = names.map((name) => nodes.get(name)!);
    unwrap(this.#derived.scheduleActive(ids));
    for (const { name, outputs, failure, warnings } of ids.map((id) => unwrap(this.#derived.getNode(id)))) {
      this.#warnings.set(name, warnings);
      if (failure) throw new PjError(failure.code, failure.message);
      for (const field of outputs) this.#outputs.set(`${name}/${field.path}`, field);
      if (outputs.length === 1) this.#outputs.set(name, outputs[0]!);
    }
  }

  /** A series that has been derived or added, by its path. */
  series(path: string): Series | StringSeries | undefined {
    const field = this.#outputs.get(path) ?? this.#stored.get(path);
    if (!field) return undefined;
    if (!this.#views.has(path))
      this.#views.set(
        path,
        field.type === "string" ? unwrap(this.#reader.stringSeries(field)) : unwrap(this.#reader.series(field)),
      );
    return this.#views.get(path);
  }
}
