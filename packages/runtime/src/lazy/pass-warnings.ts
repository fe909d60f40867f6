// Adds up the warnings of several passes over one file to those of a single one.
import type { Warning } from "@pj/base";
import type { Pass } from "./read-pass.js";

/** The warnings of a lazy recording, as far as it has been read. */
export class PassWarnings {
  /** Every pass repeats what the reader says about the file, so each of these counts as in the pass that saw most. */
  readonly #ofFile = new Map<string, Warning>();
  /** What a topic's parser said the last time that it ran. */
  readonly #ofTopics = new Map<string, Warning[]>();

  get all(): Warning[] {
    return [...this.#ofFile.values(), ...[...this.#ofTopics.values()].flat()];
  }

  topicsWith(code: string): string[] {
    return [...this.#ofTopics]
      .filter(([, warnings]) => warnings.some((each) => each.code === code))
      .map(([topic]) => topic);
  }

  /** Takes in a pass that has read these topics anew. */
  add({ warnings }: Pass, wasRead: (topic: string) => boolean): void {
    this.forget(wasRead);
    for (const [topic, log] of warnings)
      if (topic !== undefined && wasRead(topic)) this.#ofTopics.set(topic, log.list());
    for (const warning of warnings.get(undefined)?.list() ?? []) {
      const key = `${warning.code} ${warning.message}`;
      if (warning.count > (this.#ofFile.get(key)?.count ?? 0)) this.#ofFile.set(key, warning);
    }
  }

  forget(picks: (topic: string) => boolean): void {
    for (const topic of this.#ofTopics.keys()) if (picks(topic)) this.#ofTopics.delete(topic);
  }
}
