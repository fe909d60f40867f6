// The typed parts that a formula is compiled to, each of which computes a batch at a time.
import type { PrimitiveType, Range, TransformBatch, TransformOutput } from "@pj/base";
import { toDoubles } from "../samples.js";
import { createScratch } from "../transforms/define.js";
import { invalid } from "./parse.js";

/** Computes a value for each row of a batch. The array is borrowed until the next call. */
export type Evaluate<T> = (batch: TransformBatch, output: TransformOutput) => T;

/** Part of a formula, computed in doubles. */
export interface DoubleTerm {
  readonly kind: "double";
  readonly evaluate: Evaluate<Float64Array>;
  /** Present if it is sure to be an integer that a double holds exactly. */
  readonly range?: Range<bigint> | undefined;
  readonly isBool?: boolean;
}

/** Part of a formula that involves a 64-bit integer, computed exactly. */
export interface ExactTerm {
  readonly kind: "exact";
  readonly evaluate: Evaluate<readonly bigint[]>;
  readonly range: Range<bigint>;
  /** Its value as a double, if it is a constant. Rounding a constant is no loss of data. */
  readonly constant?: number;
}

/** Part of a formula that gives text. */
export interface StringTerm {
  readonly kind: "string";
  readonly evaluate: Evaluate<readonly string[]>;
}

/** Part of a formula, with what is known about its values before any is computed. */
export type Term = DoubleTerm | ExactTerm | StringTerm;

const BOOL_RANGE = { min: 0n, max: 1n };
const MOST_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** Whether a double holds every integer of a range. */
export function isSafe({ min, max }: Range<bigint>): boolean {
  return min >= -MOST_SAFE && max <= MOST_SAFE;
}

/** The values of an integer type. */
export function rangeOfType(type: PrimitiveType): Range<bigint> | undefined {
  const [, unsigned, bits] = /^(u?)int(\d+)$/.exec(type) ?? [];
  if (!bits) return undefined;
  const count = 1n << BigInt(bits);
  return unsigned ? { min: 0n, max: count - 1n } : { min: -count / 2n, max: count / 2n - 1n };
}

/** A term that is always 0 or 1. */
export function boolTerm(evaluate: Evaluate<Float64Array>): DoubleTerm {
  return { kind: "double", evaluate, range: BOOL_RANGE, isBool: true };
}

/** The term that reads one column of the batch. */
export function inputTerm(index: number, type: PrimitiveType): Term {
  if (type === "string") return { kind: "string", evaluate: ({ columns }) => columns[index] as readonly string[] };
  const range = rangeOfType(type);
  if (range && !isSafe(range)) {
    return { kind: "exact", range, evaluate: ({ columns }) => Array.from(columns[index] as BigInt64Array) };
  }
  const evaluate: Evaluate<Float64Array> = ({ columns }) => columns[index] as Float64Array;
  return type === "bool" ? boolTerm(evaluate) : { kind: "double", evaluate, range };
}

/** The term that gives the same value for every row. */
export function constantTerm(value: number | bigint | boolean | string): Term {
  const repeat =
    <T>(item: T): Evaluate<T[]> =>
    ({ times }) =>
      Array<T>(times.length).fill(item);
  if (typeof value === "string") return { kind: "string", evaluate: repeat(value) };
  const range = typeof value === "bigint" ? { min: value, max: value } : undefined;
  if (range && !isSafe(range)) return { kind: "exact", range, constant: Number(value), evaluate: repeat(range.min) };
  const scratch = createScratch();
  const evaluate: Evaluate<Float64Array> = ({ times }) => scratch(times.length).fill(Number(value));
  return typeof value === "boolean" ? boolTerm(evaluate) : { kind: "double", evaluate, range };
}

/** A term as doubles, for the operator or function with this name. */
export function asDoubles(term: Term, name: string): Evaluate<Float64Array> {
  if (term.kind === "string")
    throw invalid(`${name} takes numbers, but got a string; text that spells no number can only be compared`);
  if (term.kind === "double") return term.evaluate;
  if (term.constant !== undefined) return asDoubles(constantTerm(term.constant), name);
  return (batch, output) => toDoubles(term.evaluate(batch, output), output);
}

/** A term as exact integers, if it is sure to give integers. */
export function asExact(term: Term): ExactTerm | undefined {
  if (term.kind === "exact") return term;
  if (term.kind === "string" || !term.range) return undefined;
  return {
    kind: "exact",
    range: term.range,
    evaluate: (batch, output) => Array.from(term.evaluate(batch, output), BigInt),
  };
}
