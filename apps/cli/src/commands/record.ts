import { once } from "node:events";
import { messageOf, PjError, redactUrl, type Result, type StreamSource, type StreamView, unwrap } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import { GlobFilter } from "@pj/runtime/internal/glob-filter";
import { createRuntime, openRecorder } from "@pj/standard/node";
import { UsageError } from "../exit.js";
import type { GeneralFlags } from "../flags/flag-groups.js";
import { parseDuration, parseSize } from "../flags/parse-values.js";
import { isOwnTraffic } from "../journal/own-traffic.js";
import { RunningWarnings } from "../journal/running-warnings.js";
import { stopOnSignals, waitUntil } from "../journal/stopping.js";
import { showCount } from "../output/human.js";
import { printJson } from "../output/json.js";
import { parseBounds, printStatus } from "../session/live-inputs.js";

interface RecordFlags extends GeneralFlags {
  readonly output: string;
  readonly duration?: string;
  readonly topic?: readonly string[];
  readonly encoding?: string;
  readonly plugin?: readonly string[];
  readonly sync?: string;
  readonly segmentSize?: string;
  readonly retain?: string;
  readonly maxSize?: string;
  readonly json?: boolean;
}

function parseSync(text = "100ms"): number {
  const ms = text === "always" ? 0 : Number(parseDuration("--sync", text)) / 1e6;
  if (ms >= 0) return ms;
  throw new UsageError(`--sync: "${text}" will not do; write 100ms, 2s or always`);
}

function filterOf({ topic: globs, output }: RecordFlags): (topic: string) => boolean {
  const topics = globs && new GlobFilter(globs);
  return (topic) => !isOwnTraffic(output, topic) && (topics?.matches(topic) ?? true);
}

async function prepareRuntime(urls: string[], { plugin, encoding }: RecordFlags): Promise<Runtime> {
  const runtime = createRuntime();
  if (plugin) await (await import("../session/load-plugins.js")).loadPlugins(runtime, plugin);
  const known = (list: "schemes" | "encodings"): string =>
    runtime.plugins
      .list()
      .flatMap(({ manifest }) => manifest[list] ?? [])
      .join(", ");
  const other = urls.find((url) => !runtime.isLive(url));
  if (other !== undefined)
    throw new UsageError(`${redactUrl(other)} is not a live input; name - or a URL of one of ${known("schemes")}`);
  if (encoding !== undefined && !runtime.plugins.forEncoding(encoding))
    throw new UsageError(`--encoding: no parser reads "${encoding}"; write one of ${known("encodings")}`);
  return runtime;
}

async function openSource(runtime: Runtime, url: string, view: StreamView, flags: RecordFlags): Promise<StreamSource> {
  const plugin = runtime.plugins.forScheme(url === "-" ? "stdin" : url.split(":")[0]!.toLowerCase())!;
  const opened = await plugin.openStream!(url, view, { encoding: flags.encoding }).catch((thrown: unknown) => {
    throw new PjError("plugin-failed", `the plugin "${plugin.manifest.name}" failed: ${messageOf(thrown)}`);
  });
  return unwrap(opened);
}

/** `pj record`. A source that fails does not end the others, and fails the command when they have ended. */
export async function run(urls: string[], flags: RecordFlags): Promise<number> {
  const { durationMs, retainNs } = parseBounds(flags, false);
  const { segmentSize, maxSize } = flags;
  const options = {
    syncMs: parseSync(flags.sync),
    segmentBytes: segmentSize === undefined ? undefined : parseSize("--segment-size", segmentSize),
    maxBytes: maxSize === undefined ? undefined : parseSize("--max-size", maxSize),
    retainNs,
  };
  const runtime = await prepareRuntime(urls, flags);
  const stop = stopOnSignals();
  const stopRequested = once(stop.signal, "abort");
  // A closed pipe would otherwise end the process before it has drained.
  process.stdout.removeAllListeners("error").on("error", () => stop.abort());

  let durable: bigint | undefined;
  const onDurable = (offset: bigint): void => {
    durable = offset;
    if (flags.json) printJson({ durable });
  };
  const warnings = new RunningWarnings(flags);
  const recorder = await openRecorder(flags.output, warnings, { ...options, onDurable });
  const isWanted = filterOf(flags);
  const view: StreamView = {
    deliver: (channel, message) => !isWanted(channel.topic) || recorder.deliver(channel, message),
    drained: () => recorder.drained(),
    status: (text) => printStatus(text, flags.quiet === true),
    warn: (code, message, count) => warnings.warn(code, message, count),
    setMetadata() {},
  };

  const sources: StreamSource[] = [];
  let start: bigint;
  let closed: Result;
  try {
    start = unwrap(await recorder.log.sync());
    for (const url of urls) sources.push(await openSource(runtime, url, view, flags));
    if (durationMs !== undefined) void waitUntil(performance.now() + durationMs, stop.signal).then(() => stop.abort());
    await Promise.race([stopRequested, recorder.log.stopped, Promise.all(sources.map(({ ended }) => ended))]);
  } finally {
    stop.abort();
    await Promise.allSettled(sources.map((source) => source.close()));
    closed = await recorder.log.close();
  }

  if (durable === undefined) onDurable(start);
  const status = warnings.finish();
  const count = showCount(Number(durable! - start), "message");
  if (!flags.json) printStatus(`recorded ${count} to ${redactUrl(flags.output)}`, flags.quiet === true);
  unwrap(closed);
  for (const { ended } of sources) unwrap(await ended);
  return status;
}
