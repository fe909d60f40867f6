// Receives several live sources together, for a set time or until they are stopped.
import { type Problem, sleepUntil } from "@pj/base";
import type { ConnectOptions, LiveSession, Runtime } from "@pj/runtime";

/** How to capture. The sources share `maxMemoryBytes` equally. */
export interface CaptureOptions extends ConnectOptions {
  /** Ends the capture after this long. Default: when every source has ended. */
  readonly durationMs?: number | undefined;
  /** Ends the capture, and keeps what has come. */
  readonly signal?: AbortSignal | undefined;
}

/** Live sources that end together. */
export interface LiveCapture {
  readonly sessions: readonly LiveSession[];
  /** Settles when all have ended, with why any of them failed. */
  readonly ended: Promise<Problem[]>;
  /** Ends them all, and keeps what they have received. */
  close(): Promise<void>;
}

/** Connects to each URL. If one cannot be opened, it closes the others and throws. */
export async function captureLive(
  runtime: Runtime,
  urls: readonly string[],
  options: CaptureOptions = {},
): Promise<LiveCapture> {
  const { durationMs = Infinity, signal } = options;
  const maxMemoryBytes = options.maxMemoryBytes && options.maxMemoryBytes / urls.length;
  const sessions: LiveSession[] = [];
  const close = async (): Promise<void> => {
    await Promise.all(sessions.map((session) => session.close()));
  };
  try {
    for (const url of urls) sessions.push(await runtime.connect(url, { ...options, maxMemoryBytes }));
  } catch (thrown) {
    await close();
    throw thrown;
  }
  const over = new AbortController();
  const stop = signal ? AbortSignal.any([signal, over.signal]) : over.signal;
  void sleepUntil(performance.now() + durationMs, stop).then(() => (over.signal.aborted ? undefined : close()));
  const ended = Promise.all(sessions.map((session) => session.ended)).then((outcomes) => {
    over.abort();
    return outcomes.flatMap((outcome) => (outcome.ok ? [] : [outcome.error]));
  });
  return { sessions, ended, close };
}
