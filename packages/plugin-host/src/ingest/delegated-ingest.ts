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
import { isSameChannel, parseMessage } from "@pj/base/internal/host-rules";
import { callPlugin } from "../call-plugin.js";
import type { PluginRegistry } from "../plugin-registry.js";
import type { DatasetWriter } from "../write/dataset-writer.js";
import { createParserView, pushSlice } from "./parser-view.js";

/** Picks a parser for each channel of a dataset, and runs it. */
export class DelegatedIngest implements IngestView {
  readonly #writer: DatasetWriter;
  readonly #plugins: PluginRegistry;
  readonly #options: ParserOptions;
  readonly #byTopic = new Map<string, { channel: Channel; bound: Promise<Result<ParserBinding>> }[]>();
  readonly #parsers = new Map<ParserBinding, { parser: MessageParser; isLive: boolean }>();
  #parsing: RawMessage | undefined;

  constructor(writer: DatasetWriter, plugins: PluginRegistry, options: ParserOptions) {
    this.#writer = writer;
    this.#plugins = plugins;
    this.#options = options;
  }

  ensureParserBinding(given: Channel, how?: Pick<ParserOptions, "live">): Promise<Result<ParserBinding>> {
    const known = this.#byTopic.get(given.topic) ?? [];
    let entry = known.find(({ channel }) => isSameChannel(channel, given));
    if (!entry) {
      // A copy, as the schema may be a view that pins a whole chunk of its file.
      const channel = { ...given, schema: given.schema && new Uint8Array(given.schema) };
      entry = { channel, bound: this.#bind(channel, how?.live ? { ...this.#options, live: true } : this.#options) };
      this.#byTopic.set(channel.topic, [...known, entry]);
    }
    return entry.bound;
  }

  pushRawMessage(binding: ParserBinding, message: RawMessage): Result {
    const bound = this.#parsers.get(binding);
    if (!bound)
      return fail("unknown-binding", "this binding did not come from this view; get one from ensureParserBinding");
    this.#parsing = message;
    const parsed = parseMessage(bound.parser, message, bound.isLive);
    this.#parsing = undefined;
    if (parsed.ok) return OK;
    const text = `${binding.channel.topic}: ${parsed.error.message}`;
    if (parsed.error.code === "limit" && !bound.isLive) return fail("limit", text);
    this.#writer.warn(parsed.error.code === "limit" ? "dropped" : "bad-message", text);
    return OK;
  }

  async #bind(channel: Channel, options: ParserOptions): Promise<Result<ParserBinding>> {
    let parser = await this.#createParser(channel, options);
    if (!parser.ok && parser.error.code === "limit" && !options.live) {
      return fail("limit", `${channel.topic}: ${parser.error.message}`);
    }
    if (!parser.ok) parser = this.#keepAsObjects(channel, parser.error.message);
    if (!parser.ok) return parser;
    const binding = { channel };
    this.#parsers.set(binding, { parser: parser.value, isLive: options.live === true });
    return ok(binding);
  }

  async #createParser(channel: Channel, options: ParserOptions): Promise<Result<MessageParser>> {
    const plugin = this.#plugins.forEncoding(channel.encoding);
    if (!plugin) return fail("unsupported", `no parser reads the encoding "${channel.encoding}"`);
    const topic = this.#writer.ensureTopic(channel.topic);
    if (!topic.ok) return topic;
    const view = createParserView(this.#writer, topic.value, () => this.#parsing);
    return callPlugin(plugin, () => plugin.createParser?.(channel, view, options));
  }

  #keepAsObjects({ topic: name, encoding, typeName = "" }: Channel, why: string): Result<MessageParser> {
    const writer = this.#writer;
    const topic = writer.ensureObjectTopic(name, { encoding, typeName });
    if (!topic.ok) return topic;
    writer.warn("unsupported", `${name}: ${why}; its messages are kept as objects`);
    return ok({ parse: (message) => pushSlice(writer, topic.value, message.time, message, 0, message.payload.length) });
  }
}
