// Passes what a live source receives through the framers of its encodings, in order.
import {
  type ByteSplitter,
  type ByteStreamStart,
  type Channel,
  type Framer,
  type FramerView,
  LIMITS,
  type LoadOptions,
  messageOf,
  OK,
  problemOf,
  type RawMessage,
  type Result,
  type StreamView,
  unwrap,
} from "@pj/base";
import { arrivalTime, LineSplitter } from "@pj/format-kit";
import { ByteQueue } from "@pj/pipeline";
import type { ChannelMessage } from "@pj/pipeline/internal/decode";
import type { PluginRegistry } from "@pj/plugin-host";

/** What takes a source's messages once they are framed. */
export type MessageSink = Omit<StreamView, "deliverBytes">;

/** What a waiting message costs apart from its payload. */
const MESSAGE_OVERHEAD_BYTES = 256;

/** The framers of one source. While one of them waits, as for a schema, later messages wait here. */
export class Framing {
  /** What the source is handed. */
  readonly view: StreamView;
  /** Hears that a framer has failed, which must end the source. */
  onFailure: (() => void) | undefined;
  readonly #plugins: PluginRegistry;
  readonly #sink: MessageSink;
  readonly #options: LoadOptions;
  readonly #framerView: FramerView;
  /** By encoding. `null` stands for one that has none. */
  readonly #framers = new Map<string, Framer | null>();
  readonly #waiting = new ByteQueue<ChannelMessage>({ capacityBytes: LIMITS.liveMessageBytes });
  #working: Promise<void> | undefined;
  #hasRoom = true;
  #outcome: Result = OK;

  constructor(
    plugins: PluginRegistry,
    sink: MessageSink,
    source: Pick<FramerView, "query" | "signal">,
    options: LoadOptions,
  ) {
    this.#plugins = plugins;
    this.#sink = sink;
    this.#options = options;
    this.#framerView = {
      ...source,
      deliver: (channel, message) => void (this.#hasRoom = sink.deliver(channel, message)),
      warn: (code, message, count) => sink.warn(code, message, count),
      status: (text) => sink.status(text),
    };
    this.view = {
      ...sink,
      deliver: (channel, message) => this.#deliver(channel, message),
      deliverBytes: (channel, pieces, start = {}) => this.#deliverBytes(channel, pieces, start),
      drained: () => this.#drained(),
      sync: async (isLast) => {
        await this.#working;
        return this.#outcome.ok && (await sink.sync?.(isLast)) === true;
      },
    };
  }

  /** Finds or makes the framer of an encoding. Throws if its plugin refuses. */
  async load(encoding: string): Promise<Framer | null> {
    if (!this.#framers.has(encoding)) {
      const created = await this.#plugins.forEncoding(encoding)?.createFramer?.(this.#framerView, this.#options);
      this.#framers.set(encoding, created ? unwrap(created) : null);
    }
    return this.#framers.get(encoding)!;
  }

  /** Passes on all that is left, once the source has ended. Gives the failure of a framer, if there was one. */
  async finish(): Promise<Result> {
    await this.#working;
    for (const framer of this.#framers.values()) framer?.end?.();
    return this.#outcome;
  }

  #deliver(channel: Channel, message: RawMessage): boolean {
    if (!this.#outcome.ok) return true;
    if (!this.#working) {
      const pending = this.#take(channel, message);
      if (!pending) return this.#hasRoom;
      this.#working = this.#workOff(pending);
    } else if (!this.#waiting.offer({ channel, message }, message.payload.length + MESSAGE_OVERHEAD_BYTES))
      this.#sink.warn("dropped", "more messages came than can wait for a schema");
    return false;
  }

  #take(channel: Channel, message: RawMessage): void | Promise<void> {
    const framer = (channel.typeName ?? channel.schema) ? null : this.#framers.get(channel.encoding);
    if (framer === undefined && this.#plugins.forEncoding(channel.encoding)?.createFramer)
      return this.load(channel.encoding).then(() => this.#take(channel, message));
    if (!framer) return this.#framerView.deliver(channel, message);
    try {
      return framer.take(channel, message);
    } catch (thrown) {
      this.#reportThrow(channel, thrown);
    }
  }

  async #workOff(pending: Promise<void>): Promise<void> {
    try {
      await pending;
      for (let next; (next = this.#waiting.shift());) {
        const taken = this.#take(next.channel, next.message);
        if (taken) await taken;
      }
    } catch (thrown) {
      this.#fail(thrown);
    }
    this.#working = undefined;
  }

  async #drained(): Promise<void> {
    await this.#working;
    await this.#sink.drained();
    this.#hasRoom = true;
  }

  async #deliverBytes(channel: Channel, pieces: AsyncIterable<Uint8Array>, start: ByteStreamStart): Promise<void> {
    const framer = await this.load(channel.encoding).catch((thrown: unknown) => this.#fail(thrown));
    const splitter: ByteSplitter =
      framer?.splitBytes?.(channel, start) ??
      new LineSplitter((line) => this.#deliver(channel, line), this.#sink, this.#options);
    let isCut = true;
    try {
      for await (const payload of pieces) {
        try {
          splitter.push({ time: arrivalTime(), payload });
        } catch (thrown) {
          this.#reportThrow(channel, thrown);
        }
        if (!this.#hasRoom || this.#working) await this.#drained();
      }
      isCut = false;
    } finally {
      splitter.end(isCut);
    }
  }

  #reportThrow({ topic }: Channel, thrown: unknown): void {
    this.#sink.warn("bad-message", `${topic}: ${messageOf(thrown)}`);
  }

  #fail(thrown: unknown): undefined {
    if (this.#outcome.ok) this.#outcome = { ok: false, error: problemOf(thrown, "plugin-failed") };
    this.onFailure?.();
  }
}
