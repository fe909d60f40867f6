// Finds the messages that a frame's id stands for, in all of the DBC files that were given.
import type { DbcFile, ReportView } from "@pj/base";
import { uniqueNames } from "../../field-names.js";
import { pgnOf, withoutPriority } from "./j1939.js";
import { EXTENDED, type Message, showKey } from "./message.js";
import { parseDbc } from "./parse-dbc.js";

/** Two files often hold the same message, as when each is for one of a gateway's buses. */
const contentOf = ({ name, key, signals }: Message): string =>
  JSON.stringify([name, key, [...signals.values()].map((each) => [each.name, each.bits, each.factor, each.offset])]);

function append<K>(lists: Map<K, Message[]>, key: K, message: Message): void {
  if (!lists.get(key)?.push(message)) lists.set(key, [message]);
}

/** The messages of some DBC files, each under a name of its own. */
export class Database {
  readonly #report: Pick<ReportView, "warn">;
  readonly #byKey = new Map<number, Message[]>();
  readonly #byPgn = new Map<number, Message[]>();

  constructor(files: readonly DbcFile[], report: Pick<ReportView, "warn">, textEncoding?: string) {
    this.#report = report;
    const all = files.flatMap((file) => parseDbc(file, report, textEncoding));
    const messages =
      files.length > 1 ? [...new Map(all.map((message) => [contentOf(message), message])).values()] : all;
    // The warning comes when such a message is met, as a log has few of a file's messages.
    const names = uniqueNames(
      messages.map(({ name }) => name),
      { warn() {} },
    );
    for (const [i, message] of messages.entries()) {
      message.name = names[i]!;
      if (message.isJ1939) append(this.#byPgn, pgnOf(message.key), message);
      else append(this.#byKey, message.key, message);
    }
  }

  /** Several messages fit only where the files disagree. Which of them is right for a bus cannot be known, so all are given. */
  find(key: number): readonly Message[] {
    const found = this.#byKey.get(key) ?? (key >= EXTENDED ? this.#findByPgn(key) : []);
    if (found.length > 1) {
      const names = found.map(({ name }) => `"${name}"`).join(" and ");
      this.#report.warn("duplicate-name", `the id ${showKey(key)} is described as ${names}; it is decoded as each`);
    }
    return found;
  }

  /** A file may have a message for each sender of one parameter group. The one for this sender wins, and else the first. */
  #findByPgn(key: number): Message[] {
    const group = this.#byPgn.get(pgnOf(key)) ?? [];
    const exact = group.filter((message) => withoutPriority(message.key) === withoutPriority(key));
    const sameSource = group.filter((message) => (message.key & 0xff) === (key & 0xff));
    return exact.length > 0 ? exact : [...sameSource, ...group].slice(0, 1);
  }
}
