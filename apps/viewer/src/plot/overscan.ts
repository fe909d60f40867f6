import type { Span } from "../state/timeline.js";

const PARTS = 4n;

/** How many times as wide as its view a request is. */
export const OVERSCAN = 1.75;

/**
 * The range to ask for, to draw a view. It reaches past both ends and moves in steps, so that a pan has its points at
 * hand, and asks for the next ones before it needs them.
 */
export function overscan({ min, max }: Span): Span {
  const stepNs = (max - min) / PARTS + 1n;
  const start = min - (((min % stepNs) + stepNs) % stepNs) - stepNs;
  return { min: start, max: start + (PARTS + 3n) * stepNs };
}

/** Whether the points for a range that was asked for are all that a view needs, at its own zoom. */
export function serves(asked: Span, view: Span): boolean {
  const wanted = overscan(view);
  return asked.max - asked.min === wanted.max - wanted.min && asked.min <= view.min && asked.max >= view.max;
}
