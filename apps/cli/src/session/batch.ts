import { PjError } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import { GlobFilter } from "@pj/runtime/internal/glob-filter";
import {
  type BatchOptions,
  createRuntime,
  type FoundRecording,
  listRecordings,
  type PackResult,
} from "@pj/standard/node";
import type { DataFlags, GeneralFlags } from "../flags/flag-groups.js";
import { checkDateFlags } from "../flags/parse-values.js";
import { checkHasLive, LiveInputs, parseBounds, printStatus } from "./live-inputs.js";
import { loadOptionsOf } from "./open-inputs.js";
import { reportWarnings } from "./report-warnings.js";

/** The inputs of a command that takes recordings one at a time. */
export interface Batch {
  /** It holds what live inputs gave. */
  readonly runtime: Runtime;
  readonly found: readonly FoundRecording[];
  readonly options: BatchOptions;
  readonly topics: GlobFilter | undefined;
}

/** Lists the recordings, and captures any live inputs to their end. `check` can throw to prevent that. */
export async function openBatch(
  inputs: readonly string[],
  flags: DataFlags,
  check?: (runtime: Runtime) => Promise<unknown>,
): Promise<Batch> {
  await checkDateFlags(flags);
  const [load, bounds] = [loadOptionsOf(flags), parseBounds(flags, false)];
  const topics = flags.topic && new GlobFilter(flags.topic);
  const wantsTopic = topics && ((name: string): boolean => topics.matches(name));
  const runtime = createRuntime();
  if (flags.plugin) await (await import("./load-plugins.js")).loadPlugins(runtime, flags.plugin);
  const urls = inputs.filter((input) => runtime.isLive(input));
  checkHasLive(urls, flags);
  await check?.(runtime);
  const found = await listRecordings(
    runtime,
    inputs.filter((input) => !urls.includes(input)),
    flags.recording,
  );
  if (urls.length > 0) {
    const live = new LiveInputs();
    const onStatus = (text: string): void => printStatus(text, flags.quiet === true);
    await live.connect(runtime, urls, { ...load, ...bounds, wantsTopic, onStatus });
    const [broken] = await live.ended;
    await live.close();
    if (broken) throw new PjError(broken.code, broken.message);
  }
  return { runtime, found, options: { ...load, wantsTopic }, topics };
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
  return reportWarnings({ datasets: [] }, [...skipped, ...warnings], flags);
}
