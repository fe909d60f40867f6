// What an operator or a function of expressions is.
import type { Term } from "./term.js";

/** An operator or a function that works row by row. */
export interface Operation {
  /** The fewest and the most arguments. */
  readonly arity: readonly [number, number];
  build(args: readonly Term[], name: string): Term;
}
