import { PjError, type PrimitiveType, type Transform, type TransformDefinition, type Value } from "@pj/base";
import { BUILT_INS } from "../builtins/built-ins.js";
import { compileFormula, evaluateConstant, type Formula } from "./formula.js";
import { OPERATIONS } from "./operators.js";
import { invalid, parseExpression, type Tree } from "./parse.js";

/** A series that a step reads: one named by a path, or an output of another step. */
export type Operand = { readonly path: string } | { readonly step: Step; readonly output: string | undefined };

/**
 * One node of an expression. A transform call is a step of its own, so that it sees its input at that input's own rate,
 * just as if it had been given a name.
 */
export interface Step {
  readonly inputs: readonly Operand[];
  /** Whether it works row by row. Its one output is then named `value`. */
  readonly isFormula?: boolean;
  /** Throws if the inputs' types do not suit it. */
  create(inputTypes: readonly PrimitiveType[], hasHugeInput: boolean): Transform;
}

type Call = Extract<Tree, { kind: "call" }>;
type Definitions = ReadonlyMap<string, TransformDefinition>;

const HINTS = new Map([
  ["^", "write a power as x ** 2"],
  ["&", "write && for and"],
  ["|", "write || for or"],
  ["===", "write =="],
  ["!==", "write !="],
]);

function unknownFunction(name: string, definitions: Definitions): PjError {
  const known = [...OPERATIONS.keys(), ...definitions.keys()].filter((other) => !["negate", "plus"].includes(other));
  const isWord = (text: string): boolean => /^\w/.test(text);
  const hint = HINTS.get(name) ?? `use one of ${known.filter((other) => isWord(other) === isWord(name)).join(" ")}`;
  return new PjError("unknown-function", `there is no ${isWord(name) ? "function" : "operator"} "${name}"; ${hint}`);
}

/** Gives the row-by-row part of a tree, and adds the series that it reads to `inputs`. */
function toFormula(tree: Tree, inputs: Operand[], definitions: Definitions): Formula {
  if (tree.kind === "constant") return tree;
  if (tree.kind === "path" || definitions.has(tree.name)) {
    const known = tree.kind === "path" ? inputs.findIndex((input) => "path" in input && input.path === tree.path) : -1;
    return { kind: "input", index: known >= 0 ? known : inputs.push(toOperand(tree, definitions)) - 1 };
  }
  const { name } = tree;
  const operation = OPERATIONS.get(name);
  if (!operation) throw unknownFunction(name, definitions);
  if (tree.output !== undefined) throw invalid(`${name} has one output; leave out .${tree.output}`);
  const [fewest, most] = operation.arity;
  if (tree.args.length < fewest || tree.args.length > most) {
    throw invalid(`${name} takes ${most > fewest ? "at least " : ""}${fewest}, but got ${tree.args.length} arguments`);
  }
  return { kind: "operation", name, operation, args: tree.args.map((arg) => toFormula(arg, inputs, definitions)) };
}

function formulaStep(tree: Tree, definitions: Definitions): Step {
  const inputs: Operand[] = [];
  const formula = toFormula(tree, inputs, definitions);
  if (inputs.length === 0) throw invalid("a constant has no times; name a series in braces, as in {imu/gyro[0]}");
  return {
    inputs,
    isFormula: true,
    create: (inputTypes, hasHugeInput) => compileFormula(formula, inputTypes, hasHugeInput),
  };
}

function callStep({ name, args }: Call, definitions: Definitions): Step {
  const definition = definitions.get(name)!;
  const { inputCount } = definition;
  if (args.length < inputCount) throw invalid(`${name} takes ${inputCount} series, but got ${args.length}`);
  const parameters = args.slice(inputCount).map((arg, i) => {
    const series: Operand[] = [];
    const formula = toFormula(arg, series, definitions);
    if (series.length > 0) throw invalid(`argument ${inputCount + i + 1} of ${name} must be a constant, not a series`);
    return evaluateConstant(formula, name);
  });
  const inputs = args.slice(0, inputCount).map((arg) => toOperand(arg, definitions));
  return { inputs, create: (inputTypes) => definition.create(parameters, inputTypes) };
}

function toOperand(tree: Tree, definitions: Definitions): Operand {
  if (tree.kind === "path") return { path: tree.path };
  if (tree.kind === "call" && definitions.has(tree.name))
    return { step: callStep(tree, definitions), output: tree.output };
  return { step: formulaStep(tree, definitions), output: undefined };
}

/** Gives the value of a path that stands for a constant, and nothing for one that names a series. */
export type ConstantResolver = (path: string) => Value | undefined;

function withConstants(tree: Tree, constantOf: ConstantResolver): Tree {
  if (tree.kind === "call") return { ...tree, args: tree.args.map((arg) => withConstants(arg, constantOf)) };
  const value = tree.kind === "path" ? constantOf(tree.path) : undefined;
  return value === undefined ? tree : { kind: "constant", value };
}

/** Plans an expression, which may call `transforms` besides the built-ins. Throws a `PjError` if it is wrong. */
export function planExpression(
  text: string,
  transforms: readonly TransformDefinition[],
  constantOf: ConstantResolver,
): Step {
  // `abs` works row by row, so it needs no step of its own.
  const callable = [...BUILT_INS.filter(({ name }) => !OPERATIONS.has(name)), ...transforms];
  const definitions = new Map(callable.map((definition) => [definition.name, definition]));
  const tree = withConstants(parseExpression(text), constantOf);
  const isWholeCall = tree.kind === "call" && definitions.has(tree.name) && tree.output === undefined;
  return isWholeCall ? callStep(tree, definitions) : formulaStep(tree, definitions);
}

/** Every path that a step and the steps under it name, in the order of the text. */
export function pathsOf(step: Step): string[] {
  return step.inputs.flatMap((input) => ("path" in input ? [input.path] : pathsOf(input.step)));
}
