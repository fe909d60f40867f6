import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { type LoadOptions, messageOf, PjError } from "@pj/base";
import { type Derivation, type Runtime, type ScriptFile, TopicFilter } from "@pj/runtime";
import { createRuntime } from "@pj/standard/node";
import type { DataFlags } from "../flags/flag-groups.js";
import { parseCount, parseOffset, parseTime } from "../flags/parse-values.js";
import { arrangeRuns } from "./arrange-runs.js";
import { Inputs } from "./load-inputs.js";
import { isSettled, spellsOutTopic } from "./plan-loading.js";
import { reportWarnings } from "./report-warnings.js";
import { Session } from "./session.js";

/** What a command does with the data. */
export interface SessionUser {
  /** Throws if the runtime cannot do what is asked, before anything is loaded. */
  check?(runtime: Runtime): void;
  /** Set if the command counts a time of its own from the start of the data. */
  readonly needsStart?: boolean;
  show(session: Session): void | Promise<void>;
}

function loadOptionsOf(flags: DataFlags): LoadOptions {
  const { timeColumn, timeUnit, timeFormat, timeZone, rowTime, timeField, arrayKeys, encoding } = flags;
  const arrayLimit = flags.arrayLimit === undefined ? undefined : parseCount("--array-limit", flags.arrayLimit, 0);
  return { timeColumn, timeUnit, timeFormat, timeZone, rowTime, timeField, arrayKeys, encoding, arrayLimit };
}

async function readScript(path: string): Promise<ScriptFile> {
  try {
    return { name: basename(path), text: await readFile(path, "utf8") };
  } catch (thrown) {
    throw new PjError("read-failed", `--script ${path} cannot be read (${messageOf(thrown)}); check the path`);
  }
}

/** Decodes only the topics that are needed, where the flags tell which those are. */
async function loadNeeded(
  runtime: Runtime,
  inputs: Inputs,
  flags: DataFlags,
  derivation: Derivation,
  topics: TopicFilter | undefined,
  needsStart: boolean,
): Promise<void> {
  const isDerived = (path: string): boolean =>
    derivation.names.some((name) => path === name || path.startsWith(`${name}/`));
  const paths = [...(flags.series ?? []).filter((path) => !isDerived(path)), ...derivation.paths];
  const isNamed = (topic: string): boolean => paths.some((path) => spellsOutTopic(path, topic));
  if (topics) return inputs.load((topic) => topics.matches(topic) || isNamed(topic));
  // The start of a recording is that of all its topics, so it must not depend on which series are shown.
  if (!flags.series || needsStart || !paths.every((path) => path.includes("/"))) return inputs.load(() => true);
  let hasSkipped = false;
  await inputs.load((topic) => {
    hasSkipped ||= !isNamed(topic);
    return isNamed(topic);
  });
  if (hasSkipped && !paths.every((path) => isSettled(runtime, path))) await inputs.load(() => true);
}

/** Loads the inputs as the flags say, lets a command show them, reports warnings, and gives the exit status. */
export async function withSession(inputNames: readonly string[], flags: DataFlags, user: SessionUser): Promise<number> {
  const from = flags.from === undefined ? undefined : await parseTime("--from", flags.from, flags.timeZone);
  const to = flags.to === undefined ? undefined : await parseTime("--to", flags.to, flags.timeZone);
  const arrangement = {
    alignsStarts: flags.align === "start",
    offsets: (flags.offset ?? []).map(parseOffset),
    merges: flags.merge === true,
  };
  const settings = { options: loadOptionsOf(flags), isQuiet: flags.quiet === true };
  const topics = flags.topic && new TopicFilter(flags.topic);

  const runtime = createRuntime();
  if (flags.plugin) await (await import("./load-plugins.js")).loadPlugins(runtime, flags.plugin);
  user.check?.(runtime);
  const derivation = await runtime.prepareDerivation(
    flags.derive ?? [],
    await Promise.all((flags.script ?? []).map(readScript)),
  );
  const inputs = await Inputs.find(runtime, inputNames, settings);
  const needsStart = [user.needsStart, from?.isFromStart, to?.isFromStart, arrangement.alignsStarts].includes(true);
  await loadNeeded(runtime, inputs, flags, derivation, topics, needsStart);

  let status: number;
  let session: Session;
  try {
    arrangeRuns(runtime, arrangement);
    derivation.start();
    const [problem] = derivation.problems;
    if (problem) throw new PjError(problem.code, problem.message);
    session = new Session(runtime, { paths: flags.series, topics, derivedNames: derivation.names, from, to });
    topics?.checkAllMatched();
  } finally {
    // Also on a failure, which a warning often explains, and before the output, whose reader may close the pipe.
    status = reportWarnings(runtime, inputs.skipped, flags);
  }
  await user.show(session);
  return status;
}
