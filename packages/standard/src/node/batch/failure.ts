import { messageOf, PjError, type Problem } from "@pj/base";

/** Why a recording could not be loaded, without its name in front. */
export function failureOf(name: string, thrown: unknown): Problem {
  const message = messageOf(thrown);
  return {
    code: thrown instanceof PjError ? thrown.code : "read-failed",
    message: message.startsWith(`${name}: `) ? message.slice(name.length + 2) : message,
  };
}
