// The writing side of a journal in JetStream.
import { randomBytes } from "node:crypto";
import { jetstream, JetStreamApiCodes, JetStreamApiError, type JetStreamClient } from "@nats-io/jetstream";
import { errors, headers } from "@nats-io/transport-node";
import type { Failure, LogMessage, LogState, LogWriter, LogWriterOptions, Result } from "@pj/base";
import { fail, OK, ok, PjError } from "@pj/base";
import { checkLogMessages } from "@pj/base/log-rules";
import { ChannelEncoder, HEADER, type Schema } from "./channels.js";
import { failureOf, withRetries, type Server } from "./server.js";
import { StreamLog } from "./stream-log.js";
import { namesOf } from "./stream.js";

/** Room for every header but the channel's. */
const HEADER_BYTES = 256;
const BATCH_BYTES = 2 ** 18;
/** Long enough for a batch to cross a slow link. */
const CONFIRM_MS = 20_000;
/** Past this many unconfirmed bytes, an append waits. */
const MOST_BACKLOG_BYTES = 2 ** 23;

interface Outgoing extends Pick<LogMessage, "time" | "publishTime" | "payload"> {
  readonly channel: string;
  readonly schema: Schema | undefined;
  readonly byteLength: number;
}

function explain(thrown: unknown): never {
  if (!(thrown instanceof JetStreamApiError)) throw thrown;
  if (thrown.code === JetStreamApiCodes.StreamWrongLastSequence)
    throw new PjError("locked", "another writer has added to the stream, or the server has lost its end; start again");
  if (/insufficient (storage )?resources|resource limits|no space left/.test(thrown.message))
    throw new PjError(
      "disk-full",
      `the server's storage is full (${thrown.message}); free some, or set a size to retain`,
    );
  throw thrown;
}

/** Publishes in batches. A message is durable when the server has confirmed it. */
export class StreamWriter extends StreamLog implements LogWriter {
  state: LogState = "running";
  readonly stopped: Promise<Result>;
  readonly #server: Server;
  readonly #client: JetStreamClient;
  readonly #options: LogWriterOptions;
  readonly #channels: ChannelEncoder;
  readonly #run = randomBytes(6).toString("base64url");
  readonly #backlog: Outgoing[] = [];
  #backlogBytes = 0;
  #durable: bigint;
  #failure: Failure | undefined;
  /** The batch that is on its way. */
  #sending: Promise<void> | undefined;
  #giveUpWaiting: ((reason: Error) => void) | undefined;
  #requestStop!: () => void;

  constructor(server: Server, id: string, durable: bigint, options: LogWriterOptions) {
    super(server, id);
    this.#server = server;
    this.#client = jetstream(server.connection, { timeout: CONFIRM_MS });
    this.#options = options;
    this.#channels = new ChannelEncoder(server);
    this.#durable = durable;
    this.stopped = new Promise<void>((resolve) => (this.#requestStop = resolve)).then(() => this.#stop());
    void this.#watchConnection();
  }

  async append(messages: readonly LogMessage[]): Promise<Result<bigint>> {
    if (this.#failure) return this.#failure;
    if (this.state !== "running") return fail("closed", "the journal's writer is closed; open it again");
    const checked = checkLogMessages(messages);
    if (!checked.ok) return checked;
    const batch = messages.map((message) => this.#encode(message));
    const mostBytes = this.#server.connection.info?.max_payload ?? Infinity;
    const large = batch.findIndex(
      ({ byteLength, schema }) => Math.max(byteLength, schema?.bytes.length ?? 0) > mostBytes,
    );
    if (large >= 0) {
      const limit = `the server's limit of ${mostBytes} bytes; raise its max_payload`;
      return fail("limit", `${messages[large]!.channel.topic}: a message or its schema passes ${limit}`);
    }

    const firstOffset = this.#durable + BigInt(this.#backlog.length);
    for (const message of batch) {
      this.#backlog.push(message);
      this.#backlogBytes += message.byteLength;
    }
    this.#send();
    while (this.#sending && this.#backlogBytes > MOST_BACKLOG_BYTES) await this.#sending;
    return this.#failure ?? ok(firstOffset);
  }

  async sync(): Promise<Result<bigint>> {
    const end = this.#durable + BigInt(this.#backlog.length);
    while (this.#sending && this.#durable < end) await this.#sending;
    return this.#failure ?? ok(this.#durable);
  }

  override close(): Promise<Result> {
    if (this.state === "running" && !this.#failure) {
      this.#enter("draining");
      void this.sync().then(this.#requestStop);
    }
    return this.stopped;
  }

  #encode({ channel, time, publishTime, payload }: LogMessage): Outgoing {
    const { text, schema } = this.#channels.encode(channel);
    const byteLength = HEADER_BYTES + text.length + payload.length;
    return { channel: text, schema, time, publishTime, payload: new Uint8Array(payload), byteLength };
  }

  #send(): void {
    if (this.#sending || this.#failure || this.#backlog.length === 0) return;
    this.#sending = this.#sendBatch()
      .catch((thrown: unknown) => {
        this.#failure = failureOf(this.#server, "write-failed", thrown);
        this.#requestStop();
      })
      .then(() => {
        this.#sending = undefined;
        this.#send();
      });
  }

  async #sendBatch(): Promise<void> {
    let [count, byteLength] = [0, 0];
    while (count < this.#backlog.length && byteLength < BATCH_BYTES) byteLength += this.#backlog[count++]!.byteLength;
    const batch = this.#backlog.slice(0, count);
    for (const schema of new Set(batch.map((message) => message.schema)))
      if (schema) await this.#channels.store(schema);
    await withRetries(this.#server, async () => {
      const confirmations = batch.map((message, i) => this.#publish(message, Number(this.#durable) + i));
      const reconnection = new Promise<never>((_, reject) => (this.#giveUpWaiting = reject));
      const outcomes = await Promise.race([Promise.allSettled(confirmations), reconnection]);
      // The first failure is the cause of those after it.
      const failed = outcomes.find((outcome) => outcome.status === "rejected");
      if (failed) explain(failed.reason);
    });
    this.#backlog.splice(0, count);
    this.#backlogBytes -= byteLength;
    this.#durable += BigInt(count);
    this.#options.onDurable?.(this.#durable);
  }

  /** What was asked over a connection that has been replaced will never be answered. */
  async #watchConnection(): Promise<void> {
    for await (const { type } of this.#server.connection.status())
      if (type === "reconnect") this.#giveUpWaiting?.(new errors.RequestError("the connection was lost"));
  }

  /** The expected sequence number pins a message to its offset, and its id makes sending it again harmless. */
  #publish({ channel, time, publishTime, payload }: Outgoing, offset: number): Promise<unknown> {
    const fields = headers();
    fields.set(HEADER.channel, channel);
    fields.set(HEADER.time, String(time));
    if (publishTime !== undefined) fields.set(HEADER.publishTime, String(publishTime));
    const options = { headers: fields, msgID: `${this.#run}.${offset}`, expect: { lastSequence: offset } };
    return this.#client.publish(namesOf(this.#server).messages, payload, options);
  }

  async #stop(): Promise<Result> {
    this.#enter("stopping");
    await super.close();
    this.#enter("stopped");
    return this.#failure ?? OK;
  }

  #enter(state: LogState): void {
    this.state = state;
    this.#options.onState?.(state);
  }
}
