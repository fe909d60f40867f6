// What can be told of a plan's definitions before any data is seen.
import { type DefinitionPlan, definitionsOf } from "../definition-plan.js";
import { findReference } from "../definitions.js";
import { pathsOf, type Step } from "../expression/step.js";

/** The definitions and the stored series that some paths need, be they derived or not. */
export function dependenciesOf(plan: DefinitionPlan, wanted: readonly string[]): { names: string[]; paths: string[] } {
  const [names, paths] = [new Set<string>(), new Set<string>()];
  const byName = new Map(definitionsOf(plan).map((definition) => [definition.name, definition]));
  for (const path of wanted) {
    const reference = findReference(path, undefined, byName);
    if (reference) names.add(reference.name);
    else paths.add(path);
  }
  for (const { name, step, references } of definitionsOf(plan).toReversed()) {
    for (const path of names.has(name) ? pathsOf(step) : []) {
      const reference = references.get(path);
      if (reference) names.add(reference.name);
      else paths.add(path);
    }
  }
  return { names: [...names], paths: [...paths] };
}

function picksRows({ picksRows: picks = false, inputs }: Step): boolean {
  return (
    picks ||
    inputs.some(
      (input) =>
        input.follows?.mode === "linear" ||
        input.follows?.maxGapNs !== undefined ||
        ("step" in input && picksRows(input.step)),
    )
  );
}

/** Whether a definition may have no row although all of its inputs have many, as `where(…)` may. */
export function mayLackRows(plan: DefinitionPlan): boolean {
  return definitionsOf(plan).some(({ step }) => picksRows(step));
}
