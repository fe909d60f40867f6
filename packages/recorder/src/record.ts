// Stores what live sources send in a journal, as it arrives and undecoded.
import {
  type Channel,
  type LoadOptions,
  type LogWriter,
  type RawMessage,
  redactUrl,
  type ReportView,
  type Result,
  sleepUntil,
  type StreamSource,
  unwrap,
  type Warning,
  WarningLog,
} from "@pj/base";
import type { JournalOptions } from "@pj/journal";
import {
  findSource,
  GlobFilter,
  loadOptionsOf,
  type MessageSink,
  openSource,
  type Runtime,
  type SourceMonitor,
} from "@pj/runtime";
import { openRecorder } from "./open-log.js";

/** How to record. The options on how to read are kept with the messages. */
export interface RecordOptions extends Omit<JournalOptions, "onWarning">, LoadOptions {
  /** Globs for the topics to keep. Default: all. */
  readonly topics?: readonly string[] | undefined;
  /** Ends the recording after this long. Default: when every source has ended. */
  readonly durationMs?: number | undefined;
  /** Ends the recording, once all that has come is durable. */
  readonly signal?: AbortSignal | undefined;
  /** Hears each warning as it comes. */
  readonly report?: Pick<ReportView, "warn"> | undefined;
  /** Hears of each change of a source's state, such as `listening on URL`. */
  readonly onStatus?: ((text: string) => void) | undefined;
  /** Is shown the recording's totals. */
  readonly metrics?: SourceMonitor | undefined;
  /** Hears how many messages were stored, also when a failure is about to be thrown. */
  readonly onEnd?: ((messages: number) => void) | undefined;
}

/** Records what a session receives. */
export interface RecordingTap {
  /** The `tap` to give to `connect`. */
  readonly tap: (channel: Channel, message: RawMessage) => void;
  /** The `sync` to give to `connect`. */
  readonly sync: () => Promise<boolean>;
  /** Closing it ends the recording. */
  readonly log: LogWriter;
}

/** Whether a topic is what recording to JetStream itself sends. A wildcard on that server would record it without end. */
function isOwnTraffic(journal: string, topic: string): boolean {
  return /^(pj\.journal|\$JS|_INBOX)\./.test(topic) && /^nats:\/\//i.test(journal);
}

/** Opens a journal, to record live sources while a runtime shows them. */
export async function openTap(
  journal: string,
  report: Pick<ReportView, "warn">,
  options: LoadOptions = {},
): Promise<RecordingTap> {
  const recorder = await openRecorder(journal, report, { reading: loadOptionsOf(options) });
  return {
    tap(channel, message) {
      if (!isOwnTraffic(journal, channel.topic)) recorder.deliver(channel, message);
    },
    sync: () => recorder.sync(),
    log: recorder.log,
  };
}

/**
 * Records live sources, which a runtime's plugins open, to a folder or to `nats://HOST/STREAM`. A source that fails does
 * not end the others, and is thrown when they have ended.
 */
export async function record(
  { plugins }: Runtime,
  urls: readonly string[],
  journal: string,
  options: RecordOptions = {},
): Promise<{ readonly messages: number; readonly warnings: readonly Warning[] }> {
  const { durationMs = Infinity, encoding, signal } = options;
  const found = urls.map((url) => ({ url, plugin: findSource(plugins, url, encoding) }));
  const topics = options.topics && new GlobFilter(options.topics);
  const wantsTopic = (topic: string): boolean => !isOwnTraffic(journal, topic) && (topics?.matches(topic) ?? true);
  const warnings = new WarningLog();
  const warn: ReportView["warn"] = (code, message, count) => {
    warnings.add(code, message, count);
    options.report?.warn(code, message, count);
  };
  let durable: bigint | undefined;
  const onDurable = (offset: bigint): void => {
    durable = offset;
    options.onDurable?.(offset);
  };
  const recorder = await openRecorder(journal, { warn }, { ...options, reading: loadOptionsOf(options), onDurable });
  const received = { messages: 0, bytes: 0 };
  const backlogs: number[] = [];
  const sinkOf = (index: number): MessageSink => ({
    deliver(channel, message) {
      received.messages++;
      received.bytes += message.payload.length;
      return !wantsTopic(channel.topic) || recorder.deliver(channel, message);
    },
    drained: () => recorder.drained(),
    sync: () => recorder.sync(),
    setBacklog: (count) => (backlogs[index] = count),
    wantsTopic,
    status: (text) => options.onStatus?.(text),
    warn,
    setMetadata() {},
  });

  const over = new AbortController();
  const sources: StreamSource[] = [];
  let start: bigint;
  let closed: Result;
  try {
    start = unwrap(await recorder.log.sync());
    options.metrics?.watch(urls.map(redactUrl).join(" "), () => {
      const counts: Record<string, number> = {};
      for (const { code, count } of warnings.list()) counts[code] = (counts[code] ?? 0) + count;
      const backlog = backlogs.length > 0 ? backlogs.reduce((a, b) => a + b) : undefined;
      const durableMessages = Number((durable ?? start) - start);
      return {
        ...received,
        ...recorder.waiting,
        dropped: counts.dropped ?? 0,
        warnings: counts,
        backlog,
        durableMessages,
      };
    });
    for (const [i, source] of found.entries())
      sources.push(await openSource(plugins, source, sinkOf(i), loadOptionsOf(options)));
    const stopped = sleepUntil(
      performance.now() + durationMs,
      AbortSignal.any([over.signal, ...(signal ? [signal] : [])]),
    );
    await Promise.race([stopped, recorder.log.stopped, Promise.all(sources.map(({ ended }) => ended))]);
  } finally {
    over.abort();
    await Promise.allSettled(sources.map((source) => source.close()));
    closed = await recorder.log.close();
  }

  if (durable === undefined) onDurable(start);
  const messages = Number(durable! - start);
  options.onEnd?.(messages);
  unwrap(closed);
  for (const { ended } of sources) unwrap(await ended);
  return { messages, warnings: warnings.list() };
}
