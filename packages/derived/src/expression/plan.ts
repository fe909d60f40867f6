/** Turns the tree of an expression into steps, each of which becomes a node. */
import { PjError, type PrimitiveType, type Transform, type TransformDefinition, type Value } from "@pj/base";
import { BUILT_INS } from "../transforms/built-ins.js";
import { markGaps, resample } from "../transforms/resample.js";
import { where } from "../transforms/where.js";
import { compileFormula, evaluateConstant, type Formula } from "./formula.js";
import { JOINS, LINEAR, PREVIOUS } from "./joins.js";
import { OPERATIONS } from "./operators.js";
import { invalid, parseExpression, type Tree } from "./parse.js";
import { type InputKind, parseWhereNeeded } from "./quoted.js";
import type { Binding, Operand, Step } from "./step.js";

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
  const known = [...OPERATIONS.keys(), ...JOINS.keys(), ...definitions.keys()].filter(
    (other) => !["negate", "plus"].includes(other),
  );
  const isWord = (text: string): boolean => /^\w/.test(text);
  const hint = HINTS.get(name) ?? `use one of ${known.filter((other) => isWord(other) === isWord(name)).join(" ")}`;
  return new PjError("unknown-function", `there is no ${isWord(name) ? "function" : "operator"} "${name}"; ${hint}`);
}

function checkHasLead(inputs: readonly Operand[]): void {
  if (inputs.length === 0) throw invalid("a constant has no times; name a series in braces, as in {imu/gyro[0]}");
  if (inputs.every(({ follows }) => follows))
    throw invalid(
      "previous(…), linear(…), nearest(…) and within(…) give no rows of their own; name a series outside, as in {got} - previous({want})",
    );
}

/** Gives the row-by-row part of a tree, and adds the series that it reads to `inputs`. */
function toFormula(tree: Tree, inputs: Operand[], definitions: Definitions): Formula {
  if (tree.kind === "constant") return tree;
  if (tree.kind === "path" || definitions.has(tree.name) || JOINS.has(tree.name)) {
    const operand = toOperand(tree, definitions);
    const known = inputs.findIndex(
      (input) =>
        "path" in input && "path" in operand && input.path === operand.path && input.follows === operand.follows,
    );
    return { kind: "input", index: known >= 0 ? known : inputs.push(operand) - 1 };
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
  checkHasLead(inputs);
  return {
    inputs,
    isFormula: true,
    bind(kinds) {
      const { formula: bound, columns } = parseWhereNeeded(formula, kinds);
      return { columns, create: (types, hasHugeInput) => compileFormula(bound, types, hasHugeInput) };
    },
  };
}

/** A transform that refuses text is given the numbers that it spells. */
function bindCall(create: (types: readonly PrimitiveType[]) => Transform, kinds: readonly InputKind[]): Binding {
  const types = kinds.map(({ type }) => type);
  let refusesText = false;
  try {
    if (types.includes("string")) create(types);
  } catch {
    refusesText = true;
  }
  return { columns: kinds.map((kind, input) => ({ input, parses: refusesText && kind.isQuoted() })), create };
}

/** The values of a call's arguments after its series. */
function parametersOf({ name, args }: Call, inputCount: number, definitions: Definitions): number[] {
  if (args.length < inputCount) throw invalid(`${name} takes ${inputCount} series, but got ${args.length}`);
  return args.slice(inputCount).map((arg, i) => {
    const series: Operand[] = [];
    const formula = toFormula(arg, series, definitions);
    if (series.length > 0) throw invalid(`argument ${inputCount + i + 1} of ${name} must be a constant, not a series`);
    return evaluateConstant(formula, name);
  });
}

function callStep(call: Call, definitions: Definitions, definition = definitions.get(call.name)!): Step {
  const parameters = parametersOf(call, definition.inputCount, definitions);
  const inputs = call.args.slice(0, definition.inputCount).map((arg) => toOperand(arg, definitions));
  if (definition === where) inputs[1] = { follows: PREVIOUS, ...inputs[1]! };
  checkHasLead(inputs);
  const picksRows = definition === where || definition === resample;
  return { inputs, picksRows, bind: (kinds) => bindCall((types) => definition.create(parameters, types), kinds) };
}

function toOperand(tree: Tree, definitions: Definitions): Operand {
  if (tree.kind === "path") return { path: tree.path };
  // A plugin's transform may have the name of a join.
  if (tree.kind === "call" && JOINS.has(tree.name) && !definitions.has(tree.name)) {
    if (tree.output !== undefined) throw invalid(`${tree.name} has one output; leave out .${tree.output}`);
    const follows = JOINS.get(tree.name)!(parametersOf(tree, 1, definitions));
    if (follows === LINEAR) return { step: callStep(tree, definitions, markGaps), output: undefined, follows };
    return { ...toOperand(tree.args[0]!, definitions), follows };
  }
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
