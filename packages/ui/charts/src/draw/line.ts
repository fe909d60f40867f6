// A line of points, and how it is cut to a view.
import type { Extent } from "./extent.js";

/** Points in order of x. A value that is not finite is a gap. */
export interface Line {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

/**
 * A copy of a line, cut to a range of x. Its neighbours may lie years outside a view of microseconds, where a canvas would lose its
 * precision, so they are moved to the edges: along the line or, for steps, level.
 */
export function clipLine({ x, y }: Line, [left, right]: Extent, isStepped: boolean): Line {
  let [start, end] = [0, x.length];
  while (start + 1 < end && x[start + 1]! < left) start++;
  while (end - 1 > start && x[end - 2]! > right) end--;
  if (start === end || x[end - 1]! < left || x[start]! > right)
    return { x: new Float64Array(0), y: new Float64Array(0) };
  const clipped = { x: x.slice(start, end), y: y.slice(start, end) };
  const moveTo = (edge: number, point: number, before: number): void => {
    const share = isStepped ? 0 : (edge - x[before]!) / (x[before + 1]! - x[before]!);
    clipped.x[point] = edge;
    clipped.y[point] = share === 0 ? y[before]! : y[before]! * (1 - share) + y[before + 1]! * share;
  };
  if (x[start]! < left) moveTo(left, 0, start);
  if (x[end - 1]! > right) moveTo(right, end - 1 - start, end - 2);
  return clipped;
}
