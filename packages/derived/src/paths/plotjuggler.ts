// PlotJuggler's names for series, which a path may use where none of ours fits.
import { partsOf } from "./nearest.js";

/** Its ArduPilot plugin puts a tab and the unit after a name. */
const UNIT = /\t\[[^\]]*\]$/;
const MATRIX_CELL = /(_?)covariance\/\[(\d);(\d)\]$/;
const ANGLE = /(?<=[^/.:][/.])(?:roll|pitch|yaw)(?:_deg)?$/;

/** In ROS, a member named `covariance` has 6 rows, and one such as `orientation_covariance` has 3. */
function asElement(whole: string, joint: string, row: string, column: string): string {
  const size = joint ? 3 : 6;
  return Math.max(+row, +column) < size ? `${joint}covariance[${size * +row + +column}]` : whole;
}

/** The parts of a name, with one spelling for an index or an instance: `q[1]`, `q.01`, `q/1` and `q/#1` are all `q`, `1`. */
export function looseParts(name: string): string[] {
  const plain = name
    .replace(UNIT, "")
    .replace(MATRIX_CELL, asElement)
    .replaceAll(/\[(\d+)\]/g, ".$1");
  return partsOf(plain).map((part) => (part === "nsec" ? "nanosec" : part.replace(/^#?0*(?=\d+$)/, "")));
}

/** Whether a path could be PlotJuggler's name for a series that we name otherwise. */
export function mayBeForeign(path: string): boolean {
  return /[./[#]\d|\t\[|nanosec$/.test(path);
}

/** A path with each number that PlotJuggler writes as a part, as in `ranges.500`, in brackets. */
export function withBrackets(path: string): string {
  return path.replaceAll(/[./]0*(\d+)(?=[./]|$)/g, "[$1]");
}

/** A path with its topic's instance as we write it: `gyro.01/x` is `gyro.1/x`, and `/IMU/#0/x` is `IMU/x`. */
export function withOurInstance(path: string): string {
  return path.replace(/(?<=^|:)\/?([^/:]+)(?:\.|\/#)(\d+)\//, (_, topic: string, n: string) =>
    Number(n) > 0 ? `${topic}.${Number(n)}/` : `${topic}/`,
  );
}

/** For a path that ends in an angle, such as `imu/orientation/roll`, the path of `w` in the quaternion that it would be of. */
export function quaternionOf(path: string): string | undefined {
  return ANGLE.test(path) ? path.replace(ANGLE, "w") : undefined;
}
