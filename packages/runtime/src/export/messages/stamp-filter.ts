// Cuts messages by the times of their rows, where those are stamps within them and not the times that they were logged.
import {
  type Channel,
  type MessageParser,
  type ObjectTopicId,
  OK,
  ok,
  type ParserOptions,
  type ParserView,
  type Range,
  type RawMessage,
  type Timestamp,
  type TopicId,
} from "@pj/base";
import { CheckedTopic, parseMessage, parserOptionsFor, PreviewGate } from "@pj/base/internal/host-rules";
import type { PluginRegistry } from "@pj/plugin-host";

/** A parser's view that keeps only the times of the rows. */
class RowTimes extends CheckedTopic implements ParserView {
  readonly times: Timestamp[] = [];
  readonly warn: ParserView["warn"] = () => {};
  readonly setMetadata: ParserView["setMetadata"] = () => {};
  readonly ensureObjectTopic: ParserView["ensureObjectTopic"] = () => ok(1 as ObjectTopicId);
  readonly pushOwned: ParserView["pushOwned"] = () => OK;
  readonly pushLazy: ParserView["pushLazy"] = () => OK;
  readonly pushSlice: ParserView["pushSlice"] = () => OK;

  protected addRow(time: Timestamp): void {
    this.times.push(time);
  }
}

interface Bound {
  readonly parser: MessageParser;
  readonly view: RowTimes;
  readonly keep: (message: RawMessage) => void;
  wasInRange: boolean;
}

/** Parses messages as a load does, and passes on those with a row in a range. One with no row goes with the one before. */
export class StampFilter {
  readonly #plugins: PluginRegistry;
  readonly #gate: PreviewGate<Bound>;

  constructor(plugins: PluginRegistry, { min, max }: Range<Timestamp>) {
    this.#plugins = plugins;
    this.#gate = new PreviewGate((bound, message) => {
      parseMessage(bound.parser, message, false);
      const times = bound.view.times.splice(0);
      if (times.length > 0) bound.wasInRange = times.some((time) => time >= min && time <= max);
      if (bound.wasInRange) bound.keep(message);
    });
  }

  /** Gives what takes the channel's messages, or nothing if no parser reads them. */
  async bind(channel: Channel, options: ParserOptions, keep: Bound["keep"]): Promise<Bound["keep"] | undefined> {
    const view = new RowTimes(1 as TopicId);
    const plugin = this.#plugins.forEncoding(channel.encoding);
    const parser = await plugin?.createParser?.(channel, view, parserOptionsFor(channel, options));
    if (!parser?.ok) return undefined;
    const bound = { parser: parser.value, view, keep, wasInRange: false };
    return (message) => this.#gate.push(bound, message);
  }

  /** Judges the messages that a parser's preview still keeps back. */
  finish(): void {
    this.#gate.release();
  }
}
