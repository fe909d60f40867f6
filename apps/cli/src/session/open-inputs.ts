import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { type LoadOptions, PjError, type Warning } from "@pj/base";
import type { ConnectOptions, Derivation, Runtime, ScriptFile } from "@pj/runtime";
import { GlobFilter } from "@pj/runtime/internal/glob-filter";
import { createRuntime, type FoundRecording } from "@pj/standard/node";
import { checkDefinitions } from "../flags/check-definitions.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { checkDateFlags, parseCount, parseOffset, parseTime } from "../flags/parse-values.js";
import { systemCause } from "../output/human.js";
import { arrangeRuns } from "./arrange-runs.js";
import { checkHasLive, LiveInputs, parseBounds, printStatus } from "./live-inputs.js";
import { Inputs } from "./load-inputs.js";
import { measureStarts } from "./measure-starts.js";
import { isSettled, isUnknown, spellsOutTopic } from "./plan-loading.js";
import type { Wanted } from "./session.js";

/** What a command asks of its inputs. */
export interface OpenSettings extends Pick<ConnectOptions, "tap" | "onStatus"> {
  /** Throws if the runtime cannot do what is asked, before anything is loaded. */
  check?(runtime: Runtime): void;
  /** Set if the command counts a time of its own from the start of the data. */
  readonly needsStart?: boolean;
  /** May answer without the rows. If it does it gives the warnings to report, and nothing is loaded. */
  insteadOfLoading?(found: readonly FoundRecording[], topics: GlobFilter | undefined): Promise<Warning[] | undefined>;
  /** Set if it shows live data as that comes. `--retain` and `--max-memory` then have defaults. */
  readonly follows?: boolean;
}

/** Files that have been loaded, and live inputs that are being received. */
export interface OpenInputs {
  readonly runtime: Runtime;
  readonly live: LiveInputs;
  readonly derivation: Derivation;
  readonly wanted: Wanted;
  /** The files of folders that could not be read. */
  readonly skipped: readonly Warning[];
  /** Applies `--offset`, `--merge` and `--align`, if not done yet. To merge, live inputs must have ended. */
  arrange(): void;
}

/** What the flags say about how to read. */
export function loadOptionsOf(flags: DataFlags): LoadOptions {
  const { timeColumn, timeUnit, timeFormat, timeZone, rowTime, timeField, arrayKeys, encoding } = flags;
  const arrayLimit = flags.arrayLimit === undefined ? undefined : parseCount("--array-limit", flags.arrayLimit, 0);
  return { timeColumn, timeUnit, timeFormat, timeZone, rowTime, timeField, arrayKeys, encoding, arrayLimit };
}

/** Reads the file of a `--script`. */
export async function readScript(path: string): Promise<ScriptFile> {
  try {
    return { name: basename(path), text: await readFile(path, "utf8") };
  } catch (thrown) {
    throw new PjError("read-failed", `--script ${path} cannot be read: ${systemCause(thrown)}; check the path`);
  }
}

/** Decodes only the topics that are needed, where the flags tell which those are. */
async function loadNeeded(
  runtime: Runtime,
  inputs: Inputs,
  flags: DataFlags,
  derivation: Derivation,
  topics: GlobFilter | undefined,
  needsStart: boolean,
): Promise<void> {
  const isDerived = (path: string): boolean =>
    derivation.names.some((name) => path === name || path.startsWith(`${name}/`));
  const paths = [...(flags.series ?? []).filter((path) => !isDerived(path)), ...derivation.paths];
  const isNamed = (topic: string): boolean => paths.some((path) => spellsOutTopic(path, topic));
  if (topics) {
    await inputs.load((topic) => topics.matches(topic) || isNamed(topic));
    // A definition may read, by a short path, a topic that is not to be shown.
    return derivation.paths.some((path) => isUnknown(runtime, path)) ? inputs.load(() => true) : undefined;
  }
  // The start of a recording is that of all its topics, so it must not depend on which series are shown.
  if (!flags.series || needsStart || !paths.every((path) => path.includes("/"))) return inputs.load(() => true);
  let hasSkipped = false;
  await inputs.load((topic) => {
    hasSkipped ||= !isNamed(topic);
    return isNamed(topic);
  });
  if (hasSkipped && !paths.every((path) => isSettled(runtime, path))) await inputs.load(() => true);
}

/** Loads the files as the flags say, and connects to the live URLs. With any of those, derived series are started. */
export async function openInputs(
  inputNames: readonly string[],
  flags: DataFlags,
  user: OpenSettings = {},
): Promise<OpenInputs> {
  await checkDateFlags(flags);
  const from = flags.from === undefined ? undefined : await parseTime("--from", flags.from, flags.timeZone);
  const to = flags.to === undefined ? undefined : await parseTime("--to", flags.to, flags.timeZone);
  const arrangement = {
    alignsStarts: flags.align === "start",
    offsets: (flags.offset ?? []).map(parseOffset),
    merges: flags.merge === true,
  };
  const bounds = parseBounds(flags, user.follows === true);
  const options = { ...loadOptionsOf(flags), workers: bounds.workers };
  const settings = { options, isQuiet: flags.quiet === true, merges: arrangement.merges };
  const topics = flags.topic && new GlobFilter(flags.topic);

  const runtime = createRuntime();
  if (flags.plugin) await (await import("./load-plugins.js")).loadPlugins(runtime, flags.plugin);
  user.check?.(runtime);
  await checkDefinitions(runtime, flags.derive);
  const scripts = await Promise.all((flags.script ?? []).map(readScript));
  const derivation = await runtime.prepareDerivation(flags.derive ?? [], { scripts });
  const urls = inputNames.filter((input) => runtime.isLive(input));
  checkHasLive(urls, flags);
  const inputs = await Inputs.find(
    runtime,
    inputNames.filter((input) => !urls.includes(input)),
    { ...settings, globs: flags.recording },
  );
  const needsStart = [user.needsStart, from?.isFromStart, to?.isFromStart, arrangement.alignsStarts].includes(true);
  const noted = urls.length === 0 ? await user.insteadOfLoading?.(inputs.found, topics) : undefined;
  const hidesStart = topics && needsStart && !noted && urls.length === 0;
  const starts = hidesStart ? await measureStarts(runtime, inputs.found, options, arrangement) : undefined;
  if (!noted) await loadNeeded(runtime, inputs, flags, derivation, topics, needsStart);

  let isArranged = false;
  const arrange = (): void => {
    if (!isArranged) arrangeRuns(runtime, arrangement, starts?.offsetsNs);
    isArranged = true;
  };
  const live = new LiveInputs();
  if (urls.length > 0) {
    if (user.follows) arrange();
    derivation.start();
    const paths = [...(flags.series ?? []), ...derivation.paths];
    await live.connect(runtime, urls, {
      ...settings.options,
      ...bounds,
      wantsTopic: topics && ((topic) => topics.matches(topic) || paths.some((path) => spellsOutTopic(path, topic))),
      onStatus: user.onStatus ?? ((text) => printStatus(text, settings.isQuiet)),
      tap: user.tap,
    });
  }
  const wanted = {
    paths: flags.series,
    topics,
    derivedNames: derivation.names,
    from,
    to,
    start: starts?.first,
    live: live.sessions,
  };
  return { runtime, live, derivation, wanted, skipped: noted ?? inputs.skipped, arrange };
}
