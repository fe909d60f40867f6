/** Throws if an invariant is broken. Bad input is never asserted: it gives a `Result`. */
export function assert(condition: unknown, invariant: string): asserts condition {
  if (!condition) throw new Error(`broken invariant: ${invariant}`);
}
