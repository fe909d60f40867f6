// Tells from min and max alone whether a condition may hold, by interval arithmetic.
import type { Value } from "@pj/base";
import type { Tree } from "@pj/derived/internal/parts";
import { Infinities, type Scalar, type Statistics } from "../format/statistics.js";

/** Every value lies from `low` to `high`, or is NaN if `mayBeNaN`. With no ends, there is none but NaN. */
export interface Bounds {
  readonly low: Scalar | undefined;
  readonly high: Scalar | undefined;
  readonly mayBeNaN: boolean;
}

/** `undefined` stands for any value at all. */
type Known = Bounds | undefined;
type Rule = (a: Known, b: Known) => Known;

/** The bounds of the values that some statistics describe. */
export function boundsOf({ min, max, nans, infinities }: Statistics): Bounds {
  const below = infinities & Infinities.negative ? -Infinity : undefined;
  const above = infinities & Infinities.positive ? Infinity : undefined;
  return { low: below ?? min ?? above, high: above ?? max ?? below, mayBeNaN: nans > 0 };
}

/** The bounds of one value. */
export function boundsOfValue(value: Value): Bounds {
  const scalar = Number.isNaN(value) ? undefined : typeof value === "boolean" ? Number(value) : value;
  return { low: scalar, high: scalar, mayBeNaN: scalar === undefined };
}

function truth(mayHold: boolean, mayFail: boolean): Bounds {
  return { low: mayFail || !mayHold ? 0 : 1, high: mayHold ? 1 : 0, mayBeNaN: false };
}

const EITHER = truth(true, true);
const mayBeTrue = (a: Known): boolean => !a || (a.low !== undefined && (Number(a.low) !== 0 || Number(a.high) !== 0));
const mayBeFalse = (a: Known): boolean => !a || a.mayBeNaN || (Number(a.low) <= 0 && Number(a.high) >= 0);
const not = (a: Known): Bounds => truth(mayBeFalse(a), mayBeTrue(a));

interface Ends {
  readonly low: Scalar;
  readonly high: Scalar;
}

/** JavaScript compares a bigint with a double exactly, and text by code unit, just as the rows are compared. */
function comparison(mayHold: (a: Ends, b: Ends) => boolean, mayFail: (a: Ends, b: Ends) => boolean): Rule {
  return (a, b) => {
    if (!a || !b) return EITHER;
    if (a.low === undefined || b.low === undefined) return truth(false, true);
    return truth(mayHold(a as Ends, b as Ends), a.mayBeNaN || b.mayBeNaN || mayFail(a as Ends, b as Ends));
  };
}

const less = comparison(
  (a, b) => a.low < b.high,
  (a, b) => a.high >= b.low,
);
const atMost = comparison(
  (a, b) => a.low <= b.high,
  (a, b) => a.high > b.low,
);
const equal = comparison(
  (a, b) => a.low <= b.high && b.low <= a.high,
  (a, b) => a.low < b.high || b.low < a.high,
);

/** Within this size, doubles and exact integers give the same results, so it does not matter which the rows use. */
const isModest = (value: Scalar | undefined): boolean =>
  typeof value !== "string" && Math.abs(Number(value)) <= Number.MAX_SAFE_INTEGER;

/** For an operation that has its extremes where its arguments have theirs. Rounding keeps order, so it does no harm. */
function atCorners(apply: (a: number, b: number) => number): Rule {
  return (a, b) => {
    if (!a || !b || ![a.low, a.high, b.low, b.high].every(isModest)) return undefined;
    const corners = [a.low, a.high].flatMap((x) => [apply(Number(x), Number(b.low)), apply(Number(x), Number(b.high))]);
    if (!corners.every(isModest)) return undefined;
    return { low: Math.min(...corners), high: Math.max(...corners), mayBeNaN: a.mayBeNaN || b.mayBeNaN };
  };
}

function negate(a: Known): Known {
  if (a?.low === undefined) return a;
  return { low: -(a.high as number), high: -(a.low as number), mayBeNaN: a.mayBeNaN };
}

function absolute(a: Known): Known {
  if (a?.low === undefined || Number(a.low) >= 0) return a;
  const mirrored = negate(a)!;
  if (Number(a.high) <= 0) return mirrored;
  return { low: 0, high: mirrored.high! > a.high! ? mirrored.high : a.high, mayBeNaN: a.mayBeNaN };
}

const multiply = atCorners((a, b) => a * b);
const divide = atCorners((a, b) => a / b);

const RULES: ReadonlyMap<string, Rule> = new Map<string, Rule>([
  ["<", less],
  ["<=", atMost],
  [">", (a, b) => less(b, a)],
  [">=", (a, b) => atMost(b, a)],
  ["==", equal],
  ["!=", (a, b) => not(equal(a, b))],
  ["!", not],
  ["&&", (a, b) => truth(mayBeTrue(a) && mayBeTrue(b), mayBeFalse(a) || mayBeFalse(b))],
  ["||", (a, b) => truth(mayBeTrue(a) || mayBeTrue(b), mayBeFalse(a) && mayBeFalse(b))],
  ["+", atCorners((a, b) => a + b)],
  ["-", atCorners((a, b) => a - b)],
  ["*", multiply],
  ["/", (a, b) => (b && (Number(b.low) > 0 || Number(b.high) < 0) ? divide(a, b) : undefined)],
  ["min", atCorners(Math.min)],
  ["max", atCorners(Math.max)],
  ["previous", (a) => a],
  ["nearest", (a) => a],
  ["negate", negate],
  ["abs", absolute],
  ["degrees", (a) => multiply(a, boundsOfValue(180 / Math.PI))],
  ["radians", (a) => multiply(a, boundsOfValue(Math.PI / 180))],
  ["isnan", (a) => (a ? truth(a.mayBeNaN, a.low !== undefined) : EITHER)],
  [
    "isfinite",
    (a) => (a ? truth(a.low !== undefined, a.mayBeNaN || a.low === -Infinity || a.high === Infinity) : EITHER),
  ],
]);

/** Whether an expression may hold for some row, given the bounds of its paths. It errs only towards `true`. */
export type Pruner = (boundsOfPath: (path: string) => Known) => boolean;

function compile(tree: Tree, transformNames: ReadonlySet<string>): (of: (path: string) => Known) => Known {
  if (tree.kind === "path") return (of) => of(tree.path);
  if (tree.kind === "constant") {
    const bounds = boundsOfValue(tree.value);
    return () => bounds;
  }
  const rule = transformNames.has(tree.name) ? undefined : RULES.get(tree.name);
  if (!rule || tree.args.length > 2) return () => undefined;
  const [a, b] = tree.args.map((arg) => compile(arg, transformNames));
  return (of) => rule(a?.(of), b?.(of));
}

/** The expression must suit its paths' types. A plugin's transform may have an operation's name, and is not judged. */
export function createPruner(tree: Tree, transformNames: ReadonlySet<string>): Pruner {
  const boundsOfTree = compile(tree, transformNames);
  return (boundsOfPath) => mayBeTrue(boundsOfTree(boundsOfPath));
}
