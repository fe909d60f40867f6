// The parts of a runtime that a small worker can do without. `Runtime` has them all, and a `BareRuntime` those that it is given.
import { BUILT_INS, planDefinitions } from "@pj/derived";
import type { Ability } from "./ability.js";
import type { ExpressionCode } from "./derive/derivations.js";
import { QuaternionAngles } from "./derive/quaternion-angles.js";
import type { Writers } from "./export/start-export.js";
import { connect } from "./live/connect.js";

/** Derives series, by expressions and by scripts. */
export const expressions: Ability = {
  name: "expressions",
  code: { planDefinitions, builtIns: BUILT_INS, QuaternionAngles } satisfies ExpressionCode,
};

/** Connects to live sources. */
export const liveSources: Ability = { name: "liveSources", code: connect };

/** Exports by topic, at a rate, as messages, or from rows that are still in their file. */
export const largeExports: Ability = {
  name: "largeExports",
  code: (): Promise<Writers> => import("./export/write-files.js"),
};
