// Chooses the type of a column by what most of its cells hold.
import type { Value } from "@pj/base";
import { meansNoValue } from "./cell-value.js";

/** The types that a column of text can have. */
export type CellType = "float64" | "int64" | "uint64" | "bool" | "string";

const TWO_TO_53 = 2n ** 53n;

/** Counts what the cells of a column hold, to give the column a type. */
export class CellCounts {
  numbers = 0;
  allIntegers = true;
  hasNegative = false;
  hasLarge = false;
  #largest = 0n;
  #fitsInt64 = true;
  #bools = 0;
  #words = 0;
  #accounted = 0;
  #blanks = 0;

  /** Counts a cell. A reader may count a plain number by setting the public fields itself. */
  count(value: Value): void {
    if (typeof value === "boolean") this.#bools++;
    else if (typeof value !== "string") this.#countNumber(value);
    else if (meansNoValue(value)) this.#blanks++;
    else this.#words++;
  }

  /** Counts a cell that is a number only among others. */
  countAccounted(value: number | bigint): void {
    this.#accounted++;
    this.#countNumber(value);
  }

  /** The type that suits the cells so far, or `undefined` if there were none. */
  type(): CellType | undefined {
    if (this.numbers > Math.max(this.#accounted, this.#words + this.#bools)) return this.#numberType();
    if (this.#bools > 0 && this.numbers + this.#words === 0) return "bool";
    return this.numbers + this.#words + this.#blanks > 0 ? "string" : undefined;
  }

  #countNumber(value: number | bigint): void {
    this.numbers++;
    if (typeof value === "number") {
      this.allIntegers = false;
      return;
    }
    if (value < 0n) this.hasNegative = true;
    if (value > TWO_TO_53 || value < -TWO_TO_53) this.hasLarge = true;
    if (value > this.#largest) this.#largest = value;
    if (BigInt.asIntN(64, value) !== value) this.#fitsInt64 = false;
  }

  #numberType(): CellType {
    if (!this.allIntegers || !this.hasLarge) return "float64";
    if (this.#fitsInt64) return "int64";
    return !this.hasNegative && this.#largest < 2n ** 64n ? "uint64" : "float64";
  }
}
