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
const MANY_CHANNELS = 256;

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
  #lastUsed: TopicView | undefined;
  readonly #gate = new PreviewGate<Bound>((bound, message, wasHeld) => this.#parse(bound, message, wasHeld));

  constructor(findParser: FindParser, options: ParserOptions) {
    this.#findParser = findParser;
    this.#options = options;
  }

  /** With `release`, it also parses what has been held for a preview past its time: a time of arrival, or `all`. */
  async decode(messages: readonly ChannelMessage[], release?: Timestamp | "all"): Promise<Decoded<SlicedPayload>> {
    const log = this.#log;
    const isTaken =
      this.#options.live && this.#bound.size > MANY_CHANNELS ? await this.#decodeByTopic(messages) : undefined;
    for (let at = 0; (at = this.#decodeBound(messages, at, isTaken)) < messages.length;)
      await this.#bind(messages[at]!.channel);
    log.order = log.at = messages.length;
    if (release !== undefined) this.#gate.release(release === "all" ? undefined : release);
    const blocks = [...this.#used].flatMap(({ builder }) => builder.take());
    this.#used.clear();
    this.#lastUsed = undefined;
    return { notes: log.take(), blocks, isHolding: this.#gate.isHolding };
  }

  /** Gives the index of the first message whose channel has no parser yet, or the end. */
  #decodeBound(messages: readonly ChannelMessage[], start: number, isTaken: Uint8Array | undefined): number {
    const log = this.#log;
    let last: Channel | undefined;
    let bound: Bound | undefined;
    for (let at = start; at < messages.length; at++) {
      if (isTaken?.[at]) continue;
      const { channel, message } = messages[at]!;
      log.order = log.at = at;
      if (channel !== last) bound = this.#bound.get((last = channel));
      if (!bound) return at;
      this.#gate.push(bound, message);
    }
    return messages.length;
  }

  /**
   * Thousands of parsers do not fit the processor's caches, so each gets all its messages in one go. Rows carry their
   * order, so nothing else changes. It stops once a preview keeps messages back, which goes by the order of arrival.
   */
  async #decodeByTopic(messages: readonly ChannelMessage[]): Promise<Uint8Array> {
    const log = this.#log;
    const isTaken = new Uint8Array(messages.length);
    const byTopic = new Map<string, number[]>();
    for (let at = 0; at < messages.length; at++) {
      const { topic } = messages[at]!.channel;
      if (!byTopic.get(topic)?.push(at)) byTopic.set(topic, [at]);
    }
    for (const indexes of byTopic.values()) {
      for (const at of indexes) {
        if (this.#gate.isHolding) return isTaken;
        const { channel, message } = messages[at]!;
        log.order = log.at = at;
        const bound = this.#bound.get(channel) ?? (await this.#bind(channel));
        bound.view.builder.expectedRowCount = indexes.length;
        this.#gate.push(bound, message);
        isTaken[at] = 1;
      }
    }
    return isTaken;
  }

  #parse({ parser, view, topic }: Bound, message: RawMessage, wasHeld: boolean): void {
    const log = this.#log;
    if (view !== this.#lastUsed) this.#used.add((this.#lastUsed = view));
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
