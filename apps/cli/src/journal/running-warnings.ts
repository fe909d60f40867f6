import { type Warning, WarningLog } from "@pj/base";
import { Exit } from "../exit.js";
import type { GeneralFlags } from "../flags/flag-groups.js";
import { printWarning } from "../session/report-warnings.js";

const MOST_PRINTED = 100;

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
    if (!this.#printed.has(code + message) && this.#printed.size < MOST_PRINTED) this.#print({ code, message, count });
  }

  /** Prints the counts that have grown, and gives the exit status. */
  finish(): number {
    const warnings = this.#log.list();
    for (const each of warnings) if (each.count !== this.#printed.get(each.code + each.message)) this.#print(each);
    return this.#flags.strict && warnings.length > 0 ? Exit.flagged : Exit.done;
  }

  #print(warning: Warning): void {
    this.#printed.set(warning.code + warning.message, warning.count);
    if (!this.#flags.quiet) printWarning(warning);
  }
}
