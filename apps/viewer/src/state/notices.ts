import { messageOf } from "@pj/base";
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

/** Lets work go on in the background, and shows its failure. */
export function attempt(work: Promise<unknown>): void {
  work.catch((thrown: unknown) => notify(messageOf(thrown), true));
}
