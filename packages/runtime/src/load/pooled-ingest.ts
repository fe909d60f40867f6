// Decodes a file's messages on workers, and writes them in the order of the file.
import {
  type ByteSource,
  type Channel,
  fail,
  LIMITS,
  type ObjectMetadata,
  type ObjectTopicId,
  OK,
  ok,
  type ParserBinding,
  type Plugin,
  type RawMessage,
  type Result,
  type SourceView,
  type Timestamp,
} from "@pj/base";
import {
  type ChannelMessage,
  ChannelTable,
  type Decoded,
  type DecodedObject,
  type DecoderOptions,
  ParallelDecoder,
} from "@pj/pipeline/internal/decode";
import { PluginRegistry } from "@pj/plugin-host";
import { writeNote, writeObject, writeRows } from "./write-decoded.js";

const BATCH_BYTES = 2 ** 20;
const MOST_BATCH_MESSAGES = 8192;
/** Enough to keep the workers busy while this thread writes. */
const MOST_PENDING_BATCHES = 6;

/** How a file's messages are decoded. */
export interface PooledSettings extends DecoderOptions {
  /** Takes the rows and objects of each batch, if their times are a sender's stamps, whose order matters. */
  readonly writeBlocks?: ((blocks: Decoded["blocks"]) => Result) | undefined;
}

/** Something that is done to the dataset just before, or for, the message with this index. */
interface Step {
  readonly at: number;
  readonly run: () => Result<unknown> | void;
}

/**
 * Decodes a file's messages on workers. What the source and the parsers do is applied in the order of the messages, so
 * the dataset is the one that decoding on this thread gives.
 */
class PooledIngest {
  /** What the source is handed, in place of the host's view. */
  readonly #view: SourceView;
  readonly #target: SourceView;
  readonly #settings: PooledSettings;
  readonly #decoder: ParallelDecoder;
  readonly #channels = new ChannelTable();
  readonly #bindings = new WeakSet<ParserBinding>();
  readonly #objectTopics: string[] = [];
  readonly #pending: Promise<void>[] = [];
  #messages: ChannelMessage[] = [];
  #steps: Step[] = [];
  /** The batch's payloads, which were only borrowed. */
  #bytes = new Uint8Array(0);
  #byteLength = 0;
  #outcome: Result = OK;

  constructor(target: SourceView, settings: PooledSettings) {
    this.#target = target;
    this.#settings = settings;
    this.#decoder = new ParallelDecoder(settings);
    this.#view = {
      ...target,
      ensureObjectTopic: (name, metadata) => this.#ensureObjectTopic(name, metadata),
      pushOwned: (topic, time, payload) => this.#pushObject(topic, time, payload),
      pushLazy: (topic, time, fetch) => this.#pushObject(topic, time, fetch),
      warn: (code, message, count) => void this.#inTurn(() => target.warn(code, message, count)),
      setMetadata: (key, value) => void this.#inTurn(() => target.setMetadata(key, value)),
      // Workers have one set of options, so a channel with its own is parsed here.
      ensureParserBinding: (channel, own) =>
        own ? target.ensureParserBinding(channel, own) : Promise.resolve(this.#bind(channel)),
      pushRawMessage: (binding, message) =>
        this.#bindings.has(binding) ? this.#push(binding.channel, message) : target.pushRawMessage(binding, message),
    };
  }

  /** Runs a plugin on a file, and resolves once all that it gave has been written. */
  async read(source: ByteSource, readFile: (source: ByteSource, view: SourceView) => Promise<Result>): Promise<Result> {
    // Pushing a message cannot wait, so it is the file's reads that wait while the workers are behind.
    const read: ByteSource["read"] = async (byteOffset, byteLength) => {
      while (this.#pending.length > MOST_PENDING_BATCHES) await this.#pending[0];
      return source.read(byteOffset, byteLength);
    };
    let outcome: Result;
    try {
      outcome = await readFile(
        { name: source.name, size: source.size, read, openSidecar: source.openSidecar },
        this.#view,
      );
    } finally {
      this.#submit();
      await this.#pending.at(-1);
    }
    return this.#outcome.ok ? outcome : this.#outcome;
  }

  /** Ends the workers. */
  close(): Promise<void> {
    return this.#decoder.close();
  }

  /** Does something now or, if messages that came before it are still being decoded, after them. */
  #inTurn(run: Step["run"]): Result {
    if (this.#messages.length + this.#steps.length + this.#pending.length === 0) this.#do(run);
    else this.#steps.push({ at: this.#messages.length, run });
    return this.#outcome;
  }

  #do(run: Step["run"]): void {
    const done = this.#outcome.ok ? run() : undefined;
    if (done && !done.ok) this.#outcome = done;
  }

