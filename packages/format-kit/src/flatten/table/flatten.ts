// Turns structs, lists, maps and dictionaries into one flat column for each field.
import { type ColumnValues, DEFAULT_ARRAY_LIMIT, LIMITS, type LoadOptions } from "@pj/base";
import { gather, type Picks, pickValid, sliceValues } from "./gather.js";
import type { LongList } from "./long-lists.js";
import type { LeafColumn, ListColumn, NamedColumn, NestedColumn } from "./nested-column.js";

/** Where a field lies in a table. */
interface Position {
  readonly path: string;
  /** Tells apart positions that have the same path. */
  readonly id: string;
  /** The path without indexes and keys, if it has any. */
  readonly pattern?: string | undefined;
  readonly unit?: string | undefined;
}

/** The values of one field. */
export interface FlatColumn extends ColumnValues, Position {
  readonly leaf: LeafColumn;
  /** The values in the form that is best for reading times. */
  asTime(): ColumnValues;
}

/** The most values that are copied for one run of rows. Long lists in a few rows must not multiply a whole batch. */
const MOST_COPIED_VALUES = 8 << 20;

/** A run of a table's rows, with a column for each field that they have. */
export class FlatBatch {
  readonly columns: FlatColumn[] = [];
  /** The lists that are longer than the limit, and lie in no other that is. */
  readonly longLists: LongList[] = [];
  /** The binary columns, with a value or none for each row. */
  readonly byteStrings: (Position & { readonly rows: readonly (Uint8Array | undefined)[] })[] = [];
  /** The type of each column that cannot be mapped, by path. */
  readonly unsupported: Map<string, string> = new Map();
  readonly arrayLimit: number;
  /** Set if flattening stopped, because these rows have too many fields, or so many values that fewer should be taken. */
  excess: "fields" | "values" | undefined;
  readonly #rowStart: number;
  readonly #rowEnd: number;
  readonly #keysMaps: boolean;
  #copiedValues = 0;
  /** By row, how many of the lists above the present column are too long. */
  #longAbove: Uint8Array | undefined;

  constructor(table: readonly NamedColumn[], rowStart: number, rowEnd: number, options: LoadOptions) {
    this.#rowStart = rowStart;
    this.#rowEnd = rowEnd;
    this.arrayLimit = options.arrayLimit ?? DEFAULT_ARRAY_LIMIT;
    this.#keysMaps = options.arrayKeys !== "off";
    for (const [i, { name, column, unit }] of table.entries())
      this.#add(column, { path: name || `column_${i + 1}`, id: `${i}`, unit });
  }

