// Turns the text of an algebraic conversion, such as `2 * sin(X) + 1`, into a function. Nothing is evaluated as code.
import { assertValid } from "@pj/format-kit";

type Term = (x: number) => number;
type Operator = (a: number, b: number) => number;

/** Both parsing and evaluating recurse at most once for each token. */
const MOST_TOKENS = 1000;
const TOKEN = /(?:0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)|\w+|\*\*|<<|>>|[<>=!]=|&&|\|\||\S/g;

/** From the loosest to the tightest. */
const LEVELS: readonly Readonly<Record<string, Operator>>[] = [
  { "||": (a, b) => Number(a !== 0 || b !== 0) },
  { "&&": (a, b) => Number(a !== 0 && b !== 0) },
  { "|": (a, b) => (a | b) >>> 0 },
  { "&": (a, b) => (a & b) >>> 0 },
  { "==": (a, b) => Number(a === b), "!=": (a, b) => Number(a !== b) },
  {
    "<": (a, b) => Number(a < b),
    ">": (a, b) => Number(a > b),
    "<=": (a, b) => Number(a <= b),
    ">=": (a, b) => Number(a >= b),
  },
  { "<<": (a, b) => a * 2 ** b, ">>": (a, b) => Math.floor(a / 2 ** b) },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => a / b, "%": (a, b) => a % b },
  { "^": (a, b) => a ** b, "**": (a, b) => a ** b },
];
const POWER_LEVEL = LEVELS.length - 1;
const OPERATORS = new Map(
  LEVELS.flatMap((operators, level) =>
    Object.entries(operators).map(([sign, apply]) => [sign, { level, apply }] as const),
  ),
);

const MATH = "abs sqrt exp log log10 sin cos tan asin acos atan sinh cosh tanh floor ceil round pow min max".split(" ");
const FUNCTIONS = new Map(MATH.map((name) => [name, Math[name as "pow"]]));
const OTHER_NAMES = new Map(
  Object.entries({ ln: "log", arcsin: "asin", arccos: "acos", arctan: "atan", power: "pow" }),
);

/** Throws `corrupt` for text that is no formula. Its input is `X` or `X1`. */
export function compileFormula(text: string): Term {
  const fault = `the formula ${JSON.stringify(text.slice(0, 60))} cannot be read`;
  const tokens = (text.toLowerCase().match(TOKEN) ?? []).reverse();
  assertValid(tokens.length <= MOST_TOKENS, fault);
  const takes = (token: string): boolean => tokens.at(-1) === token && tokens.pop() === token;

  function expression(leastLevel: number): Term {
    let term = operand();
    for (let next; (next = OPERATORS.get(tokens.at(-1) ?? "")) && next.level >= leastLevel;) {
      tokens.pop();
      const [left, right, { apply }] = [term, expression(Math.min(next.level + 1, POWER_LEVEL)), next];
      term = (x) => apply(left(x), right(x));
    }
    return term;
  }

  function operand(): Term {
    const token = tokens.pop() ?? "";
    if (token === "x" || token === "x1") return (x) => x;
    if (token === "-" || token === "+") {
      const inner = expression(POWER_LEVEL);
      return token === "-" ? (x) => -inner(x) : inner;
    }
    const constant = token === "pi" ? Math.PI : /^[\d.]/.test(token) ? Number(token) : NaN;
    if (!Number.isNaN(constant)) return () => constant;
    const call = FUNCTIONS.get(OTHER_NAMES.get(token) ?? token);
    assertValid(call ? takes("(") : token === "(", fault);
    const first = expression(0);
    const second = call?.length === 2 && takes(",") ? expression(0) : undefined;
    assertValid(takes(")"), fault);
    return call ? (x) => call(first(x), second?.(x) ?? NaN) : first;
  }

  const formula = expression(0);
  assertValid(tokens.length === 0, fault);
  return formula;
}
