// Finds the code of an ability among those that a runtime was given.
import { PjError } from "@pj/base";

/** An optional part of a runtime, from `@pj/runtime/bare`. Its members are the runtime's own business. */
export interface Ability {
  readonly name: "expressions" | "liveSources" | "largeExports";
  readonly code: unknown;
}

/** Nothing, if the ability is not among them. */
export function findCode<Code>(given: readonly Ability[], name: Ability["name"]): Code | undefined {
  return given.find((ability) => ability.name === name)?.code as Code | undefined;
}

/** Throws if the ability is not among them. */
export function codeOf<Code>(given: readonly Ability[], name: Ability["name"]): Code {
  const code = findCode<Code>(given, name);
  if (code) return code;
  const advice = "import it from @pj/runtime/bare, and pass it among the `abilities`";
  throw new PjError("unsupported", `this runtime lacks the ability "${name}"; ${advice}`);
}
