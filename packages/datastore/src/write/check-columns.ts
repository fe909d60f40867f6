import {
  checkValue,
  type Column,
  createValueArray,
  fail,
  type Failure,
  type Field,
  getBit,
  isArrayOfType,
  OK,
  type Result,
} from "@pj/base";
import type { FieldTable } from "../catalog/field-table.js";

/** The failure for a field that a row or a batch names twice. */
export function repeatedField(field: Field): Failure {
  return fail("duplicate-field", `field "${field.path}" is given twice; give each field once`);
}

function checkColumn(field: Field, { values, validity }: Column, rowCount: number): Result {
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
    const bad = values.findIndex((text, row) => typeof text !== "string" && (!validity || getBit(validity, row)));
    if (bad >= 0) return checkValue(field, values[bad]);
  } else if (field.type === "bool" && values instanceof Uint8Array) {
    for (let row = 0; row < rowCount; row++) {
      if (values[row]! <= 1 || (validity && !getBit(validity, row))) continue;
      return fail("out-of-range", `${name} is bool, but row ${row} holds ${values[row]}; pass 0 or 1`);
    }
  }
  return OK;
}

/** Checks a whole batch, so that storing it cannot fail half way. */
export function checkColumns(fields: FieldTable, times: BigInt64Array, columns: readonly Column[]): Result {
  if (!(times instanceof BigInt64Array)) return fail("bad-time", "times must be a BigInt64Array of nanoseconds");
  const seen = new Set<Field>();
  for (const column of columns) {
    const field = fields.resolve(column.field);
    if (!field) return fields.explain(column.field);
    if (seen.has(field)) return repeatedField(field);
    seen.add(field);
    const checked = checkColumn(field, column, times.length);
    if (!checked.ok) return checked;
  }
  return OK;
}
