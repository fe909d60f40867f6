// Finds the code of an ability among those that a runtime was given.
import { PjError, type TransformDefinition } from "@pj/base";
import type { planDefinitions } from "@pj/derived";
import type { QuaternionAngles } from "./derive/quaternion-angles.js";
import type { connect } from "./live/connect.js";

/** An optional part of a runtime, from `@pj/runtime/bare`. Its members are the runtime's own business. */
export interface Ability {
  readonly name: "expressions" | "liveSources" | "largeExports";
  readonly code: unknown;
}

interface Code {
  readonly expressions: {
    planDefinitions: typeof planDefinitions;
    builtIns: readonly TransformDefinition[];
    QuaternionAngles: typeof QuaternionAngles;
  };
  readonly liveSources: typeof connect;
  readonly largeExports: () => Promise<typeof import("./export/write-files.js")>;
}

/** Nothing, if the ability is not among them. */
export function findCode<Name extends Ability["name"]>(given: readonly Ability[], name: Name): Code[Name] | undefined {
  return given.find((ability) => ability.name === name)?.code as Code[Name] | undefined;
}

/** Throws if the ability is not among them. */
export function codeOf<Name extends Ability["name"]>(given: readonly Ability[], name: Name): Code[Name] {
  const code = findCode(given, name);
  if (code) return code;
  const advice = "import it from @pj/runtime/bare, and pass it among the `abilities`";
  throw new PjError("unsupported", `this runtime lacks the ability "${name}"; ${advice}`);
}
