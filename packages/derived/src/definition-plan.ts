// A plan of definitions, whose contents only this package sees.
import type { Step } from "./expression/step.js";

/** Definitions that have been checked and put in order, but not yet tied to data. */
export interface DefinitionPlan {
  /** Each name comes after those that it depends on. */
  readonly names: readonly string[];
  /** The paths that the definitions name, other than each other's outputs. */
  readonly paths: readonly string[];
}

/** An output of another definition. */
export interface Reference {
  readonly name: string;
  readonly output: string | undefined;
}

/** A definition as the engine adds it. */
export interface PlannedDefinition {
  readonly name: string;
  readonly step: Step;
  readonly references: Map<string, Reference>;
}

const contents = new WeakMap<DefinitionPlan, readonly PlannedDefinition[]>();

/** The definitions of a plan, in order. */
export function definitionsOf(plan: DefinitionPlan): readonly PlannedDefinition[] {
  const definitions = contents.get(plan);
  if (!definitions) throw new TypeError("a plan must come from planDefinitions");
  return definitions;
}

/** A plan of some definitions, which are in order. */
export function planOf(ordered: readonly PlannedDefinition[], paths: readonly string[]): DefinitionPlan {
  const plan = { names: ordered.map(({ name }) => name), paths };
  contents.set(plan, ordered);
  return plan;
}
