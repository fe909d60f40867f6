/** Reads the fields of one row, with a check of their types. */
import {
  type Field,
  type FieldHandle,
  PjError,
  type PrimitiveType,
  type Timestamp,
  unwrap,
  type Value,
} from "@pj/base";
import type { FieldTable } from "../catalog/field-table.js";
import type { SealedColumn } from "../chunk/sealed-column.js";
import { type Segment, timeOfRow } from "../chunk/segment.js";

/** One row. Asking for another topic's field, or for a type that the field does not have, is a bug and throws. */
export interface Row {
  readonly time: Timestamp;
  /** Whether the field has no value in this row. NaN is a value. */
  isNull(field: FieldHandle): boolean;
  /** The exact value, whatever the field's type. */
  get(field: FieldHandle): Value | null;
  /** The nearest double of a number or a bool. NaN for null. */
  getDouble(field: FieldHandle): number;
  /** Any integer field but uint64. */
  getInt64(field: FieldHandle): bigint | null;
  /** Any unsigned integer field. */
  getUint64(field: FieldHandle): bigint | null;
  /** Only a bool field. */
  getBool(field: FieldHandle): boolean | null;
  /** Only a string field. */
  getString(field: FieldHandle): string | null;
  /** The fields that are not null, in no set order. In a scan, its cost does not grow with the fields that are rarely set. */
  fieldsWithValues(): Field[];
}

/** The field that a handle names, which must be one that can be read as `wanted`. */
export function fieldToRead(fields: FieldTable, handle: FieldHandle, wanted: keyof typeof READABLE_AS): Field {
  const field = fields.resolve(handle) ?? unwrap<Field>(fields.explain(handle));
  if (READABLE_AS[wanted](field.type)) return field;
  throw new PjError(
    "type-mismatch",
    `field "${field.path}" is ${field.type}, which cannot be read as ${wanted}; use get`,
  );
}

const READABLE_AS: Record<
  "value" | "double" | "int64" | "uint64" | "bool" | "string",
  (type: PrimitiveType) => boolean
> = {
  value: () => true,
  double: (type) => type !== "string",
  int64: (type) => type !== "uint64" && type.includes("int"),
  uint64: (type) => type.startsWith("uint"),
  bool: (type) => type === "bool",
  string: (type) => type === "string",
};

/** The fields of a segment: those that many rows have, and for each row the others that it has. */
interface Presence {
  readonly usual: Field[];
  readonly rareByRow: Map<number, Field[]>;
}

/** A field is rare if no more than one row in this many has it. */
const RARE_ROWS = 16;

function presenceIn(segment: Segment, fields: readonly Field[]): Presence {
  const presence: Presence = { usual: [], rareByRow: new Map() };
  const rows = new Int32Array(segment.rowCount);
  for (const field of fields) {
    const column = segment.column(field.id);
    if (!column) continue;
    const { count } = column;
    if (count * RARE_ROWS > segment.rowCount) {
      presence.usual.push(field);
      continue;
    }
    column.readRows(0, count, rows, 0);
    for (let i = 0; i < count; i++)
      if (!presence.rareByRow.get(rows[i]!)?.push(field)) presence.rareByRow.set(rows[i]!, [field]);
  }
  return presence;
}

/** What the rows of one segment share in a scan: its columns by field id, with null for one that it lacks. */
export type OpenedColumns = Map<number, SealedColumn | null> & { presence?: Presence };

/** A {@link Row} of a segment. A scan moves one along, and the rows of a segment share the columns that they opened. */
export class SegmentRow implements Row {
  row: number;
  readonly #fields: FieldTable;
  readonly #segment: Segment;
  readonly #opened: OpenedColumns | undefined;
  /** While `row` is -1, the words of the time that it is the last row before. */
  #high = 0;
  #low = 0;

  /**
   * The last row before a time, of which there must be one. It is searched for on the first read, just ahead of the
   * value, so that the cache misses of the two overlap.
   */
  static before(fields: FieldTable, segment: Segment, high: number, low: number): SegmentRow {
    const row = new SegmentRow(fields, segment, -1);
    row.#high = high;
    row.#low = low;
    return row;
  }

  constructor(fields: FieldTable, segment: Segment, row: number, opened?: OpenedColumns) {
    this.row = row;
    this.#fields = fields;
    this.#segment = segment;
    this.#opened = opened;
  }

  get time(): Timestamp {
    return timeOfRow(this.#segment, this.#find());
  }

  isNull(field: FieldHandle): boolean {
    return !this.#columnWithValue(fieldToRead(this.#fields, field, "value"));
  }

  get(field: FieldHandle): Value | null {
    return this.#read(fieldToRead(this.#fields, field, "value"));
  }

  getDouble(field: FieldHandle): number {
    // The usual case skips the table of checks, so that the processor gets to the value's cache miss early.
    const found = this.#fields.resolve(field);
    const column = this.#columnWithValue(
      found && found.type !== "string" ? found : fieldToRead(this.#fields, field, "double"),
    );
    return column ? column.doubleAt(column.rank(this.row)) : NaN;
  }

  getInt64(field: FieldHandle): bigint | null {
    const value = this.#read(fieldToRead(this.#fields, field, "int64"));
    return value === null ? null : BigInt(value);
  }

  getUint64(field: FieldHandle): bigint | null {
    const value = this.#read(fieldToRead(this.#fields, field, "uint64"));
    return value === null ? null : BigInt(value);
  }

  getBool(field: FieldHandle): boolean | null {
    return this.#read(fieldToRead(this.#fields, field, "bool")) as boolean | null;
  }

  getString(field: FieldHandle): string | null {
    return this.#read(fieldToRead(this.#fields, field, "string")) as string | null;
  }

  fieldsWithValues(): Field[] {
    const has = (field: Field): boolean => this.#columnWithValue(field) !== undefined;
    if (!this.#opened) return this.#fields.list().filter(has);
    const { usual, rareByRow } = (this.#opened.presence ??= presenceIn(this.#segment, this.#fields.list()));
    return usual.filter(has).concat(rareByRow.get(this.row) ?? []);
  }

  #read(field: Field): Value | null {
    const column = this.#columnWithValue(field);
    if (!column) return null;
    const value = column.valueAt(column.rank(this.row));
    return field.type === "bool" ? value === 1 : value;
  }

  #columnWithValue({ id }: Field): SealedColumn | undefined {
    let column = this.#opened?.get(id);
    if (column === undefined) {
      column = this.#segment.column(id) ?? null;
      this.#opened?.set(id, column);
    }
    return column?.hasValue(this.#find()) ? column : undefined;
  }

  #find(): number {
    if (this.row < 0) this.row = this.#segment.rowsBefore(this.#high, this.#low) - 1;
    return this.row;
  }
}
