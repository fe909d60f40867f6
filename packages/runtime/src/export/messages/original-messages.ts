// Reads a recording again for its messages as they are, no faster than they are taken.
import {
  type ByteSource,
  type Channel,
  type LogMessage,
  OK,
  ok,
  type ParserBinding,
  type Range,
  type RawMessage,
  type SourceView,
  type Timestamp,
} from "@pj/base";
import { ByteQueue } from "@pj/pipeline";
import { ChannelTable } from "@pj/pipeline/internal/decode";
import type { PluginRegistry } from "@pj/plugin-host";
import { pin } from "../../lazy/pinned-recording.js";
import { loadRecording } from "../../load/load-recording.js";
import type { Recording } from "../../load/recording.js";
import type { MessageOrigin } from "../../load/message-origin.js";
import { withViews } from "../../load/with-views.js";
import { Stores } from "../../stores.js";
import { StampFilter } from "./stamp-filter.js";

const QUEUE_BYTES = 2 ** 22;
const MESSAGE_OVERHEAD_BYTES = 256;

/** Which of a recording's messages are wanted. */
export interface MessageCut {
  /** By the name that a topic has, the one that it gets. */
  readonly topics: ReadonlyMap<string, string>;
  /** In the recording's own times. */
  readonly range: Range<Timestamp> | undefined;
  /** Added to log times, unless rows have their times from stamps, which cannot be changed. */
  readonly shiftNs: bigint;
}

function paced(recording: Recording, wait: () => Promise<void>): Recording {
  const pace = (source: ByteSource): ByteSource => ({
    name: source.name,
    size: source.size,
    openSidecar: source.openSidecar,
    read: (byteOffset, byteLength) => wait().then(() => source.read(byteOffset, byteLength)),
  });
  if ("files" in recording) return { ...recording, open: async (file: string) => pace(await recording.open(file)) };
  return "read" in recording ? pace(recording) : recording;
}

/** The messages of a recording, in the order of its file. */
export async function* originalMessages(
  plugins: PluginRegistry,
  { recording, options }: MessageOrigin,
  { topics, range, shiftNs }: MessageCut,
): AsyncGenerator<LogMessage[], void> {
  const queue = new ByteQueue<LogMessage>({ capacityBytes: Infinity, highWaterBytes: QUEUE_BYTES });
  const stamps = range && new StampFilter(plugins, range);
  const channels = new ChannelTable();
  const takers = new Map<ParserBinding, (message: RawMessage) => void>();
  const bindings = new Map<Channel, ParserBinding>();

  async function bind(given: Channel, live: boolean | undefined): Promise<ParserBinding> {
    const binding = { channel: given };
    const channel = { ...given, topic: topics.get(given.topic)! };
    const hasStamps = (live && !given.isStamped) || (options.timeField ?? given.options?.timeField) !== undefined;
    const shift = hasStamps ? 0n : shiftNs;
    const keep = ({ time, publishTime = time, payload }: RawMessage): void => {
      const message = { channel, time: time + shift, publishTime, payload: new Uint8Array(payload) };
      queue.offer(message, payload.length + MESSAGE_OVERHEAD_BYTES);
    };
    const byLogTime = (message: RawMessage): void => {
      if (!range || (message.time >= range.min && message.time <= range.max)) keep(message);
    };
    takers.set(binding, (hasStamps && (await stamps?.bind(given, { ...options, live }, keep))) || byLogTime);
    bindings.set(given, binding);
    return binding;
  }
  const intercept = (view: SourceView): SourceView => ({
    ...view,
    async ensureParserBinding(given, how) {
      const channel = channels.intern(given)!;
      if (!topics.has(channel.topic)) return ok({ channel });
      return ok(bindings.get(channel) ?? (await bind(channel, how?.live)));
    },
    pushRawMessage(binding, message) {
      takers.get(binding)?.(message);
      return OK;
    },
  });

  const pinned = await pin(recording);
  await pinned.checkUnchanged();
  const stop = new AbortController();
  const reading = loadRecording(
    new Stores(),
    { plugins: withViews(plugins, intercept), workers: undefined },
    paced(pinned.recording, () => queue.drained()),
    { ...options, signal: stop.signal, wantsTopic: (name) => topics.has(name) },
    // An index has log times, so it can spare reading only where those are the times of the rows.
    range && options.timeField === undefined ? { deferral: { neededOf: () => range, skip() {} } } : {},
  )
    .then(() => stamps?.finish())
    .finally(() => queue.close());
  const settled = Promise.allSettled([reading]);
  try {
    while (await queue.readable()) yield Array.from({ length: queue.length }, () => queue.shift()!);
    await reading;
  } finally {
    stop.abort();
    queue.close();
    await settled;
  }
}
