// Gives decoded values their fields, and appends them.
import { checkValue, type Field, LIMITS, type Result, type Timestamp, typeOfValue, unwrap, type Value } from "@pj/base";
import { ArrayTopics, type TopicView } from "@pj/format-kit";
import type { FlatRows } from "./flat-rows.js";
import { type Key, tooManyFields } from "./key-tree.js";

const NO_KEYS: readonly (Key | undefined)[] = [];

/** The value as a field of this type holds it, or `undefined` if it does not fit. */
function fit(value: Value, field: Field): Value | undefined {
  const { type } = field;
  if (type !== "int64" && type !== "uint64")
    return typeOfValue(value) === type || checkValue(field, value).ok ? value : undefined;
  const integer = typeof value === "bigint" ? value : Number.isSafeInteger(value) ? BigInt(value) : undefined;
  if (integer === undefined) return undefined;
  return (type === "int64" ? integer < 2n ** 63n : integer >= 0n) ? integer : undefined;
}

/** Writes flat rows to one topic. A place gets a field of its first value's type, and a sibling for each other type. */
export class RowWriter {
  readonly #view: TopicView;
  readonly #topic: string;
  readonly #prefix: string;
  #arrays: ArrayTopics | undefined;
  /** By the id of a place. */
  readonly #fieldOfKey: (Field | undefined)[] = [];
  readonly #siblings = new Map<Field, { field: Field; warning: string }[]>();
  /** The paths in use, each with the next suffix to try for a name that repeats it. */
  readonly #paths = new Map<string, number>();
  readonly #fields: Field[] = [];
  readonly #values: Value[] = [];

  /** `prefix` is taken off the start of a path. */
  constructor(view: TopicView, topic: string, prefix = "") {
    this.#topic = topic;
    this.#view = view;
    this.#prefix = prefix;
  }

  /** Appends a row, without the values at `skipped`. Throws a `PjError` if a field cannot be made. */
  write(rows: FlatRows, row: number, time: Timestamp, skipped: readonly (Key | undefined)[] = NO_KEYS): Result {
    const fields = this.#fields;
    const values = this.#values;
    const end = rows.rowStart(row + 1);
    let count = 0;
    for (let i = rows.rowStart(row); i < end; i++) {
      const key = rows.keys[i]!;
      if (this.#fieldOfKey[key.id] === undefined) {
        if (skipped.includes(key)) continue;
        this.#addFields(rows, i, end, skipped);
      }
      const field = this.#fieldOfKey[key.id]!;
      const value = rows.values[i]!;
      const fitted = typeof value === "number" && field.type === "float64" ? value : fit(value, field);
      fields[count] = fitted === undefined ? this.#sibling(field, value) : field;
      values[count++] = fitted ?? value;
    }
    if (fields.length !== count) fields.length = values.length = count;
    rows.tree.keep();
    const appended = this.#view.appendBoundRecord(time, fields, values);
    this.#arrays ??= new ArrayTopics(this.#view, this.#topic, rows.arrayLimit);
    if (appended.ok) rows.longArrays.keep(rows, row, time, this.#arrays, this.#prefix);
    return appended;
  }

  /** Gives a place the type that a schema names for it, before its first value. The place must have been kept. */
  declare(key: Key, type: Field["type"]): void {
    this.#fieldOfKey[key.id] ??= this.#ensure(this.#claim(key.path) ? key.path : this.#withSuffix(key.path), type);
  }

  /** The field of a place's first value, once that has been written. */
  fieldOf(key: Key): Field | undefined {
    return this.#fieldOfKey[key.id];
  }

  #addFields(rows: FlatRows, start: number, end: number, skipped: readonly (Key | undefined)[]): void {
    const added = Array.from({ length: end - start }, (_, i) => start + i).filter((i) => {
      const key = rows.keys[i]!;
      return this.#fieldOfKey[key.id] === undefined && !skipped.includes(key);
    });
    if (this.#paths.size + added.length > LIMITS.fieldsPerTopic) throw tooManyFields();
    rows.tree.keep();
    // Every place gets its own path before any gets a suffix, so that a suffix takes no other's name.
    const wanted = added
      .map((i) => rows.keys[i]!.path)
      .map((path) => (path.startsWith(this.#prefix) ? path.slice(this.#prefix.length) : path));
    const isFirst = wanted.map((path) => this.#claim(path));
    for (const [n, i] of added.entries()) {
      const path = isFirst[n] ? wanted[n]! : this.#withSuffix(wanted[n]!);
      this.#fieldOfKey[rows.keys[i]!.id] = this.#ensure(path, typeOfValue(rows.values[i]!));
    }
  }

  /** Another channel of the topic, with another schema, may have made the field already. */
  #ensure(path: string, type: Field["type"]): Field {
    const field = this.#view.ensureField(path, type);
    if (field.ok || field.error.code !== "type-mismatch") return unwrap(field);
    this.#view.warn("type-changed", `"${path}" has another type, so its ${type} values are in "${path}@${type}"`);
    return unwrap(this.#view.ensureField(`${path}@${type}`, type));
  }

  #sibling(field: Field, value: Value): Field {
    const type = typeOfValue(value);
    let siblings = this.#siblings.get(field);
    if (!siblings) this.#siblings.set(field, (siblings = []));
    let sibling = siblings.find((known) => known.field.type === type);
    if (!sibling) {
      const wanted = `${field.path}@${type}`;
      const path = this.#claim(wanted) ? wanted : this.#withSuffix(wanted);
      const warning = `"${field.path}" is ${field.type}, so its ${type} values are in "${path}"`;
      siblings.push((sibling = { field: unwrap(this.#view.ensureField(path, type)), warning }));
    }
    this.#view.warn("type-changed", sibling.warning);
    return sibling.field;
  }

  #claim(path: string): boolean {
    if (this.#paths.has(path)) return false;
    this.#paths.set(path, 2);
    return true;
  }

  #withSuffix(path: string): string {
    let suffix = this.#paths.get(path)!;
    while (!this.#claim(`${path}_${suffix}`)) suffix++;
    this.#paths.set(path, suffix + 1);
    this.#view.warn("duplicate-name", `two fields are named "${path}"; one of them is now "${path}_${suffix}"`);
    return `${path}_${suffix}`;
  }
}
