import { fail, type Failure, LIMITS, PjError } from "@pj/base";

// Inner loops throw a `PjError`, and so pay for no check of a result. `failureOf` turns it back at a plugin's edge.

/** Stops a decoder unless its input is as the format demands. */
export function demand(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new PjError("corrupt", fault);
}

/** The error for a message that does not fit its encoding or its schema. */
export function badMessage(why: string): PjError {
  return new PjError("bad-message", why);
}

/** The error for a message or a schema that is nested too deeply. */
export function tooDeep(): PjError {
  return new PjError("limit", `its nesting passes the limit of ${LIMITS.nesting} levels`);
}

/** A `PjError` as a result. Anything else is a fault of ours, and is thrown again. */
export function failureOf(thrown: unknown): Failure {
  if (thrown instanceof PjError) return fail(thrown.code, thrown.message);
  throw thrown;
}

/** Whether an error tells of bytes that are wrong or missing, as opposed to a limit or a refusal. */
export function isDamage(thrown: unknown): thrown is PjError {
  return thrown instanceof PjError && (thrown.code === "corrupt" || thrown.code === "truncated");
}

/** As `failureOf`, but damage is said to make the file unreadable in its `format`. */
export function unreadableAs(format: string, thrown: unknown): Failure {
  return isDamage(thrown) ? fail(thrown.code, `not readable as ${format}: ${thrown.message}`) : failureOf(thrown);
}
