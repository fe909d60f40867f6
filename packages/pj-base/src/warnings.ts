// Counted warnings, which is how anything that was skipped or guessed comes to light.
import type { ReportView } from "./plugin/write-views.js";

/** Something that was skipped, clamped, dropped or guessed, and how many times. */
export interface Warning {
  readonly code: string;
  readonly message: string;
  readonly count: number;
}

const MOST_MESSAGES_PER_CODE = 20;

/** Counts warnings. Memory stays bounded however many arrive, and no count is lost. */
export class WarningLog {
  readonly #counts = new Map<string, Map<string, number>>();

  /** Equal messages add up. Past a limit, new messages of one code are counted together, so memory stays bounded. */
  add(code: string, message: string, count = 1): void {
    let messages = this.#counts.get(code);
    if (!messages) this.#counts.set(code, (messages = new Map<string, number>()));
    const key = messages.has(message) || messages.size < MOST_MESSAGES_PER_CODE ? message : "more of the same kind";
    messages.set(key, (messages.get(key) ?? 0) + count);
  }

  /** Passes on all that has been counted, for warnings that are held until the work that they are about has succeeded. */
  reportTo(report: Pick<ReportView, "warn">): void {
    for (const { code, message, count } of this.list()) report.warn(code, message, count);
  }

  /** Grouped by code, in order of first arrival. */
  list(): Warning[] {
    return [...this.#counts].flatMap(([code, messages]) =>
      [...messages].map(([message, count]) => ({ code, message, count })),
    );
  }
}
