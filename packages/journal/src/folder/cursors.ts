// Keeps the position of each named reader in the journal's folder.
import { PjError, unwrap } from "@pj/base";
import { checkCursorName } from "@pj/base/log-rules";
import type { Folder } from "../ports.js";
import { CURSOR_FOLDER } from "./names.js";
import { membersOf, readText, replaceJson } from "./small-files.js";

/** The named cursors of a journal. Each holds the next offset to deliver. */
export class Cursors {
  readonly #folder: Folder;
  readonly #id: string;

  constructor(journal: Folder, id: string) {
    this.#folder = journal.subfolder(CURSOR_FOLDER);
    this.#id = id;
  }

  /** Gives `undefined` for a cursor that has acknowledged nothing. */
  async get(name: string): Promise<bigint | undefined> {
    unwrap(checkCursorName(name));
    const text = await readText(this.#folder, `${name}.json`);
    if (text === undefined) return undefined;
    const { journal, next } = membersOf(text);
    if (journal === this.#id && typeof next === "string" && /^\d+$/.test(next)) return BigInt(next);
    const file = `${CURSOR_FOLDER}/${name}.json`;
    throw new PjError("corrupt", `${file} is damaged, or from another journal; remove it to start that cursor afresh`);
  }

  async advance(name: string, next: bigint): Promise<void> {
    const current = await this.get(name);
    if (current === undefined) await this.#folder.make();
    if (next > (current ?? -1n)) await this.#set(name, next);
  }

  /** Brings back every cursor that is past `end`, so that none skips the messages that will take those offsets. */
  async rewindTo(end: bigint): Promise<void> {
    for (const file of (await this.#folder.list()) ?? []) {
      const name = file.slice(0, -".json".length);
      // A damaged cursor is for its own reader to report, and must not keep the recorder from starting.
      const next = file.endsWith(".json") ? await this.get(name).catch(() => undefined) : undefined;
      if (next !== undefined && next > end) await this.#set(name, end);
    }
  }

  #set(name: string, next: bigint): Promise<void> {
    return replaceJson(this.#folder, `${name}.json`, { journal: this.#id, next: String(next) });
  }
}
