// What the engine is given for each node. It needs no part of the expression language.
import type { PrimitiveType, Transform } from "@pj/base";
import { checkJoin, type Join } from "../join.js";
import type { Column, InputKind } from "./quoted.js";

/** A series that a step reads: one named by a path, or an output of another step. */
export type Operand = ({ readonly path: string } | { readonly step: Step; readonly output: string | undefined }) & {
  /** Set if it gives the step no rows, and only has a value at those of the others. */
  readonly follows?: Join | undefined;
};

/** A step that has seen what its inputs are. */
export interface Binding {
  readonly columns: readonly Column[];
  /** Throws if the columns' types do not suit it. */
  readonly create: (columnTypes: readonly PrimitiveType[], hasHugeInput: boolean) => Transform;
}

/**
 * One node of an expression. A transform call is a step of its own, so that it sees its input at that input's own rate,
 * just as if it had been given a name.
 */
export interface Step {
  readonly inputs: readonly Operand[];
  /** Whether it works row by row. Its one output is then named `value`. */
  readonly isFormula?: boolean;
  /** Whether it may give no row for many. */
  readonly picksRows?: boolean;
  bind(inputs: readonly InputKind[]): Binding;
}

/** The step of a transform that is ready to run, such as a script. Its first input gives the rows. */
export function transformStep(paths: readonly string[], transform: Transform, join: Join): Step {
  return {
    inputs: paths.map((path, index) => ({ path, follows: index > 0 ? join : undefined })),
    bind(kinds) {
      checkJoin(join);
      return { columns: kinds.map((_, input) => ({ input, parses: false })), create: () => transform };
    },
  };
}

/** Every path that a step and the steps under it name, in the order of the text. */
export function pathsOf(step: Step): string[] {
  return step.inputs.flatMap((input) => ("path" in input ? [input.path] : pathsOf(input.step)));
}
