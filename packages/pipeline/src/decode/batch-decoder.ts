// Runs parsers over a batch of messages, with no engine, so that it can do so on any thread.
import {
  type Channel,
  messageOf,
  type MessageParser,
  type ParserOptions,
  type Plugin,
  type RawMessage,
  type Timestamp,
  type TopicId,
  unwrap,
} from "@pj/base";
import { parseMessage, parserOptionsFor, PreviewGate } from "@pj/base/internal/host-rules";
import type { ChannelMessage, Decoded, SlicedPayload } from "./decoded.js";
import { NoteLog } from "./note-log.js";
import { TopicView } from "./topic-view.js";

/** Gives the plugin that parses an encoding. */
export type FindParser = (encoding: string) => Plugin | undefined;

/** The messages that one message releases from a preview share its index, and differ in their fractions. */
const ORDER_STEP = 2 ** -20;

interface Bound {
  readonly parser: MessageParser;
  readonly view: TopicView;
  readonly topic: string;
}

/** Decodes batches of messages on this thread, one batch at a time. Its parsers keep their state between batches. */
export class BatchDecoder {
  readonly #findParser: FindParser;
  readonly #options: ParserOptions;
  readonly #log = new NoteLog();
  readonly #views = new Map<string, TopicView>();
  readonly #bound = new Map<Channel, Bound>();
  readonly #used = new Set<TopicView>();
  readonly #gate = new PreviewGate<Bound>((bound, message, wasHeld) => this.#parse(bound, message, wasHeld));

  constructor(findParser: FindParser, options: ParserOptions) {
    this.#findParser = findParser;
    this.#options = options;
  }

  /** With `release`, it also parses what has been held for a preview past its time: a time of arrival, or `all`. */
  async decode(messages: readonly ChannelMessage[], release?: Timestamp | "all"): Promise<Decoded<SlicedPayload>> {
    const log = this.#log;
    for (log.at = 0; log.at < messages.length; log.at++) {
      const { channel, message } = messages[log.at]!;
      log.order = log.at;
      this.#gate.push(this.#bound.get(channel) ?? (await this.#bind(channel)), message);
    }
    log.order = log.at;
    if (release !== undefined) this.#gate.release(release === "all" ? undefined : release);
    const blocks = [...this.#used].flatMap(({ builder }) => builder.take());
    this.#used.clear();
    return { notes: log.take(), blocks, isHolding: this.#gate.isHolding };
  }

  #parse({ parser, view, topic }: Bound, message: RawMessage, wasHeld: boolean): void {
    const log = this.#log;
    this.#used.add(view);
    view.builder.startMessage((log.order += ORDER_STEP), message.time);
    log.parsing = message;
    log.wasHeld = wasHeld;
    const parsed = parseMessage(parser, message, this.#options.live === true);
    log.parsing = undefined;
    if (parsed.ok) return;
    const text = `${topic}: ${parsed.error.message}`;
    if (parsed.error.code !== "limit") log.warn("bad-message", text);
    else if (this.#options.live) log.warn("dropped", text);
    else log.add({ kind: "failure", code: "limit", message: text });
  }

  async #bind(channel: Channel): Promise<Bound> {
    const { topic } = channel;
    const view = this.#views.get(topic) ?? new TopicView(topic, (this.#views.size + 1) as TopicId, this.#log);
    this.#views.set(topic, view);
    const parser = await this.#createParser(channel, view).catch((thrown: unknown) => {
      const isFatal = (thrown as { code?: string } | undefined)?.code === "limit" && !this.#options.live;
      if (isFatal) this.#log.add({ kind: "failure", code: "limit", message: `${topic}: ${messageOf(thrown)}` });
      return keepAsObjects(channel, view, messageOf(thrown));
    });
    const bound = { parser, view, topic };
    this.#bound.set(channel, bound);
    return bound;
  }

  async #createParser(channel: Channel, view: TopicView): Promise<MessageParser> {
    const plugin = this.#findParser(channel.encoding);
    if (!plugin?.createParser) throw new Error(`no parser reads the encoding "${channel.encoding}"`);
    this.#log.add({ kind: "topic", topic: channel.topic, ...(channel.isUnordered && { isUnordered: true }) });
    return unwrap(await plugin.createParser(channel, view, parserOptionsFor(channel, this.#options)));
  }
}

function keepAsObjects({ topic, encoding, typeName = "" }: Channel, view: TopicView, why: string): MessageParser {
  const id = unwrap(view.ensureObjectTopic(topic, { encoding, typeName }));
  view.warn("unsupported", `${topic}: ${why}; its messages are kept as objects`);
  return { parse: ({ time, payload }) => view.pushSlice(id, time, 0, payload.length) };
}
