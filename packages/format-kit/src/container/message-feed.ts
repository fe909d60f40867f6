// Passes the encoded messages of a file to the host, which picks their parser.
import {
  type Channel,
  type Deferral,
  LIMITS,
  type ParserBinding,
  type PayloadFetcher,
  PjError,
  type RawMessage,
  type Result,
  type SourceView,
  type Timestamp,
  unwrap,
} from "@pj/base";
import { decompress } from "../decompress/decompress.js";
import type { ByteWindow } from "../records/byte-window.js";

/** Of a topic that is only being listed, these first messages are decoded to find its fields, and then one in every so many. */
const FIRST_SAMPLES = 1024;
const SAMPLE_STRIDE = 61;

/** Hands the messages of one channel to the host. A limit, or the host's wish to stop, is thrown as a `PjError`. */
export class MessageFeed {
  /** Whether the user asked for the topic. If not, a reader should skip its messages. */
  readonly isWanted: boolean;
  readonly topic: string;
  readonly #view: SourceView;
  readonly #channel: Channel;
  readonly #isCdr: boolean;
  /** There if no row of the topic is needed yet. */
  readonly #deferral: Deferral | undefined;
  #count = 0;
  #binding: Result<ParserBinding> | undefined;

  constructor(view: SourceView, channel: Channel) {
    this.isWanted = view.wantsTopic(channel.topic);
    this.topic = channel.topic;
    this.#view = view;
    this.#channel = channel;
    this.#isCdr = channel.encoding === "cdr";
    this.#deferral = this.isWanted && !view.deferral?.neededOf(channel.topic) ? view.deferral : undefined;
  }

  /** Gives a promise only for the first message, which binds the channel: one without messages costs no parser. */
  push(message: RawMessage): true | Promise<true> {
    const binding = this.#binding;
    if (!binding) return this.#bindAndPush(message);
    if (!binding.ok) this.#warnLeftOut("unsupported", binding.error.message);
    else if (this.#deferral && ++this.#count > FIRST_SAMPLES && this.#count % SAMPLE_STRIDE !== 0)
      this.#deferral.skip(this.#channel.topic, { range: { min: message.time, max: message.time }, rowCount: 1 });
    else if (this.#isCdr && isZstd(message.payload)) this.#pushCompressed(binding.value, message);
    else unwrap(this.#view.pushRawMessage(binding.value, message));
    return true;
  }

  /** Pushes the message that lies in a range of a window, and loads it first if it must. */
  pushRange(
    window: ByteWindow,
    start: number,
    end: number,
    time: Timestamp,
    publishTime?: Timestamp,
  ): true | Promise<true> {
    checkMessageSize(end - start);
    if (!window.has(start, end)) return this.#loadAndPush(window, start, end, time, publishTime);
    return this.push({ time, publishTime, payload: window.bytes(start, end), refetch: window.refetcher(start, end) });
  }

  async #loadAndPush(...range: Parameters<MessageFeed["pushRange"]>): Promise<true> {
    const [window, start, end] = range;
    await window.load(start, end);
    return this.pushRange(...range);
  }

  async #bindAndPush(message: RawMessage): Promise<true> {
    this.#binding = await this.#view.ensureParserBinding(this.#channel);
    if (!this.#binding.ok && this.#binding.error.code === "limit") unwrap(this.#binding);
    return this.push(message);
  }

  // ROS 2 can compress each message by itself. No CDR message starts as a Zstandard frame does.
  #pushCompressed(binding: ParserBinding, message: RawMessage): void {
    const inflated = decompress("zstd", message.payload);
    if (!inflated.ok && inflated.error.code !== "limit")
      return this.#warnLeftOut("bad-message", inflated.error.message);
    const payload = unwrap(inflated);
    checkMessageSize(payload.length);
    const refetch = message.refetch && inflating(message.refetch);
    unwrap(this.#view.pushRawMessage(binding, { ...message, payload, refetch }));
  }

  #warnLeftOut(code: string, reason: string): void {
    this.#view.warn(code, `a message of "${this.#channel.topic}" is left out: ${reason}`);
  }
}

/** Throws if a message is over the limit. A reader calls it before it loads the message. */
export function checkMessageSize(byteLength: number): void {
  if (byteLength <= LIMITS.fileMessageBytes) return;
  throw new PjError(
    "limit",
    `a message of ${byteLength} bytes is over the limit of 256 MiB; leave it out with \`topics\``,
  );
}

function isZstd(bytes: Uint8Array): boolean {
  return bytes[0] === 0x28 && bytes[1] === 0xb5 && bytes[2] === 0x2f && bytes[3] === 0xfd;
}

function inflating(fetch: PayloadFetcher): PayloadFetcher {
  return async () => unwrap(decompress("zstd", await fetch()));
}
