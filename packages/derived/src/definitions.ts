// Checks a list of definitions, and puts them in the order that they depend on each other.
import { fail, messageOf, ok, PjError, type Result, type Transform, type TransformDefinition } from "@pj/base";
import { type DefinitionPlan, type PlannedDefinition, planOf, type Reference } from "./definition-plan.js";
import { type ConstantResolver, planExpression } from "./expression/plan.js";
import { pathsOf, transformStep } from "./expression/step.js";
import type { Join } from "./join.js";

/** A transform that is ready to run, such as a script, with the paths of its inputs. */
export interface TransformSource {
  readonly name: string;
  readonly inputs: readonly string[];
  /** If absent, the rows are those of the first input, with the previous value of the others. */
  readonly join?: Join | undefined;
  readonly transform: Transform;
}

/** A named expression, for when the name may hold any character. */
export interface ExpressionSource {
  readonly name: string;
  readonly expression: string;
}

/** One derived series. The text form is `NAME = EXPR`. */
export type Definition = string | ExpressionSource | TransformSource;

function splitText(text: string): ExpressionSource {
  const [, name, expression] = /^([^={}]*)=(?!=)(.*)$/s.exec(text) ?? [];
  if (name?.trim() && !/[<>!]$/.test(name)) return { name: name.trim(), expression: expression!.trim() };
  throw new PjError("bad-expression", `"${text}" has no name; write NAME = EXPR, as in 'error = {want} - {got}'`);
}

function planOne(
  definition: Definition,
  transforms: readonly TransformDefinition[],
  constantOf: ConstantResolver,
): PlannedDefinition {
  const source = typeof definition === "string" ? splitText(definition) : definition;
  const { name } = source;
  if ("transform" in source) {
    const step = transformStep(source.inputs, source.transform, source.join ?? { mode: "previous" });
    return { name, step, references: new Map() };
  }
  try {
    return { name, step: planExpression(source.expression, transforms, constantOf), references: new Map() };
  } catch (thrown) {
    throw new PjError(thrown instanceof PjError ? thrown.code : "bad-expression", `in "${name}": ${messageOf(thrown)}`);
  }
}

/** `pose/x` may well be the end of a stored path, so it names a definition `pose` only if that can have an `x`. */
export function findReference(
  path: string,
  from: PlannedDefinition | undefined,
  byName: ReadonlyMap<string, PlannedDefinition>,
): Reference | undefined {
  if (byName.has(path)) return { name: path, output: undefined };
  const [, name = "", output] = /^(.*)\/([^/]+)$/s.exec(path) ?? [];
  const target = byName.get(name);
  if (!target) return undefined;
  return output === "value" || (target !== from && !target.step.isFormula) ? { name, output } : undefined;
}

function inDependencyOrder(byName: ReadonlyMap<string, PlannedDefinition>): PlannedDefinition[] {
  const done = new Set<PlannedDefinition>();
  const visit = (name: string, trail: readonly string[]): void => {
    const definition = byName.get(name)!;
    if (done.has(definition)) return;
    if (trail.includes(name)) {
      const cycle = [...trail.slice(trail.indexOf(name)), name].join(" -> ");
      throw new PjError("cycle", `definitions form a cycle: ${cycle}; rename one, or give a stored series' whole path`);
    }
    for (const reference of definition.references.values()) visit(reference.name, [...trail, name]);
    done.add(definition);
  };
  for (const name of byName.keys()) visit(name, []);
  return [...done];
}

/**
 * Checks definitions, given in any order of dependence, before any data is loaded. `NAME` and `NAME/field` name another
 * definition's output. Expressions may call `transforms` besides the built-ins. `DerivedEngine.define` takes the plan.
 */
export function planDefinitions(
  definitions: readonly Definition[],
  transforms: readonly TransformDefinition[] = [],
): Result<DefinitionPlan> {
  return planWithConstants(definitions, () => undefined, transforms);
}

/** As `planDefinitions`, but a path for which `constantOf` gives a value is that constant. */
export function planWithConstants(
  definitions: readonly Definition[],
  constantOf: ConstantResolver,
  transforms: readonly TransformDefinition[] = [],
): Result<DefinitionPlan> {
  try {
    const byName = new Map<string, PlannedDefinition>();
    for (const planned of definitions.map((definition) => planOne(definition, transforms, constantOf))) {
      if (byName.has(planned.name)) return fail("duplicate-name", `"${planned.name}" is defined twice; rename one`);
      byName.set(planned.name, planned);
    }
    const paths = new Set<string>();
    for (const planned of byName.values()) {
      for (const path of pathsOf(planned.step)) {
        const reference = findReference(path, planned, byName);
        if (reference) planned.references.set(path, reference);
        else paths.add(path);
      }
    }
    return ok(planOf(inDependencyOrder(byName), [...paths]));
  } catch (thrown) {
    if (thrown instanceof PjError) return fail(thrown.code, thrown.message);
    throw thrown;
  }
}
