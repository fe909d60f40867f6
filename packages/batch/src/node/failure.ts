// Words the failure of one recording in a batch.
import { basename } from "node:path";
import { type Problem, problemOf } from "@pj/base";

/** Why a recording could not be loaded, without its name in front. */
export function failureOf(name: string, thrown: unknown): Problem {
  const { code, message } = problemOf(thrown, "read-failed");
  const prefix = [`${name}: `, `${basename(name)}: `].find((each) => message.startsWith(each)) ?? "";
  return { code, message: message.slice(prefix.length) };
}
