// Turns the flags that commands share into a runtime and the library's options.
import { DateReader, type TimePoint } from "@pj/base";
import type { OpenOptions } from "@pj/inputs";
import { findDbc, loadPlugins, readDbc, readScript } from "@pj/inputs/node";
import { loadOptionsOf, type Runtime } from "@pj/runtime";
import { createRuntime } from "@pj/standard/node";
import { UsageError } from "../exit.js";
import { printStatus } from "../output/warnings.js";
import type { DataFlags } from "./flag-groups.js";
import { asUsage, countFlag, durationFlag, offsetFlags, sizeFlag, timeFlag, usable } from "./parse-values.js";

/** The library's options, with their times parsed. */
export interface DataOptions extends OpenOptions {
  readonly from: TimePoint | undefined;
  readonly to: TimePoint | undefined;
}

const unlessOff = (text: string | undefined): string | undefined => (text === "off" ? undefined : text);

async function startMetrics(address: string, onStatus: (text: string) => void): Promise<OpenOptions["metrics"]> {
  const metrics = await (await import("@pj/metrics")).serveMetrics(address);
  onStatus(`metrics at ${metrics.url}`);
  return metrics;
}

/** Checks all that can be checked before any data is read. */
export async function prepare(
  inputs: readonly string[],
  flags: DataFlags,
): Promise<{ runtime: Runtime; options: DataOptions }> {
  usable(DateReader.create(flags));
  const durationNs = durationFlag("--duration", flags.duration);
  const options = {
    ...loadOptionsOf({ ...flags, dbc: undefined, arrayLimit: countFlag("--array-limit", flags.arrayLimit) }),
    recordings: flags.recording,
    topics: flags.topic,
    series: flags.series,
    from: timeFlag("--from", flags.from, flags.timeZone),
    to: timeFlag("--to", flags.to, flags.timeZone),
    derive: flags.derive,
    align: flags.align,
    offsets: flags.offset && offsetFlags(flags.offset),
    merge: flags.merge,
    workers: countFlag("--workers", flags.workers),
    durationMs: durationNs === undefined ? undefined : Number(durationNs) / 1e6,
    retainNs: durationFlag("--retain", unlessOff(flags.retain)),
    maxMemoryBytes: sizeFlag("--max-memory", unlessOff(flags.maxMemory)),
    onStatus: (text: string) => printStatus(text, flags.quiet),
  };
  const runtime = createRuntime();
  await loadPlugins(runtime, flags.plugin ?? []);
  // It would otherwise pass for a way to cut a file.
  if (durationNs !== undefined && !inputs.some((input) => runtime.isLive(input)))
    throw new UsageError("--duration ends a live capture; for a part of a recording, pass --from and --to");
  if (flags.metrics !== undefined && !inputs.some((input) => runtime.isLive(input)))
    throw new UsageError("--metrics tells of live inputs; name a URL such as udp://127.0.0.1:9870");
  // No data could make such a definition right. A script is a file, so its faults are failures instead.
  const { derive } = flags;
  if (derive) (await asUsage(() => runtime.prepareDerivation(derive))).remove();
  const scripts = flags.script && (await Promise.all(flags.script.map(readScript)));
  const dbc = await findDbc(runtime, inputs, { dbc: flags.dbc && (await Promise.all(flags.dbc.map(readDbc))) });
  const metrics = flags.metrics === undefined ? undefined : await startMetrics(flags.metrics, options.onStatus);
  return { runtime, options: { ...options, dbc, scripts, metrics } };
}

/** A command that follows its inputs may run for days, so its memory is bounded by default. */
export function following<T extends DataFlags>(flags: T): T {
  return { maxMemory: "1GiB", ...flags };
}
