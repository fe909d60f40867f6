import { type Log, type Timestamp, unwrap } from "@pj/base";
import { checkCursorName } from "@pj/base/internal/log-rules";
import { openLog } from "@pj/standard/node";
import { UsageError } from "../exit.js";
import type { GeneralFlags } from "../flags/flag-groups.js";
import { parseCount, parseTime, type TimeFlag } from "../flags/parse-values.js";
import { jsonLine, textLine } from "../journal/message-lines.js";
import { Pace } from "../journal/pace.js";
import { RunningWarnings } from "../journal/running-warnings.js";
import { stopOnSignals } from "../journal/stopping.js";

interface ReplayFlags extends GeneralFlags {
  readonly fromOffset?: string;
  readonly from?: string;
  readonly cursor?: string;
  readonly follow?: boolean;
  readonly limit?: string;
  readonly speed?: string;
  readonly json?: boolean;
}

function parseFlags({ fromOffset, limit, speed, cursor }: ReplayFlags): {
  fromOffset: bigint | undefined;
  limit: number;
  pace: Pace | undefined;
} {
  if (fromOffset !== undefined && !/^\d+$/.test(fromOffset))
    throw new UsageError(`--from-offset: "${fromOffset}" will not do; write a whole number, 0 or more`);
  if (speed !== undefined && !(Number(speed) > 0))
    throw new UsageError(`--speed: "${speed}" will not do; write a number above 0, where 1 is the recorded pace`);
  const named = cursor === undefined ? undefined : checkCursorName(cursor);
  if (named && !named.ok) throw new UsageError(`--cursor: ${named.error.message}`);
  return {
    fromOffset: fromOffset === undefined ? undefined : BigInt(fromOffset),
    limit: limit === undefined ? Infinity : parseCount("--limit", limit, 0),
    pace: speed === undefined ? undefined : new Pace(Number(speed)),
  };
}

async function timeOf(log: Log, { ns, isFromStart }: TimeFlag): Promise<Timestamp> {
  if (isFromStart) for await (const batch of log.read({ onDamage() {} })) return unwrap(batch)[0]!.time + ns;
  return ns;
}

/** Resolves once the system has taken the text. On a failure it never does, and `main` ends the process. */
function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, (error) => error ?? resolve()));
}

/** `pj replay`. A cursor moves only past what has been printed. */
export async function run([location]: string[], flags: ReplayFlags): Promise<number> {
  const { fromOffset, limit, pace } = parseFlags(flags);
  const from = flags.from === undefined ? undefined : await parseTime("--from", flags.from, undefined);
  const { cursor, follow } = flags;
  const lineOf = flags.json ? jsonLine : textLine;
  const warnings = new RunningWarnings(flags);
  const log = await openLog(location!);
  const { signal } = stopOnSignals();
  let status: number;
  try {
    const batches = log.read({
      fromOffset,
      fromTime: from && (await timeOf(log, from)),
      cursor,
      follow,
      signal: limit === 0 ? AbortSignal.abort() : signal,
      onDamage: ({ code, message }) => warnings.warn(code, message),
    });
    let left = limit;
    for await (const batch of batches) {
      const entries = unwrap(batch).slice(0, left);
      for await (const due of pace?.split(entries, signal) ?? [entries]) {
        await print(due.map(lineOf).join(""));
        if (cursor !== undefined) unwrap(await log.acknowledge(cursor, due.at(-1)!.offset));
      }
      if ((left -= entries.length) === 0) break;
    }
  } finally {
    await log.close();
    status = warnings.finish();
  }
  return status;
}
