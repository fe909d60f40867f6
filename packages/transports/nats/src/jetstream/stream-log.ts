// The reading side of a journal in JetStream.
import type { Log, LogBounds, LogEntry, LogReadOptions, Result } from "@pj/base";
import { OK, ok, PjError, unwrap } from "@pj/base";
import { checkAcknowledged } from "@pj/base/log-rules";
import { advanceCursor, readCursor } from "./cursors.js";
import { StreamReader } from "./stream-reader.js";
import { failureOf, type Server } from "./server.js";
import { boundsOf, getStream } from "./stream.js";

/** A journal in a JetStream stream, open for reading. It owns its connection. */
export class StreamLog implements Log {
  readonly id: string;
  readonly #server: Server;
  readonly #closing = new AbortController();
  #acknowledging: Promise<Result> = Promise.resolve(OK);

  constructor(server: Server, id: string) {
    this.id = id;
    this.#server = server;
  }

  bounds(): Promise<Result<LogBounds>> {
    return getStream(this.#server).then(
      (info) => ok(boundsOf(info)),
      (thrown: unknown) => failureOf(this.#server, "read-failed", thrown),
    );
  }

  async *read(options: LogReadOptions = {}): AsyncGenerator<Result<LogEntry[]>> {
    const signal = AbortSignal.any([this.#closing.signal, options.signal ?? this.#closing.signal]);
    try {
      if ((options.fromOffset ?? 0n) < 0n) throw new PjError("bad-argument", "an offset cannot be negative");
      const position = options.cursor === undefined ? undefined : await readCursor(this.#server, options.cursor);
      const reading = new StreamReader(this.#server, { ...options, fromOffset: options.fromOffset ?? position });
      for await (const entries of reading.batches(signal)) {
        if (signal.aborted) return;
        yield ok(entries);
      }
    } catch (thrown) {
      if (!signal.aborted) yield failureOf(this.#server, "read-failed", thrown);
    }
  }

  acknowledge(cursor: string, offset: bigint): Promise<Result> {
    return (this.#acknowledging = this.#acknowledging
      .then(async () => {
        const bounds = boundsOf(await getStream(this.#server));
        unwrap(checkAcknowledged(offset, bounds.durable));
        await advanceCursor(this.#server, cursor, offset + 1n, bounds);
        return OK;
      })
      .catch((thrown: unknown) => failureOf(this.#server, "write-failed", thrown)));
  }

  async close(): Promise<Result> {
    this.#closing.abort();
    await this.#acknowledging;
    await this.#server.connection.close();
    return OK;
  }
}
