/** Turns records with field paths into rows with handles, and creates the fields that they need. */
import { type Field, OK, type RecordValue, type Result, type Timestamp, type TopicId, type Value } from "@pj/base";
import { checkRecord, lengthMismatch, resolveRecord } from "@pj/base/internal/host-rules";
import type { WriteTarget } from "./write-target.js";

/** Writes one topic's records by field path. */
export class NamedRecords {
  readonly #target: WriteTarget;
  readonly #topic: TopicId;
  /** The last record's paths and their fields. A sender nearly always repeats its keys, in the same order. */
  #paths: readonly string[] = [];
  #fields: readonly Field[] = [];
  /** The caller's array of those paths, if it can never change. */
  #frozenPaths: readonly string[] | undefined = undefined;

  constructor(target: WriteTarget, topic: TopicId) {
    this.#target = target;
    this.#topic = topic;
  }

  append(time: Timestamp, paths: readonly string[], values: ArrayLike<RecordValue>): Result {
    // The writer refuses a typed value like any other wrong one, which sends that record the slow way.
    const isAsLast = paths === this.#frozenPaths || this.#isAsLast(paths);
    return isAsLast && this.#appendRow(time, this.#fields, values as ArrayLike<Value | null>).ok
      ? OK
      : this.#appendResolved(time, paths, values);
  }

  #appendResolved(time: Timestamp, paths: readonly string[], values: ArrayLike<RecordValue>): Result {
    if (paths.length !== values.length) return lengthMismatch(values.length, paths.length);
    const entries = resolveRecord(paths, values, (path) => this.#target.current.reader.findField(this.#topic, path));
    const checked = entries.every(({ spec, known }) => known?.type === spec.type) ? OK : checkRecord(time, entries);
    if (!checked.ok) return checked;
    const fields: Field[] = [];
    for (const { spec, known } of entries) {
      const field = known ? undefined : this.#target.ensureField(this.#topic, spec.path, spec.type);
      if (field?.ok === false) return field;
      fields.push(field?.value ?? known!);
    }
    // The caller's own strings, as comparing a string with itself reads none of it.
    this.#paths = fields.length === paths.length ? [...paths] : fields.map(({ path }) => path);
    this.#frozenPaths = fields.length === paths.length && Object.isFrozen(paths) ? paths : undefined;
    // Frozen, so that the writer knows these fields again without comparing them.
    this.#fields = Object.freeze(fields);
    return this.#appendRow(
      time,
      this.#fields,
      entries.map(({ value }) => value),
    );
  }

  #isAsLast(paths: readonly string[]): boolean {
    const last = this.#paths;
    if (paths.length !== last.length) return false;
    for (let i = last.length - 1; i >= 0; i--) if (!Object.is(paths[i], last[i])) return false;
    return true;
  }

  #appendRow(time: Timestamp, fields: readonly Field[], values: ArrayLike<Value | null>): Result {
    return this.#target.current.writer.appendRow(this.#topic, time, fields, values);
  }
}
