// Turns a quaternion into roll, pitch and yaw.
import type { TransformDefinition } from "@pj/base";
import { toDoubles } from "../samples.js";
import { createScratch, defineBuiltIn } from "./define.js";

/** Past this sine of the pitch, rounding alone would decide how a turn is split between roll and yaw. */
const GIMBAL_LOCK = 1 - 1e-15;

function fillAngles(
  [ws, xs, ys, zs]: Float64Array[],
  roll: Float64Array,
  pitch: Float64Array,
  yaw: Float64Array,
): void {
  for (let i = 0; i < roll.length; i++) {
    const w = ws![i]!;
    const x = xs![i]!;
    const y = ys![i]!;
    const z = zs![i]!;
    // Every term is quadratic, so dividing by the squared norm normalises. A norm of 0 gives NaN.
    const twice = 2 / (w * w + x * x + y * y + z * z);
    const sinPitch = twice * (w * y - z * x);
    if (Math.abs(sinPitch) >= GIMBAL_LOCK) {
      roll[i] = 0;
      pitch[i] = (Math.sign(sinPitch) * Math.PI) / 2;
      yaw[i] = Math.atan2(twice * (w * z - x * y), 1 - twice * (x * x + z * z));
    } else {
      roll[i] = Math.atan2(twice * (w * x + y * z), 1 - twice * (x * x + y * y));
      pitch[i] = Math.asin(sinPitch);
      yaw[i] = Math.atan2(twice * (w * z + x * y), 1 - twice * (y * y + z * z));
    }
  }
}

const ANGLES = ["roll", "pitch", "yaw"];

function defineAngles(name: string, paths: readonly string[]): TransformDefinition {
  return defineBuiltIn({
    name,
    inputCount: 4,
    create() {
      const scratches = paths.map(() => createScratch());
      return {
        outputs: paths.map((path) => ({ path, type: "float64" })),
        run({ times, columns }, output) {
          const angles = scratches.map((scratch) => scratch(times.length));
          const parts = columns.map((column) => toDoubles(column, output));
          fillAngles(parts, angles[0]!, angles[1]!, angles[2]!);
          for (const [n, degrees] of angles.slice(ANGLES.length).entries())
            for (let i = 0; i < degrees.length; i++) degrees[i] = angles[n]![i]! * (180 / Math.PI);
          output.emitBatch({ times, columns: angles });
        },
      };
    },
  });
}

/** A quaternion (w, x, y, z) as ZYX angles in radians. Straight up or down, roll is 0 and yaw takes the whole turn. */
export const quatToRpy: TransformDefinition = defineAngles("quat_to_rpy", ANGLES);

/** The same, and each angle in degrees too, under the names that PlotJuggler gives them. */
export const quatToAngles: TransformDefinition = defineAngles("quat_to_angles", [
  ...ANGLES,
  ...ANGLES.map((angle) => `${angle}_deg`),
]);
