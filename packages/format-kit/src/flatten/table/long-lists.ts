/** Turns a list of a table that passes the array limit into the payload of an object. */
import { type BitView, getBit } from "@pj/base";
import { ArrayPacker } from "../../arrays/packed-array.js";
import type { FixedType } from "../../bytes/values.js";
import type { ListColumn, NestedColumn } from "./nested-column.js";

/** One row's list that is longer than the limit. */
export interface LongList {
  readonly path: string;
  /** Counted from the first row of its batch. */
  readonly row: number;
  readonly list: ListColumn;
  readonly entry: number;
}

function areValid(validity: BitView | undefined, start: number, end: number): boolean {
  for (let entry = start; validity && entry < end; entry++) if (!getBit(validity, entry)) return false;
  return true;
}

/** The payload of a list, with the type of its elements if they are plain numbers or bools. */
export function packList({ list, entry }: LongList, keysMaps: boolean): [Uint8Array, FixedType?] {
  const { element, offsets } = list;
  const [start, end] = [offsets[entry]!, offsets[entry + 1]!];
  if (element.kind === "leaf" && !Array.isArray(element.values) && areValid(element.validity, start, end)) {
    return [new Uint8Array(element.values.slice(start, end).buffer), element.type as FixedType];
  }
  const packer = new ArrayPacker();
  const indexes: number[] = [];

  const add = (column: NestedColumn, at: number, pattern: string): void => {
    if (at < 0 || column.kind === "unsupported") return;
    if (column.kind === "bytes")
      return column.values[at]?.forEach((byte, i) => packer.add(`${pattern}[]`, [...indexes, i], "uint8", byte));
    if (column.kind === "dictionary") return add(column.entries, column.indexes[at] ?? -1, pattern);
    if (!areValid(column.validity, at, at + 1)) return;
    if (column.kind === "list") return addElements(column, at, pattern);
    if (column.kind === "leaf") {
      if (at < column.values.length) packer.add(pattern, indexes, column.type, column.values[at]!);
      return;
    }
    for (const [i, { name, column: member }] of column.members.entries())
      add(member, at, `${pattern}.${name || `column_${i + 1}`}`);
  };

  const addElements = ({ offsets: starts, element: inner, isMap }: ListColumn, at: number, pattern: string): void => {
    const [key, value] = isMap && keysMaps && inner.kind === "struct" ? inner.members : [];
    const indexed = `${pattern}[]`;
    for (let next = starts[at] ?? 0; next < (starts[at + 1] ?? 0); next++) {
      if (key?.column.kind === "leaf" && value) add(value.column, next, `${pattern}.${key.column.values[next]}`);
      else {
        indexes.push(next - starts[at]!);
        add(inner, next, indexed);
        indexes.pop();
      }
    }
  };

  add(list, entry, "");
  return [packer.finish()];
}
