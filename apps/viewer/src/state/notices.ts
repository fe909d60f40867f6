// Notices of what the page has done, or failed to do.
import { messageOf, PjError } from "@pj/base";
import { type Signal, signal } from "@preact/signals";

/** A short message in the corner of the page. */
export interface Notice {
  readonly text: string;
  readonly isFailure: boolean;
}

const NOTICE_MS = 5000;
const MOST_NOTICES = 4;

/** The messages on show. */
export const notices: Signal<readonly Notice[]> = signal([]);

/** Takes a message away. */
export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** Shows a message for a moment, or a failure until it is dismissed. */
export function notify(text: string, isFailure = false): void {
  const notice = { text, isFailure };
  notices.value = [...notices.peek().filter((other) => other.text !== text), notice].slice(-MOST_NOTICES);
  if (!isFailure) setTimeout(() => dismiss(notice), NOTICE_MS);
}

/** For `catch`: passes on every failure but that the user has cancelled. */
export function unlessCancelled(thrown: unknown): undefined {
  if (!(thrown instanceof PjError && thrown.code === "cancelled")) throw thrown;
}

/** For `catch`: a load that fails is listed in the status, and a lost connection has its banner, so neither needs a notice. */
export function alreadyShown(): void {}

/** Lets work go on in the background, and shows its failure. */
export function attempt(work: Promise<unknown>): void {
  work.catch((thrown: unknown) => notify(messageOf(thrown), true));
}
