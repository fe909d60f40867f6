// The table of operators and row-by-row functions, with the types that each takes and gives.
import { maxBigInt, minBigInt, type Range } from "@pj/base";
import { createScratch } from "../transforms/define.js";
import { bit, bits } from "./bits.js";
import type { Operation } from "./operation.js";
import { invalid } from "./parse.js";
import { asDoubles, asExact, boolTerm, constantTerm, type Evaluate, isSafe, type Term } from "./term.js";

type Scalar = number | bigint | string;
type Fill<T> = (result: Float64Array, a: T, b: T) => void;

function combine<T>(left: Evaluate<T>, right: Evaluate<T>, fill: Fill<T>): Evaluate<Float64Array> {
  const scratch = createScratch();
  return (batch, output) => {
    const result = scratch(batch.times.length);
    fill(result, left(batch, output), right(batch, output));
    return result;
  };
}

function each<T>(apply: (a: T, b: T) => number | boolean): Fill<ArrayLike<T>> {
  return (result, a, b) => {
    for (let i = 0; i < result.length; i++) result[i] = Number(apply(a[i]!, b[i]!));
  };
}

/** The four basic operators share a loop with no call in it, as most formulas are made of little else. */
function basic(sign: "+" | "-" | "*" | "/"): Fill<Float64Array> {
  const which = "+-*/".indexOf(sign);
  return (result, a, b) => {
    for (let i = 0; i < result.length; i++) {
      const x = a[i]!;
      const y = b[i]!;
      result[i] = which === 0 ? x + y : which === 1 ? x - y : which === 2 ? x * y : x / y;
    }
  };
}

function spanOf(values: readonly bigint[]): Range<bigint> {
  return { min: values.reduce(minBigInt), max: values.reduce(maxBigInt) };
}

type Exact = (a: bigint, b: bigint) => bigint;

/** `exact` is used where an integer meets a 64-bit one. It must have its extremes where its arguments have theirs. */
function arithmetic(fill: Fill<Float64Array>, exact?: Exact, mostArguments = 2): Operation {
  const pair = (left: Term, right: Term, name: string): Term => {
    const [a, b] = [asExact(left), asExact(right)];
    let range: Range<bigint> | undefined;
    if (exact && a && b) {
      range = spanOf([a.range.min, a.range.max].flatMap((x) => [exact(x, b.range.min), exact(x, b.range.max)]));
      if (range.min === range.max) return constantTerm(range.min);
      if (left.kind === "exact" || right.kind === "exact") {
        const evaluate: Evaluate<bigint[]> = (batch, output) => {
          const others = b.evaluate(batch, output);
          return a.evaluate(batch, output).map((value, i) => exact(value, others[i]!));
        };
        return { kind: "exact", range, evaluate };
      }
    }
    const evaluate = combine(asDoubles(left, name), asDoubles(right, name), fill);
    return { kind: "double", evaluate, range: range && isSafe(range) ? range : undefined };
  };
  return { arity: [2, mostArguments], build: (args, name) => args.reduce((left, right) => pair(left, right, name)) };
}

/** Two doubles are in one of four orders, so `holds` is asked once for each, and the loop has no call in it. */
function byOrder(holds: (a: Scalar, b: Scalar) => boolean): Fill<Float64Array> {
  const [less, equal, greater, unordered] = [-1, 0, 1, NaN].map((value) => Number(holds(value, 0)));
  return (result, a, b) => {
    for (let i = 0; i < result.length; i++) {
      const x = a[i]!;
      const y = b[i]!;
      result[i] = x < y ? less! : x > y ? greater! : x === y ? equal! : unordered!;
    }
  };
}

/** JavaScript compares a bigint with a double exactly, so neither side is converted. */
function comparison(holds: (a: Scalar, b: Scalar) => boolean): Operation {
  const fillDoubles = byOrder(holds);
  return {
    arity: [2, 2],
    build([left, right], name) {
      if (left!.kind === "double" && right!.kind === "double")
        return boolTerm(combine(left!.evaluate, right!.evaluate, fillDoubles));
      if ((left!.kind === "string") !== (right!.kind === "string")) {
        throw invalid(`${name} got a string and a number; put text in quotes, and numbers without`);
      }
      return boolTerm(combine<ArrayLike<Scalar>>(left!.evaluate, right!.evaluate, each(holds)));
    },
  };
}

function isEqual(a: Scalar, b: Scalar): boolean {
  return typeof a === typeof b ? a === b : a <= b && !(a < b);
}

/** Zero and NaN are false. */
function truthOf(term: Term, name: string): Evaluate<ArrayLike<Scalar>> {
  return term.kind === "exact" ? term.evaluate : asDoubles(term, name);
}

/** It holds where at least so many of its two sides do. */
function logic(fewest: 1 | 2): Operation {
  const fill: Fill<ArrayLike<Scalar>> = (result, a, b) => {
    for (let i = 0; i < result.length; i++) result[i] = (a[i] ? 1 : 0) + (b[i] ? 1 : 0) >= fewest ? 1 : 0;
  };
  return { arity: [2, 2], build: ([a, b], name) => boolTerm(combine(truthOf(a!, name), truthOf(b!, name), fill)) };
}

