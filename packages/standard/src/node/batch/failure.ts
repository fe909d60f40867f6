import type { Problem } from "@pj/base";
import { problemOf } from "@pj/base/internal/problem-of";

/** Why a recording could not be loaded, without its name in front. */
export function failureOf(name: string, thrown: unknown): Problem {
  const { code, message } = problemOf(thrown, "read-failed");
  return { code, message: message.startsWith(`${name}: `) ? message.slice(name.length + 2) : message };
}
