// What `pj find`, `pj check` and `pj archive` have in common: they take recordings one at a time, and go on past a bad one.
import { extname } from "node:path";
import { PjError } from "@pj/base";
import { captureLive, type OpenOptions } from "@pj/inputs";
import { GlobFilter, type Runtime } from "@pj/runtime";
import { type FoundRecording, listRecordings, type PackResult, type PassedOver } from "@pj/standard/node";
import { UsageError } from "./exit.js";
import type { DataFlags, GeneralFlags } from "./flags/flag-groups.js";
import type { DataOptions } from "./flags/to-options.js";
import { printStatus, reportWarnings } from "./output/warnings.js";
import { untilSignal } from "./signals.js";

/** A folder may hold thousands of pictures, so only the first few files of each extension are named. */
const MOST_NAMED = 10;

function tellPassedOver(files: readonly PassedOver[], isQuiet?: boolean): void {
  const counts = new Map<string, number>();
  for (const { path, reason } of files) {
    const count = (counts.get(extname(path)) ?? 0) + 1;
    counts.set(extname(path), count);
    if (count <= MOST_NAMED) printStatus(`passed over ${path} (${reason})`, isQuiet);
  }
  for (const [extension, count] of counts)
    if (count > MOST_NAMED)
      printStatus(`passed over ${count - MOST_NAMED} more *${extension}; --json lists them`, isQuiet);
}

/** Throws for a range that is empty whatever a recording's start. */
export function checkTimeOrder({ from, to }: DataOptions, flags: DataFlags): void {
  if (from && to && from.isFromStart === to.isFromStart && from.ns > to.ns)
    throw new UsageError(`--from ${flags.from} is after --to ${flags.to}; swap them`);
}

/** Lists the recordings, and captures any live inputs into the runtime. */
export async function listBatch(
  runtime: Runtime,
  inputs: readonly string[],
  options: OpenOptions,
  { quiet }: GeneralFlags,
): Promise<{ found: readonly FoundRecording[]; passedOver: readonly PassedOver[] }> {
  const urls = inputs.filter((input) => runtime.isLive(input));
  const files = inputs.filter((input) => !urls.includes(input));
  const passedOver: PassedOver[] = [];
  const found = await listRecordings(runtime, files, options.recordings, (file) => passedOver.push(file));
  tellPassedOver(passedOver, quiet);
  if (urls.length > 0) {
    const topics = options.topics && new GlobFilter(options.topics);
    const wantsTopic = topics && ((name: string): boolean => topics.matches(name));
    const [failure] = await untilSignal(
      async (signal) => (await captureLive(runtime, urls, { ...options, wantsTopic, signal })).ended,
    );
    if (failure) throw new PjError(failure.code, failure.message);
  }
  return { found, passedOver };
}

/** Prints a batch's failures and warnings, and gives the exit status that they lead to. */
export function reportBatch(
  { failed, warnings }: Pick<PackResult, "failed" | "warnings">,
  flags: GeneralFlags,
): number {
  const skipped = failed.map(({ recording, message }) => ({
    code: "skipped-file",
    message: `${recording}: ${message}`,
    count: 1,
  }));
  return reportWarnings([...skipped, ...warnings], [], flags);
}
