// The errors of decoders. Inner loops throw a `PjError`, and so pay for no check of a result; `failureOf` turns it
// back into one at the plugin's edge.
import { fail, type Failure, LIMITS, PjError } from "@pj/base";

/** Throws `corrupt`, with `fault` as its message, unless the input is as its format demands. */
export function assertValid(condition: unknown, fault: string): asserts condition {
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

/**
 * A `PjError` as a result. Anything else is a fault of the plugin, and is thrown again. With a `format`, such as
 * `Parquet`, damage is said to make the file unreadable as that.
 */
export function failureOf(thrown: unknown, format?: string): Failure {
  if (!(thrown instanceof PjError)) throw thrown;
  return fail(
    thrown.code,
    format && isDamage(thrown) ? `not readable as ${format}: ${thrown.message}` : thrown.message,
  );
}

/** Whether an error tells of bytes that are wrong or missing, as opposed to a limit or a refusal. */
export function isDamage(thrown: unknown): thrown is PjError {
  return thrown instanceof PjError && (thrown.code === "corrupt" || thrown.code === "truncated");
}