  /** Without `picks`, the rows are the column's own entries, and nothing needs to be copied. */
  #add(column: NestedColumn, at: Position, picks?: Picks): void {
    if (this.excess) return;
    if (column.kind === "leaf") {
      this.#addLeaf(column, at, picks);
    } else if (column.kind === "struct") {
      const valid = column.validity ? pickValid(picks ?? this.#ownEntries(), column.validity) : picks;
      for (const [i, member] of column.members.entries()) {
        const name = `.${member.name || `column_${i + 1}`}`;
        this.#add(
          member.column,
          {
            path: at.path + name,
            id: `${at.id}.${i}`,
            pattern: at.pattern && at.pattern + name,
            unit: member.unit ?? at.unit,
          },
          valid,
        );
      }
    } else if (column.kind === "list") {
      this.#addList(column, at, pickValid(picks ?? this.#ownEntries(), column.validity));
    } else if (column.kind === "dictionary") {
      this.#add(
        column.entries,
        at,
        (picks ?? this.#ownEntries()).map((entry) => column.indexes[entry] ?? -1),
      );
    } else if (column.kind === "bytes") {
      if (picks && !this.#mayCopy()) return;
      this.byteStrings.push({ ...at, rows: Array.from(picks ?? this.#ownEntries(), (entry) => column.values[entry]) });
    } else {
      this.unsupported.set(at.pattern ?? at.path, column.typeName);
    }
  }

  #addLeaf(leaf: LeafColumn, { path, id, pattern, unit }: Position, picks?: Picks): void {
    if (picks && !this.#mayCopy()) return;
    const taken = this.#take(leaf.type, leaf, picks);
    const asTime = (): ColumnValues =>
      leaf.exact ? this.#take("string", { values: leaf.exact, validity: leaf.validity }, picks) : taken;
    // Member by member, because V8 is slow to spread two objects into one, and this runs for every column of a batch.
    const column = { path, id, pattern, unit, values: taken.values, validity: taken.validity, leaf, asTime };
    if (this.columns.push(column) > LIMITS.fieldsPerTopic + 1) this.excess = "fields";
  }

  #take(type: LeafColumn["type"], { values, validity }: ColumnValues, picks?: Picks): ColumnValues {
    if (picks || values.length < this.#rowEnd) return gather(type, { values, validity }, picks ?? this.#ownEntries());
    return {
      values: sliceValues(values, this.#rowStart, this.#rowEnd),
      validity: validity && { bytes: validity.bytes, bitOffset: validity.bitOffset + this.#rowStart },
    };
  }

  #addList(list: ListColumn, at: Position, picks: Picks): void {
    const { offsets, element } = list;
    const lengths = picks.map((entry) =>
      entry >= 0 && entry + 1 < offsets.length ? offsets[entry + 1]! - offsets[entry]! : 0,
    );
    const pattern = `${at.pattern ?? at.path}[]`;
    const { unit } = at;
    const [key, value] = list.isMap && this.#keysMaps && element.kind === "struct" ? element.members : [];
    // A key is a name, not a place in an array, so a map has no limit.
    const limit = key?.column.kind === "leaf" && value ? Infinity : this.arrayLimit;
    const longRows: number[] = [];
    let longest = 0;
    for (const [row, length] of lengths.entries()) {
      longest = Math.max(longest, Math.min(length, limit));
      if (length <= limit) continue;
      longRows.push(row);
      this.#longAbove ??= new Uint8Array(lengths.length);
      if (this.#longAbove[row]!++ === 0) this.longLists.push({ path: at.path, row, list, entry: picks[row]! });
    }
    const byKey = new Map<string, Picks>();
    for (let i = 0; i < longest && this.#mayCopy(); i++) {
      const elements = picks.map((entry, row) => (i < lengths[row]! ? offsets[entry]! + i : -1));
      if (key?.column.kind === "leaf" && value) this.#groupByKey(key.column, elements, byKey);
      else this.#add(element, { path: `${at.path}[${i}]`, id: `${at.id}[${i}]`, pattern, unit }, elements);
    }
    for (const row of longRows) this.#longAbove![row]!--;
    for (const [name, elements] of byKey) {
      this.#add(
        value!.column,
        { path: `${at.path}.${name}`, id: at.id + JSON.stringify(name), pattern, unit },
        elements,
      );
    }
  }

  #groupByKey(keys: LeafColumn, elements: Picks, byKey: Map<string, Picks>): void {
    for (const [row, element] of elements.entries()) {
      const key = keys.values[element];
      if (key === undefined) continue;
      let picks = byKey.get(String(key));
      if (!picks && !this.#mayCopy()) return;
      if (!picks) byKey.set(String(key), (picks = new Int32Array(elements.length).fill(-1)));
      picks[row] = element;
    }
  }

  /** Accounts for one more column of these rows. */
  #mayCopy(): boolean {
    const rowCount = this.#rowEnd - this.#rowStart;
    this.#copiedValues += rowCount;
    if (this.#copiedValues > MOST_COPIED_VALUES) this.excess ??= rowCount > 1 ? "values" : "fields";
    return !this.excess;
  }

  #ownEntries(): Picks {
    const picks = new Int32Array(this.#rowEnd - this.#rowStart);
    for (let row = 0; row < picks.length; row++) picks[row] = this.#rowStart + row;
    return picks;
  }
}