  /** The source gets an id of this view's own, as the real one depends on messages that are not decoded yet. */
  #ensureObjectTopic(name: string, metadata: ObjectMetadata | undefined): Result<ObjectTopicId> {
    const done = this.#inTurn(() => this.#target.ensureObjectTopic(name, metadata));
    if (!this.#objectTopics.includes(name)) this.#objectTopics.push(name);
    return done.ok ? ok((this.#objectTopics.indexOf(name) + 1) as ObjectTopicId) : done;
  }

  #pushObject(id: ObjectTopicId, time: Timestamp, payload: DecodedObject["payload"]): Result {
    const topic = this.#objectTopics[id - 1];
    if (topic === undefined) return fail("unknown-topic", `object topic ${id} did not come from this view`);
    return this.#inTurn(() => writeObject(this.#target, { topic, time, payload }));
  }

  #bind(given: Channel): Result<ParserBinding> {
    const channel = this.#channels.intern(given);
    if (!channel) return fail("limit", `the file passes the limit of ${LIMITS.topicsPerDataset} topics`);
    const topic = this.#settings.findParser(channel.encoding) ? this.#target.ensureTopic(channel.topic) : OK;
    if (this.#settings.writeBlocks) this.#target.expectRestarts?.();
    const binding = { channel };
    this.#bindings.add(binding);
    return topic.ok ? ok(binding) : topic;
  }

  #push(channel: Channel, { time, publishTime, payload: borrowed, refetch }: RawMessage): Result {
    if (this.#byteLength + borrowed.length > this.#bytes.length || this.#messages.length === MOST_BATCH_MESSAGES) {
      this.#submit();
      this.#bytes = new Uint8Array(Math.max(BATCH_BYTES, borrowed.length));
    }
    const payload = this.#bytes.subarray(this.#byteLength, (this.#byteLength += borrowed.length));
    payload.set(borrowed);
    this.#messages.push({ channel, message: { time, publishTime, payload, refetch } });
    return this.#outcome;
  }

  #submit(): void {
    const [steps, decoding] = [this.#steps, this.#decoder.decode(this.#messages)];
    [this.#messages, this.#steps, this.#bytes, this.#byteLength] = [[], [], new Uint8Array(0), 0];
    this.#pending.push(
      Promise.all([decoding, this.#pending.at(-1)]).then(([decoded]) => {
        this.#write(decoded, steps);
        void this.#pending.shift();
      }),
    );
  }

  #write({ notes, blocks }: Decoded, ownSteps: readonly Step[]): void {
    const view = this.#target;
    const { writeBlocks } = this.#settings;
    const steps: Step[] = [
      ...ownSteps,
      ...notes.map((note) => ({ at: note.at, run: () => writeNote(view, note) })),
      ...(writeBlocks ? [] : blocks).flatMap(({ objects }) =>
        objects.map((object) => ({ at: object.at, run: () => writeObject(view, object) })),
      ),
    ].sort((a, b) => a.at - b.at);
    for (const { run } of steps) this.#do(run);
    if (writeBlocks) this.#do(() => writeBlocks(blocks));
    else for (const block of blocks) this.#do(() => writeRows(view, block));
  }
}

/** Plugins that read files as these do, but with their messages decoded on workers. They serve one dataset. */
export function onWorkers(
  plugins: PluginRegistry,
  settings: PooledSettings,
): { plugins: PluginRegistry; close(): Promise<void> } {
  const pooled = new PluginRegistry();
  let ingest: PooledIngest | undefined;
  for (const plugin of plugins.list()) {
    const readFile: Plugin["readFile"] = (source, view, options) => {
      ingest ??= new PooledIngest(view, settings);
      return ingest.read(source, (paced, pooledView) => plugin.readFile!(paced, pooledView, options));
    };
    pooled.add(plugin.readFile ? { ...plugin, readFile } : plugin);
  }
  return { plugins: pooled, close: async () => ingest?.close() };
}
