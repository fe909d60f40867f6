// Turns Arrow arrays into the nested columns that the table loader stores.
import { createBits, isValid, PjError, setBit } from "@pj/base";
import { assertValid } from "@pj/format-kit";
import {
  joinValues,
  type LeafColumn,
  type NamedColumn,
  type NestedColumn,
  pathOfColumn,
  unitOfField,
} from "@pj/format-kit/flatten";
import { DataType, type Schema } from "apache-arrow";
import { type ArrayData, bitsOf, type Dictionary, offsetsOf } from "./array-data.js";
import { isBinary, isListLike, leafTypeOf } from "./leaf-type.js";
import { byteStrings, leafValues } from "./leaf-values.js";

/** Checks the arrays of a record batch, and gives them the form that the table loader takes. */
export function columnsOf(schema: Schema, rowCount: number, arrays: readonly ArrayData[]): NamedColumn[] {
  assertValid(
    arrays.every(({ length }) => length === rowCount),
    "its columns differ in length",
  );
  return schema.fields.map(({ name, metadata }, i) => ({
    name: pathOfColumn(name, schema.metadata),
    unit: unitOfField(metadata),
    column: columnOf(arrays[i]!),
  }));
}

/** The columns of a batch with no rows. */
export function emptyColumns(schema: Schema): NamedColumn[] {
  return columnsOf(
    schema,
    0,
    schema.fields.map(({ type }) => emptyArray(type as DataType)),
  );
}

function emptyArray(type: DataType): ArrayData {
  return { type, length: 0, offset: 0, children: childTypes(type).map(emptyArray) };
}

export function childTypes(type: DataType): DataType[] {
  return DataType.isDictionary(type) ? [] : (type.children ?? []).map((child) => child.type as DataType);
}

function hasLeaf(type: DataType, isWanted: (leaf: DataType) => boolean): boolean {
  if (DataType.isDictionary(type)) return hasLeaf(type.dictionary as DataType, isWanted);
  if (DataType.isFixedSizeList(type) && !(type.listSize > 0)) return false;
  return isListLike(type) || DataType.isStruct(type)
    ? childTypes(type).some((child) => hasLeaf(child, isWanted))
    : isWanted(type);
}

/** Whether any field can come of a type. */
export function isMappable(type: DataType): boolean {
  return hasLeaf(type, (leaf) => leafTypeOf(leaf) !== undefined);
}

/** Whether any field or object can come of a type. */
export function isStorable(type: DataType): boolean {
  return isMappable(type) || hasLeaf(type, isBinary);
}

/** Such as `List<Null>`. Every type has a `toString`, though their base class does not say so. */
function nameOf(type: { toString(): string }): string {
  return type.toString();
}

function columnOf(data: ArrayData): NestedColumn {
  const { type, length, children } = data;
  if (!isStorable(type)) return { kind: "unsupported", typeName: nameOf(type) };
  const validity = data.nullBitmap && bitsOf(data, data.nullBitmap);
  if (isBinary(type)) return { kind: "bytes", values: byteStrings(data, validity) };
  const leaf = leafTypeOf(type);
  if (leaf) {
    const { values, exact } = leafValues(data, leaf.type, validity);
    return { kind: "leaf", type: leaf.type, unit: leaf.unit, isTimestamp: leaf.isTimestamp, values, exact, validity };
  }
  if (DataType.isDictionary(type)) {
    const entries = data.entries ?? { column: columnOf(emptyArray(type.dictionary as DataType)), length: 0 };
    const keys = columnOf({ ...data, type: type.indices as DataType });
    assertValid(keys.kind === "leaf", "a dictionary has indexes of no known type");
    return { kind: "dictionary", indexes: indexesOf(keys, entries.length), entries: entries.column };
  }
  if (DataType.isStruct(type)) {
    assertValid(
      children.every((child) => child.length >= length),
      "a member is shorter than its struct",
    );
    const members = type.children.map(({ name, metadata }, i) => ({
      name,
      unit: unitOfField(metadata),
      column: columnOf(children[i]!),
    }));
    return { kind: "struct", members, validity };
  }
  const child = children[0]!;
  const element = columnOf(child);
  if (!DataType.isFixedSizeList(type)) {
    const offsets = offsetsOf(data, DataType.isLargeList(type), child.length);
    return { kind: "list", offsets, element, validity, isMap: DataType.isMap(type) };
  }
  assertValid(length * type.listSize <= child.length, "a list of fixed size lacks elements");
  return { kind: "list", offsets: new Int32Array(length + 1).map((_, i) => i * type.listSize), element, validity };
}

function indexesOf({ values, validity }: LeafColumn, entryCount: number): Int32Array {
  return new Int32Array(values.length).map((_, i) => {
    if (!isValid(validity, i)) return -1;
    const index = Number(values[i]);
    assertValid(index >= 0 && index < entryCount, "an index lies outside its dictionary");
    return index;
  });
}

/** A dictionary of an array's entries, after those of `before` if there is one. */
export function extendDictionary(before: Dictionary | undefined, data: ArrayData): Dictionary {
  const column = columnOf(data);
  if (!before?.length || column.kind === "unsupported") return { column, length: data.length };
  const first = before.column;
  const length = before.length + data.length;
  if (first.kind === "bytes" && column.kind === "bytes")
    return { column: { kind: "bytes", values: first.values.concat(column.values) }, length };
  if (first.kind !== "leaf" || column.kind !== "leaf") {
    throw new PjError("unsupported", "a dictionary of nested values is sent in several parts; write it in one");
  }
  const validity = first.validity || column.validity ? createBits(length) : undefined;
  for (let i = 0; validity && i < length; i++) {
    const [part, index] = i < before.length ? [first, i] : [column, i - before.length];
    if (isValid(part.validity, index)) setBit(validity, i);
  }
  const values = joinValues(column.type, [first.values, column.values]);
  return { column: { ...column, values, validity, exact: first.exact?.concat(column.exact!) }, length };
}
