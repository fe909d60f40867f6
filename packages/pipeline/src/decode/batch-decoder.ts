import {
  type Channel,
  messageOf,
  type MessageParser,
  type ParserOptions,
  type Plugin,
  type TopicId,
  unwrap,
} from "@pj/base";
import { parseMessage } from "@pj/base/internal/host-rules";
import type { ChannelMessage, Decoded, SlicedPayload } from "./decoded.js";
import { NoteLog } from "./note-log.js";
import { TopicView } from "./topic-view.js";

/** Gives the plugin that parses an encoding. */
export type FindParser = (encoding: string) => Plugin | undefined;

interface Bound {
  readonly parser: MessageParser;
  readonly view: TopicView;
}

/** Decodes batches of messages on this thread, one batch at a time. Its parsers keep their state between batches. */
export class BatchDecoder {
  readonly #findParser: FindParser;
  readonly #options: ParserOptions;
  readonly #log = new NoteLog();
  readonly #views = new Map<string, TopicView>();
  readonly #bound = new Map<Channel, Bound>();

  constructor(findParser: FindParser, options: ParserOptions) {
    this.#findParser = findParser;
    this.#options = options;
  }

  async decode(messages: readonly ChannelMessage[]): Promise<Decoded<SlicedPayload>> {
    const log = this.#log;
    const used = new Set<TopicView>();
    for (log.at = 0; log.at < messages.length; log.at++) {
      const { channel, message } = messages[log.at]!;
      const { parser, view } = this.#bound.get(channel) ?? (await this.#bind(channel));
      used.add(view);
      view.builder.startMessage();
      log.parsing = message;
      const parsed = parseMessage(parser, message, this.#options.live === true);
      log.parsing = undefined;
      if (parsed.ok) continue;
      const text = `${channel.topic}: ${parsed.error.message}`;
      if (parsed.error.code !== "limit") log.warn("bad-message", text);
      else if (this.#options.live) log.warn("dropped", text);
      else log.add({ kind: "failure", code: "limit", message: text });
    }
    return { notes: log.take(), blocks: [...used].flatMap(({ builder }) => builder.take()) };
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
    this.#bound.set(channel, { parser, view });
    return { parser, view };
  }

  async #createParser(channel: Channel, view: TopicView): Promise<MessageParser> {
    const plugin = this.#findParser(channel.encoding);
    if (!plugin?.createParser) throw new Error(`no parser reads the encoding "${channel.encoding}"`);
    this.#log.add({ kind: "topic", topic: channel.topic });
    return unwrap(await plugin.createParser(channel, view, this.#options));
  }
}

function keepAsObjects({ topic, encoding, typeName = "" }: Channel, view: TopicView, why: string): MessageParser {
  const id = unwrap(view.ensureObjectTopic(topic, { encoding, typeName }));
  view.warn("unsupported", `${topic}: ${why}; its messages are kept as objects`);
  return { parse: ({ time, payload }) => view.pushSlice(id, time, 0, payload.length) };
}
