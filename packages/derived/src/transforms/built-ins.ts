// The table of built-in transforms. A new one is a file in this folder and a line here.
import {
  fail,
  messageOf,
  ok,
  type PrimitiveType,
  type Result,
  type Transform,
  type TransformDefinition,
} from "@pj/base";
import { derivative } from "./derivative.js";
import { butterHigh, butterLow, notch } from "./filters.js";
import { MOVING_WINDOWS } from "./moving.js";
import { number } from "./number.js";
import { abs, scale } from "./pointwise.js";
import { quatToRpy } from "./quat-to-rpy.js";
import { integral, lowPass, unwrapAngle } from "./recurrences.js";
import { resample } from "./resample.js";
import { sampleCount, timeSincePrevious } from "./timing.js";
import { where } from "./where.js";

/** Every transform that expressions can call without a plugin. */
export const BUILT_INS: readonly TransformDefinition[] = [
  scale,
  abs,
  number,
  derivative,
  integral,
  ...MOVING_WINDOWS,
  lowPass,
  butterLow,
  butterHigh,
  notch,
  resample,
  where,
  sampleCount,
  timeSincePrevious,
  unwrapAngle,
  quatToRpy,
];

/** Creates a built-in transform by its name. Its inputs are taken to be doubles unless their types are given. */
export function createBuiltIn(
  name: string,
  parameters: readonly number[] = [],
  inputTypes?: readonly PrimitiveType[],
): Result<Transform> {
  const definition = BUILT_INS.find((builtIn) => builtIn.name === name);
  if (!definition) {
    return fail("unknown-function", `"${name}" is not built in; use one of ${BUILT_INS.map((b) => b.name).join(", ")}`);
  }
  try {
    return ok(definition.create(parameters, inputTypes ?? Array<PrimitiveType>(definition.inputCount).fill("float64")));
  } catch (thrown) {
    return fail("bad-argument", messageOf(thrown));
  }
}
