// The functions that read bits of a flag word. A negative number is read in two's complement.
import { createScratch } from "../transforms/define.js";
import type { Operation } from "./operation.js";
import { invalid } from "./parse.js";
import { asDoubles, asExact, boolTerm, type Evaluate, isSafe, type Term } from "./term.js";

function constantOf(term: Term, what: string, least: number, most: number): number {
  const range = asExact(term)?.range;
  if (range && range.min === range.max && range.min >= least && range.min <= most) return Number(range.min);
  throw invalid(`${what} must be a whole number from ${least} to ${most}, written as a constant`);
}

/** The bits as doubles, which hold up to 53 of them. What is no whole number gives `otherwise`. */
function bitsAsDoubles(
  word: Term,
  from: number,
  count: number,
  name: string,
  otherwise: number,
): Evaluate<Float64Array> {
  const scratch = createScratch();
  const [shift, unit, modulus] = [BigInt(from), 2 ** from, 2 ** count];
  if (word.kind === "exact") {
    return (batch, output) =>
      Float64Array.from(word.evaluate(batch, output), (value) => Number(BigInt.asUintN(count, value >> shift)));
  }
  const evaluate = asDoubles(word, name);
  return (batch, output) => {
    const [words, results] = [evaluate(batch, output), scratch(batch.times.length)];
    let others = 0;
    for (let i = 0; i < words.length; i++) {
      const shifted = Math.floor(words[i]! / unit);
      const isWhole = Number.isSafeInteger(words[i]);
      results[i] = isWhole ? shifted - modulus * Math.floor(shifted / modulus) : otherwise;
      if (!isWhole && !Number.isNaN(words[i])) others++;
    }
    const message = `${name} got a value that is no whole number of up to 53 bits, and took it for NaN`;
    if (others > 0) output.warn("not-an-integer", message, others);
    return results;
  };
}

/** One bit as a bool. That of NaN is false, as every test of it is. */
export const bit: Operation = {
  arity: [2, 2],
  build: ([word, place], name) =>
    boolTerm(bitsAsDoubles(word!, constantOf(place!, "the place of a bit", 0, 63), 1, name, 0)),
};

/** A run of bits as an unsigned integer. */
export const bits: Operation = {
  arity: [3, 3],
  build([word, first, length], name) {
    const from = constantOf(first!, "the first of some bits", 0, 63);
    const count = constantOf(length!, `the count of bits from bit ${from}`, 1, 64 - from);
    const range = { min: 0n, max: 2n ** BigInt(count) - 1n };
    const exact = asExact(word!);
    if (!exact || isSafe(range))
      return { kind: "double", range: exact && range, evaluate: bitsAsDoubles(word!, from, count, name, NaN) };
    const shift = BigInt(from);
    return {
      kind: "exact",
      range,
      evaluate: (batch, output) => exact.evaluate(batch, output).map((value) => BigInt.asUintN(count, value >> shift)),
    };
  },
};
