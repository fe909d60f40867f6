// The clock that stamps a message when it arrives.
import type { Timestamp } from "@pj/base";

let originMs = performance.timeOrigin;
let comparedAtMs = -Infinity;

/** The time of day, to the microsecond. It never runs backwards, and catches up after a suspend or a clock step. */
export function arrivalTime(): Timestamp {
  const elapsedMs = performance.now();
  // Reading a clock is a good part of what a message costs, so a burst reads the second one only once.
  if (!(Math.abs(elapsedMs - comparedAtMs) < 1)) {
    comparedAtMs = elapsedMs;
    const behindMs = Date.now() - (originMs + elapsedMs);
    if (behindMs > 1000) originMs += behindMs;
  }
  return BigInt(Math.round((originMs + elapsedMs) * 1000)) * 1000n;
}
