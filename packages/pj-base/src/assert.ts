/** Throws if an invariant is broken. Bad input is never asserted: it gives a `Result`. */
export function assert(condition: unknown, invariant: string): asserts condition {
  if (!condition) throw new Error(`broken invariant: ${invariant}`);
}

/** Marks a branch that the types rule out, so that adding a case breaks the build. */
export function assertNever(value: never): never {
  throw new Error(`broken invariant: unexpected ${String(value)}`);
}
