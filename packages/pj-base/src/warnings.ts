// Counted warnings, which is how anything that was skipped or guessed comes to light.
import type { ReportView } from "./plugin/write-views.js";
import type { Problem } from "./result.js";

/** Something that was skipped, clamped, dropped or guessed, and how many times. */
export interface Warning {
  readonly code: string;
  readonly message: string;
  readonly count: number;
}

/** Passes warnings on, if anyone is to hear them. One with no count counts once. A `subject` goes in front of each message. */
export function warnOfAll(
  report: Pick<ReportView, "warn"> | undefined,
  warnings: Iterable<Problem & { readonly count?: number }>,
  subject?: string,
): void {
  for (const { code, message, count } of warnings)
    report?.warn(code, subject === undefined ? message : `${subject}: ${message}`, count);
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

  /** Adds several. A `subject`, such as the name of their recording, goes in front of each message. */
  addAll(warnings: Iterable<Problem & { readonly count?: number }>, subject?: string): void {
    warnOfAll({ warn: (code, message, count) => this.add(code, message, count) }, warnings, subject);
  }

  /** Grouped by code, in order of first arrival. */
  list(): Warning[] {
    return [...this.#counts].flatMap(([code, messages]) =>
      [...messages].map(([message, count]) => ({ code, message, count })),
    );
  }
}
