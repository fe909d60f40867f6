// Compiles the row-by-row part of an expression to a transform.
import type { PrimitiveType, Transform, TransformOutput } from "@pj/base";
import { gather } from "../samples.js";
import { fromKernel } from "../transforms/define.js";
import type { Operation } from "./operation.js";
import { asDoubles, constantTerm, type ExactTerm, inputTerm, rangeOfType, type Term } from "./term.js";

/** The part of an expression that works row by row, on inputs that are already joined. */
export type Formula =
  | { readonly kind: "constant"; readonly value: number | bigint | boolean | string }
  | { readonly kind: "input"; readonly index: number }
  | {
      readonly kind: "operation";
      readonly name: string;
      readonly operation: Operation;
      readonly args: readonly Formula[];
    };

function toTerm(formula: Formula, inputTypes: readonly PrimitiveType[]): Term {
  if (formula.kind === "constant") return constantTerm(formula.value);
  if (formula.kind === "input") return inputTerm(formula.index, inputTypes[formula.index]!);
  const args = formula.args.map((argument) => toTerm(argument, inputTypes));
  return formula.operation.build(args, formula.name);
}

const NO_OUTPUT: TransformOutput = { emit() {}, emitBatch() {}, warn() {} };

/** The value of a formula with no inputs, as a parameter of the function with this name. */
export function evaluateConstant(formula: Formula, name: string): number {
  return asDoubles(toTerm(formula, []), name)({ times: new BigInt64Array(1), columns: [] }, NO_OUTPUT)[0]!;
}

function exactTransform({ range, evaluate }: ExactTerm, hasHugeInput: boolean): Transform {
  // Taking a little from a uint64 may give a negative number or one past int64; the data tell which is likelier.
  const isUnsigned = range.max >= 2n ** 63n && (range.min >= 0n || (hasHugeInput && -range.min * 2n < range.max));
  const type = isUnsigned ? "uint64" : "int64";
  const { min, max } = rangeOfType(type)!;
  const IntegerArray = isUnsigned ? BigUint64Array : BigInt64Array;
  return fromKernel({
    outputs: [{ path: "value", type }],
    run(batch, output) {
      const values = evaluate(batch, output);
      const column = new IntegerArray(values);
      const rows = Int32Array.from(values.keys()).filter((row) => values[row]! >= min && values[row]! <= max);
      if (rows.length === values.length) return output.emitBatch({ times: batch.times, columns: [column] });
      const message = `a result does not fit ${type} and was left out; multiply a term by 1.0 to compute in doubles`;
      output.warn("out-of-range", message, values.length - rows.length);
      output.emitBatch({ times: gather(batch.times, rows) as BigInt64Array, columns: [gather(column, rows)] });
    },
  });
}

/**
 * The transform that computes a formula. `hasHugeInput` says that some input holds a value past int64. Throws a
 * `PjError` if the inputs' types do not suit the formula.
 */
export function compileFormula(
  formula: Formula,
  inputTypes: readonly PrimitiveType[],
  hasHugeInput: boolean,
): Transform {
  const term = toTerm(formula, inputTypes);
  if (term.kind === "exact") return exactTransform(term, hasHugeInput);
  const type = term.kind === "string" ? "string" : term.isBool ? "bool" : "float64";
  return fromKernel({
    outputs: [{ path: "value", type }],
    run: (batch, output) => output.emitBatch({ times: batch.times, columns: [term.evaluate(batch, output)] }),
  });
}
