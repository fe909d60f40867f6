// `pj record`: records live inputs to a journal.
import { parseDuration, redactUrl } from "@pj/base";
import { showCount } from "@pj/charts/format";
import { record } from "@pj/recorder";
import { findSource } from "@pj/runtime";
import { UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { asUsage, sizeFlag, usable } from "../flags/parse-values.js";
import { prepare } from "../flags/to-options.js";
import { printJson } from "../output/json.js";
import { printStatus, RunningWarnings } from "../output/warnings.js";
import { untilSignal } from "../signals.js";

interface RecordFlags extends DataFlags {
  readonly output: string;
  readonly sync?: string;
  readonly segmentSize?: string;
  readonly maxSize?: string;
}

function parseSync(text = "100ms"): number {
  const ms = text === "always" ? 0 : Number(usable(parseDuration(text), "--sync")) / 1e6;
  if (ms >= 0) return ms;
  throw new UsageError(`--sync: "${text}" will not do; write 100ms, 2s or always`);
}

/** Runs the command. */
export async function run(urls: string[], flags: RecordFlags): Promise<number> {
  const { output, json, quiet } = flags;
  const journal = {
    syncMs: parseSync(flags.sync),
    segmentBytes: sizeFlag("--segment-size", flags.segmentSize),
    maxBytes: sizeFlag("--max-size", flags.maxSize),
  };
  const { runtime, options } = await prepare(urls, flags);
  await asUsage(() => urls.map((url) => findSource(runtime.plugins, url, flags.encoding)));
  // A closed pipe would otherwise end the process before it has drained.
  const pipe = new AbortController();
  process.stdout.removeAllListeners("error").on("error", () => pipe.abort());

  const report = new RunningWarnings(flags);
  await untilSignal((signal) =>
    record(runtime, urls, output, {
      ...options,
      ...journal,
      report,
      signal: AbortSignal.any([signal, pipe.signal]),
      onDurable: (durable) => json && printJson({ durable }),
      onEnd(messages) {
        report.finish();
        if (!json) printStatus(`recorded ${showCount(messages, "message")} to ${redactUrl(output)}`, quiet);
      },
    }),
  );
  return report.finish();
}
