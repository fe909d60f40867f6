/** Gathers the values of a message that lie past the array limit, so that each long array can be kept whole. */
import { type Timestamp, typeOfValue, type Value } from "@pj/base";
import { ArrayPacker, type ArrayTopics } from "@pj/format-kit";
import type { Key } from "./key-tree.js";

/** The values of a message that are within the limit, which hold the first elements of its long arrays. */
interface RowValues {
  readonly arrayLimit: number;
  readonly keys: readonly Key[];
  readonly values: readonly Value[];
  rowStart(row: number): number;
  indexOf(row: number, key: Key | undefined): number;
}

/** One long array of one row. What it holds past the limit is a range of the values that have been gathered. */
interface LongArray {
  readonly key: Key;
  readonly row: number;
  readonly valueStart: number;
  readonly indexStart: number;
}

function isWithin({ parent }: Key, array: Key): boolean {
  return parent !== undefined && (parent === array || isWithin(parent, array));
}

/** The long arrays of one message. The lists are reused from message to message. */
export class LongArrays {
  #arrays: LongArray[] = [];
  #keptCount = 0;
  readonly #keys: Key[] = [];
  readonly #values: Value[] = [];
  /** For each value in turn, the index of every element that it lies in. */
  readonly #indexes: number[] = [];
  #valueCount = 0;
  #indexCount = 0;

  get isEmpty(): boolean {
    return this.#arrays.length === 0;
  }

  clear(): void {
    if (this.#arrays.length > 0) this.#arrays = [];
    this.#keptCount = this.#valueCount = this.#indexCount = 0;
  }

  /** Notes that an array has passed the limit. It takes over the long arrays within its first elements. */
  start(key: Key, row: number): void {
    let from: Pick<LongArray, "valueStart" | "indexStart"> = {
      valueStart: this.#valueCount,
      indexStart: this.#indexCount,
    };
    while (this.#arrays.at(-1)?.row === row && isWithin(this.#arrays.at(-1)!.key, key)) from = this.#arrays.pop()!;
    this.#arrays.push({ key, row, valueStart: from.valueStart, indexStart: from.indexStart });
  }

  /** Takes a value that lies past the limit of the array that started last. */
  add(key: Key, value: Value): void {
    this.#keys[this.#valueCount] = key;
    this.#values[this.#valueCount++] = value;
    const { elementsAbove } = key;
    for (let i = 0; i < elementsAbove.length; i++) this.#indexes[this.#indexCount++] = elementsAbove[i]!.index;
  }

  /** Keeps the long arrays of a row that has been stored. Rows come in order. `prefix` is taken off their paths. */
  keep(rows: RowValues, row: number, time: Timestamp, topics: ArrayTopics, prefix: string): void {
    for (; this.#arrays[this.#keptCount]?.row === row; this.#keptCount++) {
      const array = this.#arrays[this.#keptCount]!;
      const { path } = array.key;
      const field = path.startsWith(prefix) ? path.slice(prefix.length) : path;
      const valueEnd = this.#arrays[this.#keptCount + 1]?.valueStart ?? this.#valueCount;
      const numbers = this.#asNumbers(rows, array, valueEnd);
      if (numbers) topics.keep(field, time, new Uint8Array(numbers.buffer), "float64");
      else topics.keep(field, time, this.#pack(rows, array, valueEnd));
    }
  }

  /** The quick way for the commonest long array, which holds nothing but numbers and has no null among them. */
  #asNumbers(
    rows: RowValues,
    { key: array, row, valueStart, indexStart }: LongArray,
    valueEnd: number,
  ): Float64Array | undefined {
    const { arrayLimit, keys, values } = rows;
    const stride = array.elementsAbove.length + 1;
    const numbers = new Float64Array(arrayLimit + valueEnd - valueStart);
    const first = arrayLimit > 0 ? rows.indexOf(row, array.elements[0]) : 0;
    if (first < 0 || first + arrayLimit > rows.rowStart(row + 1)) return undefined;
    for (let i = 0; i < arrayLimit; i++) {
      const value = values[first + i];
      if (keys[first + i] !== array.elements[i] || typeof value !== "number") return undefined;
      numbers[i] = value;
    }
    for (let i = valueStart, index = arrayLimit, at = indexStart + stride - 1; i < valueEnd; i++, at += stride) {
      const value = this.#values[i];
      if (this.#keys[i]!.parent !== array || this.#indexes[at] !== index || typeof value !== "number") return undefined;
      numbers[index++] = value;
    }
    return numbers;
  }

  #pack(rows: RowValues, { key: array, row, valueStart, indexStart }: LongArray, valueEnd: number): Uint8Array {
    const packer = new ArrayPacker();
    const outerCount = array.elementsAbove.length;
    for (let i = rows.rowStart(row); i < rows.rowStart(row + 1); i++) {
      const [key, value] = [rows.keys[i]!, rows.values[i]!];
      if (!isWithin(key, array)) continue;
      const indexes = key.elementsAbove.slice(outerCount).map(({ index }) => index);
      packer.add(key.pattern.slice(array.pattern.length), indexes, typeOfValue(value), value);
    }
    let [last, pattern, indexes]: [Key | undefined, string, number[]] = [undefined, "", []];
    for (let i = valueStart, at = indexStart; i < valueEnd; i++) {
      const key = this.#keys[i]!;
      if (key !== last) {
        last = key;
        pattern = key.pattern.slice(array.pattern.length);
        indexes = key.elementsAbove.slice(outerCount).map(() => 0);
      }
      at += outerCount;
      for (let depth = 0; depth < indexes.length; depth++) indexes[depth] = this.#indexes[at++]!;
      packer.add(pattern, indexes, typeOfValue(this.#values[i]!), this.#values[i]!);
    }
    return packer.finish();
  }
}
