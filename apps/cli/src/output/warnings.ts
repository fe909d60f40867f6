// Prints warnings and changes of state on standard error, and finds the exit status that warnings lead to.
import { printable, type Warning, WarningLog } from "@pj/base";
import { showCount } from "@pj/charts/format";
import type { Dataset } from "@pj/runtime";
import { Exit } from "../exit.js";
import type { GeneralFlags } from "../flags/flag-groups.js";
import { inFlags } from "../flags/in-flags.js";

const MOST_PRINTED_AT_ONCE = 100;

/** Prints a source's change of state. Scripts wait for the line that says it is ready, so that is never left out. */
export function printStatus(text: string, isQuiet: boolean = false): void {
  if (!isQuiet || /^(listening on|connected to) /.test(text)) process.stderr.write(`${printable(inFlags(text))}\n`);
}

function printWarning({ code, message, count }: Warning, { quiet }: GeneralFlags): void {
  printStatus(`warning[${code}]: ${message}${count > 1 ? ` (${showCount(count)} times)` : ""}`, quiet);
}

const statusAfter = (warnings: readonly Warning[], { strict }: GeneralFlags): number =>
  strict && warnings.length > 0 ? Exit.flagged : Exit.done;

/** Prints some warnings and then those of some datasets, and gives the exit status. */
export function reportWarnings(others: readonly Warning[], datasets: readonly Dataset[], flags: GeneralFlags): number {
  const own = datasets.flatMap(({ name, warnings }) =>
    warnings.map((warning) => (datasets.length > 1 ? { ...warning, message: `${name}: ${warning.message}` } : warning)),
  );
  const all = [...others, ...own];
  for (const warning of all) printWarning(warning, flags);
  return statusAfter(all, flags);
}

/** The warnings of a command that may run for days: each is printed when it first comes, and counted at the end. */
export class RunningWarnings {
  readonly #flags: GeneralFlags;
  readonly #log = new WarningLog();
  readonly #printed = new Map<string, number>();

  constructor(flags: GeneralFlags) {
    this.#flags = flags;
  }

  warn(code: string, message: string, count = 1): void {
    this.#log.add(code, message, count);
    if (!this.#printed.has(code + message) && this.#printed.size < MOST_PRINTED_AT_ONCE)
      this.#print({ code, message, count });
  }

  /** Prints the counts that have grown, and gives the exit status. */
  finish(): number {
    const warnings = this.#log.list();
    for (const each of warnings) if (each.count !== this.#printed.get(each.code + each.message)) this.#print(each);
    return statusAfter(warnings, this.#flags);
  }

  #print(warning: Warning): void {
    this.#printed.set(warning.code + warning.message, warning.count);
    printWarning(warning, this.#flags);
  }
}
