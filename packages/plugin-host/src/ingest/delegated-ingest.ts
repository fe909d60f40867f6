// Takes raw messages from a source to the parsers of their encodings.
import {
  type Channel,
  fail,
  type IngestView,
  type MessageParser,
  ok,
  OK,
  type ParserBinding,
  type ParserOptions,
  type RawMessage,
  type Result,
} from "@pj/base";
import { isSameChannel, parseMessage, parserOptionsFor, PreviewGate } from "@pj/base/internal/host-rules";
import { callPlugin } from "../call-plugin.js";
import type { PluginRegistry } from "../plugin-registry.js";
import type { RowRouter, WriteViews } from "../write/row-router.js";
import { createParserView, pushSlice } from "./parser-view.js";

interface Bound {
  readonly parser: MessageParser;
  readonly topic: string;
  readonly isLive: boolean;
}

/** Picks a parser for each channel of a dataset, and runs it. */
export class DelegatedIngest implements IngestView {
  /** The topic whose parser is being made, or is parsing. */
  topicInHand: string | undefined;
  readonly #writer: WriteViews;
  readonly #plugins: PluginRegistry;
  readonly #options: ParserOptions;
  readonly #byTopic = new Map<string, { channel: Channel; bound: Promise<Result<ParserBinding>> }[]>();
  readonly #parsers = new Map<ParserBinding, Bound>();
  readonly #gate = new PreviewGate<Bound>((bound, message) => this.#parse(bound, message));
  readonly #router: RowRouter | undefined;
  #outcome: Result = OK;
  #parsing: RawMessage | undefined;

  constructor(writer: WriteViews, plugins: PluginRegistry, options: ParserOptions, router?: RowRouter) {
    this.#writer = writer;
    this.#router = router;
    this.#plugins = plugins;
    this.#options = options;
  }

  ensureParserBinding(given: Channel, how?: Pick<ParserOptions, "live">): Promise<Result<ParserBinding>> {
    const known = this.#byTopic.get(given.topic) ?? [];
    let entry = known.find(({ channel }) => isSameChannel(channel, given));
    if (!entry) {
      // A copy, as the schema may be a view that pins a whole chunk of its file.
      const channel = { ...given, schema: given.schema && new Uint8Array(given.schema) };
      this.topicInHand = channel.topic;
      const bound = this.#bind(channel, how?.live ? { ...this.#options, live: true } : this.#options);
      entry = { channel, bound: bound.finally(() => (this.topicInHand = undefined)) };
      this.#byTopic.set(channel.topic, [...known, entry]);
    }
    return entry.bound;
  }

  pushRawMessage(binding: ParserBinding, message: RawMessage): Result {
    const bound = this.#parsers.get(binding);
    if (!bound)
      return fail("unknown-binding", "this binding did not come from this view; get one from ensureParserBinding");
    this.#outcome = OK;
    this.#gate.push(bound, message);
    return this.#outcome;
  }

  expectRestarts(): void {
    if (this.#router) this.#router.expectsRestarts = true;
  }

  /** Parses the messages that are still kept back. */
  finish(): Result {
    this.#outcome = OK;
    this.#gate.release();
    return this.#outcome;
  }

  #parse({ parser, topic, isLive }: Bound, message: RawMessage): void {
    if (isLive && this.#router) this.#router.arrival = message.time;
    this.#parsing = message;
    this.topicInHand = topic;
    const parsed = parseMessage(parser, message, isLive);
    this.#parsing = undefined;
    if (!parsed.ok) {
      const text = `${topic}: ${parsed.error.message}`;
      if (parsed.error.code === "limit" && !isLive) this.#outcome = fail("limit", text);
      else this.#writer.warn(parsed.error.code === "limit" ? "dropped" : "bad-message", text);
    }
    this.topicInHand = undefined;
  }

  async #bind(channel: Channel, options: ParserOptions): Promise<Result<ParserBinding>> {
    // A log time is the recorder's, and its messages may be stored in any order.
    if (channel.isUnordered) this.#router?.unorderedTopics.add(channel.topic);
    else if (options.live || options.timeField !== undefined) this.expectRestarts();
    let parser = await this.#createParser(channel, options);
    if (!parser.ok && parser.error.code === "limit" && !options.live) {
      return fail("limit", `${channel.topic}: ${parser.error.message}`);
    }
    if (!parser.ok) parser = this.#keepAsObjects(channel, parser.error.message);
    if (!parser.ok) return parser;
    const binding = { channel };
    this.#parsers.set(binding, { parser: parser.value, topic: channel.topic, isLive: options.live === true });
    return ok(binding);
  }

  async #createParser(channel: Channel, options: ParserOptions): Promise<Result<MessageParser>> {
    const plugin = this.#plugins.forEncoding(channel.encoding);
    if (!plugin) return fail("unsupported", `no parser reads the encoding "${channel.encoding}"`);
    const topic = this.#writer.ensureTopic(channel.topic);
    if (!topic.ok) return topic;
    const view = createParserView(this.#writer, topic.value, () => this.#parsing);
    return callPlugin(plugin, () => plugin.createParser?.(channel, view, parserOptionsFor(channel, options)));
  }

  #keepAsObjects({ topic: name, encoding, typeName = "" }: Channel, why: string): Result<MessageParser> {
    const writer = this.#writer;
    const topic = writer.ensureObjectTopic(name, { encoding, typeName });
    if (!topic.ok) return topic;
    writer.warn("unsupported", `${name}: ${why}; its messages are kept as objects`);
    return ok({ parse: (message) => pushSlice(writer, topic.value, message.time, message, 0, message.payload.length) });
  }
}
