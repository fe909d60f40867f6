// Prints what `--json` asks for.
import { jsonText } from "@pj/base";
import { inFlags } from "../flags/in-flags.js";

/** Prints a document on one line. Times must be strings already. */
export function printJson(document: object): void {
  process.stdout.write(`${jsonText(document)}\n`);
}

/** Warnings or failures as a document lists them: with their remedies as flags. */
export function reworded<T extends { readonly message: string }>(problems: readonly T[]): T[] {
  return problems.map((problem) => ({ ...problem, message: inFlags(problem.message) }));
}
