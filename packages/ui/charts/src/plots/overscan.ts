// Which range a time plot asks for, so that panning seldom waits for points.
import type { Span } from "../timeline.js";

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

/** How many times as wide as its view a request for live data is. */
export const LOOK_AHEAD = 1.25;

/** The range to ask for while a view follows live data. It only moves forward, and rows may arrive before the answer. */
export function lookAhead({ min, max }: Span): Span {
  return { min, max: max + (max - min) / PARTS };
}
