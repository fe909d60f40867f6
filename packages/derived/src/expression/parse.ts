// Parses the text of an expression.
import { LIMITS, messageOf, PjError } from "@pj/base";
import type jsep from "jsep";
import * as jsepModule from "jsep";

/** An expression as a tree. Operators are calls, named by their sign; unary minus is `negate`. */
export type Tree =
  | { readonly kind: "constant"; readonly value: number | bigint | boolean | string }
  | { readonly kind: "path"; readonly path: string }
  | { readonly kind: "call"; readonly name: string; readonly args: readonly Tree[]; readonly output?: string };

/** A flat sum nests no brackets, but its tree is as deep as it is long. */
const MOST_TERMS = 1024;
const CONSTANTS = new Map([
  ["pi", Math.PI],
  ["e", Math.E],
  ["inf", Infinity],
  ["nan", NaN],
]);
const COMPARISONS = [
  ["<", "<=", ">", ">="],
  ["==", "!="],
];
const PATH = /\{((?:\\[{}\\]|\\(?![{}\\])|[^\\{}])*)\}/y;

// jsep's declarations leave its class out. Extending it, unlike its hooks, changes nothing for its other users.
declare class JsepParser {
  constructor(text: string);
  index: number;
  readonly expr: string;
  parse(): jsep.Expression;
  gobbleSpaces(): void;
  gobbleToken(): jsep.Expression | false;
  gobbleGroup(): jsep.Expression | false;
  gobbleExpression(): jsep.Expression | false;
  throwError(message: string): never;
}
const { Jsep } = jsepModule as unknown as { Jsep: typeof JsepParser };

/** Adds paths in braces and the limits, and keeps brackets in the tree. */
class Parser extends Jsep {
  #depth = -1;
  #terms = 0;

  override gobbleExpression(): jsep.Expression | false {
    return this.#nested(() => super.gobbleExpression());
  }

  override gobbleGroup(): jsep.Expression | false {
    const inner = super.gobbleGroup();
    return inner && { type: "Group", inner };
  }

  override gobbleToken(): jsep.Expression | false {
    if (++this.#terms > MOST_TERMS) this.throwError(`more than ${MOST_TERMS} terms; split the expression`);
    this.gobbleSpaces();
    const first = this.expr.charAt(this.index);
    if (/[-+!~]/.test(first)) return this.#nested(() => super.gobbleToken());
    if (first !== "{") return super.gobbleToken();
    PATH.lastIndex = this.index;
    const path = PATH.exec(this.expr)?.[1];
    if (!path?.trim()) this.throwError("a path is empty or lacks its }");
    this.index = PATH.lastIndex;
    return { type: "Path", path: path.replace(/\\([{}\\])/g, "$1") };
  }

  #nested<T>(gobble: () => T): T {
    if (++this.#depth > LIMITS.nesting) this.throwError(`nesting deeper than ${LIMITS.nesting} levels`);
    const node = gobble();
    this.#depth--;
    return node;
  }
}

/** The error for an expression that cannot be understood. */
export function invalid(message: string): PjError {
  return new PjError("bad-expression", message);
}

function call(name: string, ...args: jsep.Expression[]): Tree {
  return { kind: "call", name, args: args.map(toTree) };
}

function literalToTree({ value, raw }: jsep.Literal): Tree {
  if (value === null || value instanceof RegExp) throw invalid(`${raw} is no value; rows with a null are left out`);
  const isInteger = /^\d+$/.test(raw) && BigInt(raw) < 2n ** 64n;
  return { kind: "constant", value: isInteger ? BigInt(raw) : value };
}

function unaryToTree(operator: string, operand: Tree): Tree {
  return { kind: "call", name: { "-": "negate", "+": "plus" }[operator] ?? operator, args: [operand] };
}

/** jsep binds a sign tighter than a power, but in mathematics -x ** 2 is -(x ** 2). */
function powerToTree(base: jsep.Expression, exponent: jsep.Expression): Tree {
  if (base.type !== "UnaryExpression") return call("**", base, exponent);
  const { operator, argument } = base as jsep.UnaryExpression;
  return unaryToTree(operator, powerToTree(argument, exponent));
}

/** `1 < x < 3` would compare a bool with 3, and so hold for every x. */
function refuseChain({ operator, left }: jsep.BinaryExpression): void {
  const before = left.type === "BinaryExpression" ? (left as jsep.BinaryExpression).operator : "";
  if (COMPARISONS.some((kind) => kind.includes(operator) && kind.includes(before)))
    throw invalid(`comparisons do not chain; write a ${before} b && b ${operator} c`);
}

function toTree(expression: jsep.Expression): Tree {
  if (expression.type === "Path") return { kind: "path", path: expression["path"] as string };
  if (expression.type === "Group") return toTree(expression["inner"] as jsep.Expression);
  const node = expression as jsep.CoreExpression;
  switch (node.type) {
    case "Literal":
      return literalToTree(node);
    case "Identifier": {
      const value = CONSTANTS.get(node.name);
      if (value === undefined)
        throw invalid(
          `"${node.name}" is unknown; the whole path of a series goes in braces, as in {${node.name}} or {imu/gyro.x}`,
        );
      return { kind: "constant", value };
    }
    case "UnaryExpression":
      return unaryToTree(node.operator, toTree(node.argument));
    case "BinaryExpression":
      refuseChain(node);
      return node.operator === "**" ? powerToTree(node.left, node.right) : call(node.operator, node.left, node.right);
    case "ConditionalExpression":
      return call("?:", node.test, node.consequent, node.alternate);
    case "CallExpression":
      if (node.callee.type !== "Identifier") throw invalid("only a function's name can be called; is a * missing?");
      return call((node.callee as jsep.Identifier).name, ...node.arguments);
    case "MemberExpression": {
      const object = node.computed || node.object.type !== "CallExpression" ? undefined : toTree(node.object);
      if (object?.kind !== "call") throw invalid("a series goes in braces, as in {imu/gyro[0]} or {pose.x}");
      return { ...object, output: (node.property as jsep.Identifier).name };
    }
    default:
      throw invalid("expected one expression, with an operator between every two values");
  }
}

/** Parses an expression. Throws a `PjError` that says what is wrong with it. */
export function parseExpression(text: string): Tree {
  try {
    return toTree(new Parser(text).parse());
  } catch (thrown) {
    const message = messageOf(thrown);
    throw invalid(message.startsWith('Unexpected "="') ? `${message}; to compare, write ==` : message);
  }
}
