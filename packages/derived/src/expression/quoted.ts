/** Decides where a formula reads a series of text as the numbers that it spells. */
import type { PrimitiveType } from "@pj/base";
import type { Formula } from "./formula.js";

/** What is known of a step's input before the step is wired. */
export interface InputKind {
  readonly type: PrimitiveType;
  /** Whether it is text, some of which spells a number. It reads samples, so it is asked only where that matters. */
  isQuoted(): boolean;
}

/** One column that a transform is given: an input of its step, as it is or as numbers. */
export interface Column {
  readonly input: number;
  readonly parses: boolean;
}

const ORDERINGS = ["<", "<=", ">", ">="];
const COMPARISONS = [...ORDERINGS, "==", "!="];

/**
 * The columns that a formula needs, and the formula on those. Quoted numbers are parsed wherever only a number would do,
 * and where two such series are put in order, as "9" comes after "12" in text. Compared with text, they stay text.
 */
export function parseWhereNeeded(whole: Formula, kinds: readonly InputKind[]): { formula: Formula; columns: Column[] } {
  const columns: Column[] = [];
  const isQuoted = (formula: Formula): boolean => formula.kind === "input" && kinds[formula.index]!.isQuoted();
  const isNumber = (formula: Formula): boolean => {
    if (formula.kind === "constant") return typeof formula.value !== "string";
    if (formula.kind === "input") return kinds[formula.index]!.type !== "string";
    return formula.name !== "?:" || formula.args.slice(1).some(isNumber);
  };
  const visit = (formula: Formula, wantsNumber: boolean): Formula => {
    if (formula.kind === "constant") return formula;
    if (formula.kind === "input") {
      const column = { input: formula.index, parses: wantsNumber && isQuoted(formula) };
      const known = columns.findIndex(({ input, parses }) => input === column.input && parses === column.parses);
      return { kind: "input", index: known >= 0 ? known : columns.push(column) - 1 };
    }
    const { name, args } = formula;
    const takesNumber = (position: number): boolean => {
      if (name === "?:") return position === 0 || wantsNumber || isNumber(formula);
      if (!COMPARISONS.includes(name) || args.some(isNumber)) return true;
      return ORDERINGS.includes(name) && args.every(({ kind }) => kind === "input") && args.every(isQuoted);
    };
    return { ...formula, args: args.map((argument, position) => visit(argument, takesNumber(position))) };
  };
  return { formula: visit(whole, false), columns };
}
