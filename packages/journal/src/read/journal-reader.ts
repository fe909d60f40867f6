// The `Log` of a journal in a folder.
import type { Log, LogBounds, LogEntry, LogReadOptions, Result } from "@pj/base";
import { OK, ok, PjError, unwrap } from "@pj/base";
import { checkAcknowledged } from "@pj/base/log-rules";
import { attempt, failureOf } from "../failure.js";
import { Cursors } from "../folder/cursors.js";
import { readMark } from "../folder/durable-mark.js";
import { readId } from "../folder/identity.js";
import { IDENTITY_FILE } from "../folder/names.js";
import type { Clock, JournalPorts } from "../ports.js";
import { readExtent } from "./bounds.js";
import { Reading } from "./reading.js";

/** How often a follower looks for more. Unlike a watch, that works on every file system. */
const POLL_MS = 25;

function pause(clock: Clock, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      cancel();
      signal.removeEventListener("abort", wake);
      resolve();
    };
    const cancel = clock.after(signal.aborted ? 0 : POLL_MS, wake);
    signal.addEventListener("abort", wake);
  });
}

/** A journal that is open for reading. It takes no lock, and writes only the cursors that it is told to move. */
export class JournalReader implements Log {
  readonly id: string;
  readonly #ports: JournalPorts;
  readonly #cursors: Cursors;
  readonly #closing = new AbortController();
  #acknowledging: Promise<Result> = Promise.resolve(OK);

  constructor(ports: JournalPorts, id: string) {
    this.id = id;
    this.#ports = ports;
    this.#cursors = new Cursors(ports.folder, id);
  }

  bounds(): Promise<Result<LogBounds>> {
    const { folder, crc32 } = this.#ports;
    return attempt(folder.path, "read-failed", async () => {
      const { first, durable } = await readExtent(folder, crc32);
      return { first, durable };
    });
  }

  async *read(options: LogReadOptions = {}): AsyncGenerator<Result<LogEntry[]>> {
    const { folder, clock, crc32 } = this.#ports;
    const signal = AbortSignal.any([this.#closing.signal, options.signal ?? this.#closing.signal]);
    try {
      if ((options.fromOffset ?? 0n) < 0n) throw new PjError("bad-argument", "an offset cannot be negative");
      const position = options.cursor === undefined ? undefined : await this.#cursors.get(options.cursor);
      const reading = new Reading(folder, this.id, crc32, { ...options, fromOffset: options.fromOffset ?? position });
      while (!signal.aborted) {
        const mark = await readMark(folder, crc32);
        for await (const entries of reading.through(await readExtent(folder, crc32))) {
          if (signal.aborted) return;
          yield ok(entries);
        }
        if (!options.follow) return;
        while (!signal.aborted && (await readMark(folder, crc32)) === mark) await pause(clock, signal);
      }
    } catch (thrown) {
      yield failureOf(folder.path, "read-failed", thrown);
    }
  }

  acknowledge(cursor: string, offset: bigint): Promise<Result> {
    const { folder, crc32 } = this.#ports;
    const move = async (): Promise<void> => {
      unwrap(checkAcknowledged(offset, (await readExtent(folder, crc32)).durable));
      await this.#cursors.advance(cursor, offset + 1n);
    };
    return (this.#acknowledging = this.#acknowledging.then(() => attempt(folder.path, "write-failed", move)));
  }

  async close(): Promise<Result> {
    this.#closing.abort();
    await this.#acknowledging;
    return OK;
  }
}

/** What `openJournal` does, on any ports. */
export function openReader(ports: JournalPorts): Promise<Result<Log>> {
  return attempt(ports.folder.path, "read-failed", async () => {
    const id = await readId(ports.folder);
    if (id !== undefined) return new JournalReader(ports, id);
    if (!(await ports.folder.list())) throw new PjError("not-found", "no such folder; check the path");
    throw new PjError("not-a-journal", `the folder has no ${IDENTITY_FILE}; name one that was recorded to`);
  });
}
