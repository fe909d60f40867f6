import type { Warning } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import { Exit } from "../exit.js";
import type { GeneralFlags } from "../flags/flag-groups.js";
import { groupDigits } from "../output/human.js";
import { printable } from "../output/printable.js";

/** Prints a warning on standard error. */
export function printWarning({ code, message, count }: Warning): void {
  process.stderr.write(
    `${printable(`warning[${code}]: ${message}`)}${count > 1 ? ` (${groupDigits(count)} times)` : ""}\n`,
  );
}

/** Prints every warning, and gives the exit status that they lead to. */
export function reportWarnings(
  runtime: Pick<Runtime, "datasets">,
  others: readonly Warning[],
  flags: GeneralFlags,
): number {
  const { datasets } = runtime;
  const warnings = datasets.flatMap(({ name, warnings: own }) =>
    own.map((warning) => (datasets.length > 1 ? { ...warning, message: `${name}: ${warning.message}` } : warning)),
  );
  for (const warning of flags.quiet ? [] : [...others, ...warnings]) printWarning(warning);
  return flags.strict && others.length + warnings.length > 0 ? Exit.flagged : Exit.done;
}
