// `pj replay`: prints a journal's messages.
import { checkCursorName } from "@pj/base/log-rules";
import { replay, type ReplayOptions } from "@pj/recorder";
import { UsageError } from "../exit.js";
import type { GeneralFlags } from "../flags/flag-groups.js";
import { countFlag, timeFlag, usable } from "../flags/parse-values.js";
import { jsonLine, textLine } from "../output/message-lines.js";
import { RunningWarnings } from "../output/warnings.js";
import { untilSignal } from "../signals.js";

interface ReplayFlags extends GeneralFlags {
  readonly fromOffset?: string;
  readonly from?: string;
  readonly cursor?: string;
  readonly follow?: boolean;
  readonly limit?: string;
  readonly speed?: string;
  readonly json?: boolean;
}

function toOptions({ fromOffset, from, limit, speed, cursor, follow }: ReplayFlags): ReplayOptions {
  if (fromOffset !== undefined && !/^\d+$/.test(fromOffset))
    throw new UsageError(`--from-offset: "${fromOffset}" will not do; write a whole number, 0 or more`);
  if (speed !== undefined && !(Number(speed) > 0))
    throw new UsageError(`--speed: "${speed}" will not do; write a number above 0, where 1 is the recorded pace`);
  if (cursor !== undefined) usable(checkCursorName(cursor), "--cursor");
  return {
    fromOffset: fromOffset === undefined ? undefined : BigInt(fromOffset),
    from: timeFlag("--from", from),
    limit: countFlag("--limit", limit),
    speed: speed === undefined ? undefined : Number(speed),
    cursor,
    follow,
  };
}

/** Resolves once the system has taken the text. On a failure it never does, and `main` ends the process. */
function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, (error) => error ?? resolve()));
}

/** Runs the command. A cursor moves only past what has been printed. */
export async function run([journal = ""]: string[], flags: ReplayFlags): Promise<number> {
  const options = toOptions(flags);
  const report = new RunningWarnings(flags);
  await untilSignal(async (signal) => {
    for await (const entries of replay(journal, { ...options, report, signal }))
      await print(entries.map(flags.json ? jsonLine : textLine).join(""));
  }).finally(() => report.finish());
  return report.finish();
}
