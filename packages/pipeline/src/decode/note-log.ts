// Keeps what parsers do besides writing rows, in order, for the host to replay.
import type { RawMessage } from "@pj/base";
import type { Decoded, Note } from "./decoded.js";

/** Gathers the notes of one batch, and knows which message is in hand. */
export class NoteLog {
  at = 0;
  /** `at`, and a fraction that counts the messages that have been parsed there. */
  order = 0;
  parsing: RawMessage | undefined;
  /** Whether that message was held for a preview, and so is not the one at `at`. */
  wasHeld = false;
  readonly #notes: Decoded["notes"][number][] = [];
  readonly #warnings = new Map<string, { count: number }>();

  add(note: Note): void {
    this.#notes.push({ ...note, at: this.at });
  }

  warn(code: string, message: string, count = 1): void {
    const key = `${code} ${message}`;
    const known = this.#warnings.get(key);
    if (known) return void (known.count += count);
    const note = { kind: "warning" as const, code, message, count, at: this.at };
    this.#warnings.set(key, note);
    this.#notes.push(note);
  }

  take(): Decoded["notes"] {
    this.#warnings.clear();
    return this.#notes.splice(0);
  }
}
