// How every host checks a row, and the errors that it refuses one with.
import { isValid } from "../bit-view.js";
import { checkValue } from "../check-value.js";
import type { ColumnValues, Field, FieldSpec } from "../field.js";
import type { RecordValue } from "../plugin/write-views.js";
import { createValueArray, isArrayOfType, PRIMITIVE_TYPES, typeOfValue, type Value } from "../primitive.js";
import { fail, type Failure, OK, type Result } from "../result.js";
import { isTimestamp, type Timestamp } from "../time.js";

/** One value of a record that names its fields by path. */
export interface RecordEntry {
  readonly spec: FieldSpec;
  /** The field that the topic already has at that path. */
  readonly known: Field | undefined;
  readonly value: Value | null;
}

/** The failure for a time that `isTimestamp` refuses. */
export function badTime(time: unknown): Failure {
  const given = `${String(time)} (${typeof time})`;
  return fail("bad-time", `the time ${given} cannot be stored; pass a bigint of nanoseconds within int64`);
}

/** The failure for a field that a row or a batch names twice. */
export function repeatedField({ path }: FieldSpec): Failure {
  return fail("duplicate-field", `field "${path}" is given twice; give each field once`);
}

/** The failure for a row with more or fewer values than fields. */
export function lengthMismatch(valueCount: number, fieldCount: number): Failure {
  return fail("length-mismatch", `a row has ${valueCount} values for ${fieldCount} fields; pass one for each`);
}

/** Whether a topic can have a field, given the one that it already has at that path. */
export function checkField({ path, type }: FieldSpec, known: FieldSpec | undefined): Result {
  if (!PRIMITIVE_TYPES.includes(type))
    return fail("unknown-type", `field "${path}" cannot be "${type}"; use one of ${PRIMITIVE_TYPES.join(", ")}`);
  if (!known || known.type === type) return OK;
  const remedy = "a field keeps its type, so use another path";
  return fail("type-mismatch", `field "${path}" is ${known.type}, not ${type}; ${remedy}`);
}

/** Gives each value of a record its field. An untyped null for an unknown field is left out. */
export function resolveRecord(
  paths: readonly string[],
  values: ArrayLike<RecordValue>,
  find: (path: string) => Field | undefined,
): RecordEntry[] {
  const entries: RecordEntry[] = [];
  for (const [i, path] of paths.entries()) {
    const given = values[i] as RecordValue;
    const known = find(path);
    if (given !== null && typeof given === "object")
      entries.push({ spec: { path, type: given.type }, known, value: given.value });
    else if (known) entries.push({ spec: known, known, value: given });
    else if (given !== null) entries.push({ spec: { path, type: typeOfValue(given) }, known, value: given });
  }
  return entries;
}

/** Checks a record before it creates fields, so that a refused one leaves none behind. */
export function checkRecord(time: Timestamp, entries: readonly RecordEntry[]): Result {
  if (!isTimestamp(time)) return badTime(time);
  const seen = new Set<string>();
  for (const { spec, known, value } of entries) {
    if (seen.has(spec.path)) return repeatedField(spec);
    seen.add(spec.path);
    let checked = checkField(spec, known);
    if (checked.ok && value !== null) checked = checkValue(spec, value);
    if (!checked.ok) return checked;
  }
  return OK;
}

/** Whether a field can take a whole column, so that storing it cannot fail half way. */
export function checkColumn(field: FieldSpec, { values, validity }: ColumnValues, rowCount: number): Result {
  const name = `field "${field.path}"`;
  if (!isArrayOfType(field.type, values)) {
    const wanted = createValueArray(field.type, 0).constructor.name;
    const given = Object.prototype.toString.call(values).slice(8, -1);
    return fail("type-mismatch", `${name} is ${field.type}, but got ${given}; pass ${wanted}`);
  }
  if (values.length !== rowCount) {
    return fail("length-mismatch", `${name} has ${values.length} values for ${rowCount} times; pass one for each`);
  }
  if (validity && !(validity.bitOffset >= 0 && validity.bytes.length * 8 - validity.bitOffset >= rowCount)) {
    return fail("length-mismatch", `the validity of ${name} has fewer than ${rowCount} bits; pass one for each time`);
  }
  // The class of a typed array vouches for its values, except that a bool's byte may hold more than 0 and 1.
  if (Array.isArray(values)) {
    const bad = values.findIndex((text, row) => typeof text !== "string" && isValid(validity, row));
    if (bad >= 0) return checkValue(field, values[bad]);
  } else if (field.type === "bool" && values instanceof Uint8Array) {
    for (let row = 0; row < rowCount; row++) {
      if (values[row]! <= 1 || !isValid(validity, row)) continue;
      return fail("out-of-range", `${name} is bool, but row ${row} holds ${values[row]}; pass 0 or 1`);
    }
  }
  return OK;
}
