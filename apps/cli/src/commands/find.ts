// `pj find`: lists the intervals in which a condition holds, and can be the gate of a CI job.
import { formatTime, PjError } from "@pj/base";
import { showBytes, showCount, showNumber } from "@pj/charts/format";
import type { SearchResult } from "@pj/standard";
import { searchRecordings } from "@pj/standard/node";
import { checkTimeOrder, listBatch, reportBatch } from "../batch.js";
import { Exit } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { asUsage } from "../flags/parse-values.js";
import { prepare } from "../flags/to-options.js";
import { alignColumns, printLines } from "../output/columns.js";
import { printJson, reworded } from "../output/json.js";
import { withProgress } from "../output/progress-bar.js";
import { printStatus } from "../output/warnings.js";

interface FindFlags extends DataFlags {
  readonly where: string;
  readonly failOnMatch?: boolean;
  readonly allowUnjudged?: boolean;
}

function printReport({ recordings, pruned, unjudged, matches, bytesRead }: SearchResult): void {
  const rows = matches.map(({ recording, from, to }) => [
    recording,
    formatTime(from),
    formatTime(to),
    `${showNumber(Number(to - from) / 1e9)}s`,
  ]);
  const matched = new Set(matches.map(({ recording }) => recording)).size;
  const notes = [
    ...(pruned > 0 ? [`${showCount(pruned)} ruled out by the catalog`] : []),
    ...(unjudged.length > 0 ? [`${showCount(unjudged.length)} not judged`] : []),
    `${showBytes(bytesRead)} read`,
  ];
  printLines([
    ...(rows.length > 0 ? [...alignColumns(["recording", "from", "to", "length>"], rows), ""] : []),
    `${showCount(rows.length, "interval")} in ${showCount(matched)} of ${showCount(recordings, "recording")} (${notes.join(", ")})`,
  ]);
}

/** Runs the command. */
export async function run(inputs: string[], flags: FindFlags): Promise<number> {
  const { runtime, options } = await prepare(inputs, flags);
  checkTimeOrder(options, flags);
  const needsAllJudged = flags.failOnMatch === true && flags.allowUnjudged !== true;
  const query = { ...options, where: flags.where, allowUnknown: needsAllJudged };
  // A search of nothing finds a mistake in the condition before a capture, which cannot be repeated, has begun.
  await asUsage(() => searchRecordings(runtime, [], { ...query, scripts: [] }));
  if (query.scripts) await searchRecordings(runtime, [], query);
  const { found, passedOver } = await listBatch(runtime, inputs, options, flags);

  const report = await withProgress("searching", flags.quiet, (onProgress) =>
    searchRecordings(runtime, found, { ...query, onProgress }),
  );
  const { recordings, pruned, lacking, bytesRead, failed, unjudged } = report;
  const hasSearched = failed.length < recordings || recordings === 0;

  const status = reportBatch({ ...report, failed: needsAllJudged ? [] : failed }, flags);
  // They are why the gate fails, so --quiet does not hide them.
  const warnedOf = new Set(needsAllJudged ? [] : failed.map(({ recording }) => recording));
  const unnamed = unjudged.filter(({ recording }) => !warnedOf.has(recording));
  for (const { recording, message } of unnamed)
    printStatus(`not judged: ${recording}: ${message}`, flags.quiet === true && !needsAllJudged);
  const matches = report.matches.map((match) => ({ ...match, from: String(match.from), to: String(match.to) }));
  if (flags.json)
    printJson({
      recordings,
      pruned,
      lacking,
      bytesRead,
      failed: reworded(failed),
      unjudged: reworded(unjudged),
      passedOver,
      matches,
    });
  else if (hasSearched) printReport(report);
  if (needsAllJudged && unjudged.length > 0) {
    printStatus(
      "--fail-on-match passes only what it has judged; --allow-unjudged lets those recordings pass",
      flags.quiet,
    );
    return Exit.flagged;
  }
  if (!hasSearched)
    throw new PjError(
      failed[0]!.code,
      `no recording could be searched; ${failed[0]!.recording}: ${failed[0]!.message}`,
    );
  return flags.failOnMatch && matches.length > 0 ? Exit.flagged : status;
}