function choose([test, yes, no]: readonly Term[], name: string): Term {
  const truth = truthOf(test!, name);
  const select =
    <T>(a: Evaluate<ArrayLike<T>>, b: Evaluate<ArrayLike<T>>): Evaluate<T[]> =>
    (batch, output) => {
      const [ifTrue, ifFalse] = [a(batch, output), b(batch, output)];
      return Array.from(truth(batch, output), (holds, i) => (holds ? ifTrue[i]! : ifFalse[i]!));
    };
  if (yes!.kind === "string" && no!.kind === "string")
    return { kind: "string", evaluate: select(yes!.evaluate, no!.evaluate) };
  const [a, b] = [asExact(yes!), asExact(no!)];
  const range = a && b && spanOf([a.range.min, a.range.max, b.range.min, b.range.max]);
  if (range && !isSafe(range)) return { kind: "exact", range, evaluate: select(a.evaluate, b.evaluate) };
  const selected = select(asDoubles(yes!, name), asDoubles(no!, name));
  return { kind: "double", range, evaluate: (batch, output) => new Float64Array(selected(batch, output)) };
}

/** A function of one number, which on an integer either changes nothing or needs a double. */
function unary(apply: (value: number) => number | boolean, keepsIntegers = false): Operation {
  return {
    arity: [1, 1],
    build([term], name) {
      if (keepsIntegers && asExact(term!)) return term!;
      return {
        kind: "double",
        evaluate: combine(asDoubles(term!, name), asDoubles(constantTerm(0), name), each(apply)),
      };
    },
  };
}

function withConstant(operation: Operation, value: bigint | number): Operation {
  return { arity: [1, 1], build: ([term], name) => operation.build([term!, constantTerm(value)], name) };
}

function predicate(holds: (value: number) => boolean): Operation {
  const fill = each<Scalar>((value) => holds(Number(value)));
  const zero = asDoubles(constantTerm(0), "");
  return { arity: [1, 1], build: ([term], name) => boolTerm(combine(truthOf(term!, name), zero, fill)) };
}

const multiply = arithmetic(basic("*"), (a, b) => a * b);
const negate = withConstant(multiply, -1n);
const power = arithmetic(each(Math.pow));
const minimum = arithmetic(each(Math.min), minBigInt, Infinity);
const maximum = arithmetic(each(Math.max), maxBigInt, Infinity);

const absolute: Operation = {
  arity: [1, 1],
  build([term], name) {
    if (term!.kind !== "exact") return { ...unary(Math.abs).build([term!], name), ...magnitudeOf(term!) };
    const evaluate: Evaluate<bigint[]> = (batch, output) => term!.evaluate(batch, output).map((v) => (v < 0n ? -v : v));
    return { kind: "exact", range: magnitudeOf(term!).range!, evaluate };
  },
};

function magnitudeOf(term: Term): { range?: Range<bigint> } {
  const range = asExact(term)?.range;
  return range ? { range: { min: 0n, max: spanOf([-range.min, range.max]).max } } : {};
}

const MATHS = [
  "sqrt",
  "cbrt",
  "exp",
  "log",
  "log2",
  "log10",
  "sign",
  "sin",
  "cos",
  "tan",
  "asin",
  "acos",
  "atan",
  "sinh",
  "cosh",
  "tanh",
  "asinh",
  "acosh",
  "atanh",
] as const;

/** Every operator and row-by-row function, by the name that the parser gives it. */
export const OPERATIONS: ReadonlyMap<string, Operation> = new Map<string, Operation>([
  ["+", arithmetic(basic("+"), (a, b) => a + b)],
  ["-", arithmetic(basic("-"), (a, b) => a - b)],
  ["*", multiply],
  ["/", arithmetic(basic("/"))],
  ["%", arithmetic(each((a, b) => a % b))],
  ["**", power],
  ["negate", negate],
  ["plus", withConstant(multiply, 1n)],
  ["<", comparison((a, b) => a < b)],
  ["<=", comparison((a, b) => a <= b)],
  [">", comparison((a, b) => a > b)],
  [">=", comparison((a, b) => a >= b)],
  ["==", comparison(isEqual)],
  ["!=", comparison((a, b) => !isEqual(a, b))],
  ["&&", logic(2)],
  ["||", logic(1)],
  ["!", predicate((value) => !value)],
  ["?:", { arity: [3, 3], build: choose }],
  ["abs", absolute],
  ["min", minimum],
  ["max", maximum],
  [
    "clamp",
    { arity: [3, 3], build: ([x, low, high], name) => minimum.build([maximum.build([x!, low!], name), high!], name) },
  ],
  ["pow", power],
  ["atan2", arithmetic(each(Math.atan2))],
  ["hypot", arithmetic(each(Math.hypot), undefined, Infinity)],
  ["floor", unary(Math.floor, true)],
  ["ceil", unary(Math.ceil, true)],
  ["trunc", unary(Math.trunc, true)],
  ["round", unary((value) => Math.sign(value) * Math.round(Math.abs(value)), true)],
  ["ln", unary(Math.log)],
  ["degrees", withConstant(multiply, 180 / Math.PI)],
  ["radians", withConstant(multiply, Math.PI / 180)],
  ["bit", bit],
  ["bits", bits],
  ["isnan", predicate(Number.isNaN)],
  ["isfinite", predicate(Number.isFinite)],
  ...MATHS.map((name) => [name, unary(Math[name])] as const),
]);
