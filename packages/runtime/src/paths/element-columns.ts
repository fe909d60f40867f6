/** Reads elements out of long arrays, and writes them into the rows that the arrays came from, as more fields. */
import {
  checkValue,
  type Column,
  createBits,
  createValueArray,
  type Field,
  is64BitInteger,
  isValid,
  MAX_TIMESTAMP,
  setBit,
  type Timestamp,
  type TypedValue,
  unwrap,
  type Value,
} from "@pj/base";
import type { TopicMetadata } from "@pj/datastore";
import { type ElementPath, elementPathOf, readElement } from "@pj/format-kit";
import type { Stores } from "../stores.js";
import type { LongArray } from "./long-array.js";

/** What was read from one array. */
interface Reading {
  readonly time: Timestamp;
  /** By wanted path. */
  readonly values: readonly (TypedValue | undefined)[];
  /** What its row holds in the fields that tell rows of one time apart. */
  readonly marks: readonly (Value | null)[];
}

/** The value as a field holds it exactly, or `undefined` if the field cannot. */
function fit({ type, value }: TypedValue, field: Field): Value | undefined {
  if (type === field.type) return value!;
  const converted = is64BitInteger(field.type) && Number.isSafeInteger(value) ? BigInt(value!) : value!;
  return field.type !== "float32" && checkValue(field, converted).ok ? converted : undefined;
}

/** Gathers some elements of the arrays of one object topic, and then writes them. */
export class ElementColumns {
  readonly #stores: Stores;
  readonly #array: LongArray;
  readonly #topic: TopicMetadata;
  readonly #paths: readonly string[];
  readonly #elements: readonly ElementPath[];
  /** The first and the last field of the array that every row has from the start. */
  readonly #marks: readonly (readonly [Field, ElementPath])[];
  readonly #readings: Reading[] = [];

  /** `named` is every element that has been named so far, of which `paths` are to be written. */
  constructor(stores: Stores, array: LongArray, topic: TopicMetadata, paths: readonly string[], named: Set<string>) {
    const elementOf = (path: string): ElementPath => elementPathOf(path.slice(array.field.length));
    this.#stores = stores;
    this.#array = array;
    this.#topic = topic;
    this.#paths = paths;
    this.#elements = paths.map(elementOf);
    const listed = topic.fields.filter(({ path }) => path.startsWith(`${array.field}[`) && !named.has(path));
    this.#marks = [...listed.slice(0, 1), ...listed.slice(-1)].map((field) => [field, elementOf(field.path)]);
  }

  /** Takes one array. They must come in the order of the object store. Throws if the payload is damaged. */
  read(time: Timestamp, payload: Uint8Array): void {
    const { elementType, listedCount } = this.#array;
    const valueAt = (element: ElementPath): TypedValue | undefined => readElement(payload, elementType, element);
    const marks = this.#marks.map(([, element]) => (listedCount > 0 ? (valueAt(element)?.value ?? null) : null));
    this.#readings.push({ time, values: this.#elements.map(valueAt), marks });
  }

  /** Writes what was read, if any array had any of the elements. Gives the fields that are new. */
  write(): Field[] {
    const { engine, reader } = this.#stores;
    const { id } = this.#topic;
    const range = { min: this.#readings[0]?.time ?? 0n, max: MAX_TIMESTAMP };
    if (this.#readings.every(({ values }) => values.every((value) => value === undefined))) return [];
    const knownCount = unwrap(reader.getMetadata(id)).fields.length;
    const valuesByField = this.#valuesByField();
    const { fields } = unwrap(reader.getMetadata(id));
    // A row cannot gain a value where it is stored, so the rows from the first array on are written again.
    const writer = engine.createWriter();
    let rowStart = 0;
    unwrap(reader.rangeQuery(id, range)).forEachChunk((run) => {
      const columns = fields.map((field): Column => {
        const [stored, added] = [run.column(field), valuesByField.get(field.path)];
        if (!added) return { field, ...stored };
        const [values, validity] = [createValueArray(field.type, run.rowCount), createBits(run.rowCount)];
        for (let row = 0; row < run.rowCount; row++) {
          const isStored = isValid(stored.validity, row);
          const value = added.get(rowStart + row) ?? (isStored ? stored.values[row] : undefined);
          if (value === undefined) continue;
          (values as Record<number, Value>)[row] = value;
          setBit(validity, row);
        }
        return { field, values, validity };
      });
      unwrap(writer.appendColumns(id, run.times(), columns));
      rowStart += run.rowCount;
    });
    unwrap(engine.replaceFrom(id, range.min, writer.flush(id)));
    return fields.slice(knownCount);
  }

  /** For each field, its values by row. A value that its field cannot hold goes to a sibling such as `r[99]@string`. */
  #valuesByField(): Map<string, Map<number, Value>> {
    const { engine, reader } = this.#stores;
    const fieldAt = (path: string, { type }: TypedValue): Field =>
      reader.findField(this.#topic.id, path) ?? unwrap(engine.createTopicField(this.#topic.id, { path, type }));
    const byField = new Map<string, Map<number, Value>>();
    for (const [row, { values }] of this.#withRows()) {
      for (const [i, typed] of values.entries()) {
        if (!typed) continue;
        const fitted = fit(typed, fieldAt(this.#paths[i]!, typed));
        const path = fitted === undefined ? fieldAt(`${this.#paths[i]}@${typed.type}`, typed).path : this.#paths[i]!;
        if (!byField.has(path)) byField.set(path, new Map());
        byField.get(path)!.set(row, fitted ?? typed.value!);
      }
    }
    return byField;
  }

  /**
   * Pairs each array with its row, counted from the first array's time. Rows and arrays of one time are both in order of
   * arrival. Where there are more rows, some had a short array, and an array's row is the next with its marks.
   */
  *#withRows(): Generator<[number, Reading]> {
    const readings = this.#readings;
    const rows: { time: Timestamp; marks: (Value | null)[] }[] = [];
    const range = { min: readings[0]!.time, max: readings.at(-1)!.time };
    for (const row of unwrap(this.#stores.reader.rangeQuery(this.#topic.id, range)))
      rows.push({ time: row.time, marks: this.#marks.map(([field]) => row.get(field)) });
    for (let i = 0, row = 0; i < readings.length;) {
      const { time } = readings[i]!;
      let [readingEnd, rowEnd] = [i, row];
      while (readings[readingEnd]?.time === time) readingEnd++;
      for (; rowEnd < rows.length && rows[rowEnd]!.time <= time; rowEnd++) if (rows[rowEnd]!.time < time) row++;
      for (; i < readingEnd && row < rowEnd; row++) {
        const isSpare = rowEnd - row > readingEnd - i;
        if (isSpare && !readings[i]!.marks.every((mark, n) => Object.is(mark, rows[row]!.marks[n]))) continue;
        yield [row, readings[i++]!];
      }
      [i, row] = [readingEnd, rowEnd];
    }
  }
}
