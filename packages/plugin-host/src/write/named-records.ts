import {
  checkValue,
  fail,
  type Field,
  type FieldSpec,
  isTimestamp,
  OK,
  type RecordValue,
  type Result,
  type Timestamp,
  type TopicId,
  typeOfValue,
  type Value,
} from "@pj/base";
import type { WriteTarget } from "./write-target.js";

interface Entry {
  readonly spec: FieldSpec;
  readonly known: Field | undefined;
  readonly value: Value | null;
}

/** Checks a record before it creates fields, so that a refused one leaves none behind. */
function checkRecord(time: Timestamp, entries: readonly Entry[]): Result {
  if (!isTimestamp(time))
    return fail("bad-time", `the time ${String(time)} cannot be stored; pass a bigint within int64`);
  const seen = new Set<string>();
  for (const { spec, known, value } of entries) {
    if (seen.has(spec.path))
      return fail("duplicate-field", `field "${spec.path}" is given twice; give each field once`);
    seen.add(spec.path);
    if (known && known.type !== spec.type) {
      return fail("type-mismatch", `field "${spec.path}" is ${known.type}, not ${spec.type}; use another path`);
    }
    const checked = value === null ? OK : checkValue(spec, value);
    if (!checked.ok) return checked;
  }
  return OK;
}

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
    // The writer refuses a typed value like any other stranger, which sends that record the slow way.
    const isAsLast = paths === this.#frozenPaths || this.#isAsLast(paths);
    return isAsLast && this.#appendRow(time, this.#fields, values as ArrayLike<Value | null>).ok
      ? OK
      : this.#appendResolved(time, paths, values);
  }

  #appendResolved(time: Timestamp, paths: readonly string[], values: ArrayLike<RecordValue>): Result {
    if (paths.length !== values.length) {
      return fail(
        "length-mismatch",
        `a record has ${values.length} values for ${paths.length} paths; pass one for each`,
      );
    }
    const entries = this.#resolve(paths, values);
    const checked = entries.every(({ spec, known }) => known?.type === spec.type) ? OK : checkRecord(time, entries);
    if (!checked.ok) return checked;
    const fields: Field[] = [];
    for (const { spec, known } of entries) {
      const field = known ? undefined : this.#target.ensureField(this.#topic, spec.path, spec.type);
      if (field?.ok === false) return field;
      fields.push(field?.value ?? known!);
    }
    this.#paths = fields.map(({ path }) => path);
    this.#frozenPaths = fields.length === paths.length && Object.isFrozen(paths) ? paths : undefined;
    // Frozen, so that the writer can tell at a glance that it has checked these fields.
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
    for (let i = 0; i < paths.length; i++) if (paths[i] !== last[i]) return false;
    return true;
  }

  #resolve(paths: readonly string[], values: ArrayLike<RecordValue>): Entry[] {
    const entries: Entry[] = [];
    for (const [i, path] of paths.entries()) {
      const given = values[i] as RecordValue;
      const known = this.#target.current.reader.findField(this.#topic, path);
      if (given !== null && typeof given === "object")
        entries.push({ spec: { path, type: given.type }, known, value: given.value });
      else if (known) entries.push({ spec: known, known, value: given });
      else if (given !== null) entries.push({ spec: { path, type: typeOfValue(given) }, known, value: given });
    }
    return entries;
  }

  #appendRow(time: Timestamp, fields: readonly Field[], values: ArrayLike<Value | null>): Result {
    return this.#target.current.writer.appendRow(this.#topic, time, fields, values);
  }
}
