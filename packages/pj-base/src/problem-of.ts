import { messageOf, PjError, type Problem } from "./result.js";

/** Whatever was thrown, as plain data. A `PjError` keeps its own code, and anything else gets `code`. */
export function problemOf(thrown: unknown, code: string): Problem {
  return { code: thrown instanceof PjError ? thrown.code : code, message: messageOf(thrown) };
}
