// Turns a stream's messages into log entries, and tells retention from damage where some are missing.
import { setTimeout as sleep } from "node:timers/promises";
import type { JsMsg } from "@nats-io/jetstream";
import { type Channel, type LogEntry, type LogReadOptions, maxBigInt, PjError, unwrap } from "@pj/base";
import { expired } from "@pj/base/log-rules";
import { decodeChannel, HEADER } from "./channels.js";
import { Fetcher } from "./fetcher.js";
import type { Server } from "./server.js";
import { boundsOf, getStream } from "./stream.js";

const POLL_MS = 50;
const BATCH_BYTES = 2 ** 22;
const BATCH_MESSAGES = 1024;
const MOST_EMPTY_FETCHES = 5;

/** One pass through a stream. It fails by throwing. */
export class StreamReader {
  readonly #server: Server;
  readonly #options: LogReadOptions;
  readonly #channels = new Map<string, Channel | undefined>();
  #next: bigint | undefined;
  #fromTime: bigint | undefined;

  constructor(server: Server, options: LogReadOptions) {
    this.#server = server;
    this.#options = options;
    this.#next = options.fromOffset;
    this.#fromTime = options.fromTime;
  }

  async *batches(signal: AbortSignal): AsyncGenerator<LogEntry[]> {
    const fetcher = new Fetcher(this.#server);
    let end: bigint | undefined;
    try {
      for (let emptyFetches = 0; !signal.aborted;) {
        const info = await getStream(this.#server);
        const { first, durable } = boundsOf(info);
        const from = this.#next ?? first;
        if (from < first) unwrap(expired(from, first, this.#options.cursor));
        if (end === undefined || this.#options.follow) end = durable;
        if (from >= end) {
          if (!this.#options.follow) return;
          this.#next = from > durable ? this.#next : from;
          await sleep(POLL_MS, undefined, { signal }).catch(() => {});
          continue;
        }
        const fitting = Math.ceil((BATCH_BYTES * info.state.messages) / info.state.bytes);
        const messages = await fetcher.fetch(from, Math.min(Number(end - from), fitting, BATCH_MESSAGES));
        emptyFetches = messages.length === 0 ? emptyFetches + 1 : 0;
        const hasDeletedEnd = emptyFetches > 1 && info.state.num_deleted > 0;
        if (hasDeletedEnd) await this.#passGap(from, end);
        else if (emptyFetches === MOST_EMPTY_FETCHES)
          throw new PjError("read-failed", `the server does not deliver offset ${from}; check its log`);
        yield* this.#entriesOf(messages, from, end);
      }
    } finally {
      fetcher.close();
    }
  }

  /** Gives what comes before a gap first, as the gap may end the reading. */
  async *#entriesOf(messages: JsMsg[], from: bigint, end: bigint): AsyncGenerator<LogEntry[]> {
    let entries: LogEntry[] = [];
    for (const message of messages) {
      const [offset, expected] = [BigInt(message.seq - 1), this.#next ?? from];
      const entry = offset < end ? await this.#entryOf(message, offset) : undefined;
      if (offset > expected || !entry) {
        if (entries.length > 0) yield entries;
        entries = [];
        await this.#passGap(expected, offset >= end ? end : entry ? offset : offset + 1n);
      }
      if (offset >= end) return;
      this.#next = offset + 1n;
      if (!entry || entry.time < (this.#fromTime ?? 0n)) continue;
      this.#fromTime = undefined;
      entries.push(entry);
    }
    if (entries.length > 0) yield entries;
  }

  async #entryOf({ headers, data: payload }: JsMsg, offset: bigint): Promise<LogEntry | undefined> {
    const [text = "", time = ""] = [headers?.get(HEADER.channel), headers?.get(HEADER.time)];
    const publishTime = headers?.get(HEADER.publishTime) || time;
    if (!this.#channels.has(text)) this.#channels.set(text, await decodeChannel(this.#server, text));
    const channel = this.#channels.get(text);
    if (!channel || !/^\d+ \d+$/.test(`${time} ${publishTime}`)) return undefined;
    return { offset, channel, time: BigInt(time), publishTime: BigInt(publishTime), payload };
  }

  async #passGap(gapStart: bigint, end: bigint): Promise<void> {
    const { first } = boundsOf(await getStream(this.#server));
    if (this.#next !== undefined && gapStart < first) unwrap(expired(gapStart, first, this.#options.cursor));
    this.#next = end;
    const from = maxBigInt(gapStart, first);
    if (from >= end) return;
    const message = `the messages at offsets ${from} to ${end - 1n} were deleted, or are not a journal's`;
    if (!this.#options.onDamage) throw new PjError("corrupt", `${message}; read from offset ${end} to go past them`);
    this.#options.onDamage({ code: "corrupt", message, count: 1 });
  }
}
