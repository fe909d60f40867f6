import { PjError } from "@pj/base";
import type { SearchResult } from "@pj/standard";
import { searchRecordings } from "@pj/standard/node";
import { Exit, UsageError } from "../exit.js";
import { asUsage } from "../flags/check-definitions.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { parseCount, parseTime } from "../flags/parse-values.js";
import { alignColumns, printLines } from "../output/columns.js";
import { groupDigits, showBytes, showCount, showNumber, showTime } from "../output/human.js";
import { printJson } from "../output/json.js";
import { ProgressBar } from "../output/progress-bar.js";
import { openBatch, reportBatch } from "../session/batch.js";
import { readScript } from "../session/open-inputs.js";

interface FindFlags extends DataFlags {
  readonly where: string;
  readonly failOnMatch?: boolean;
}

function printReport({ recordings, pruned, lacking, failed, matches, bytesRead }: SearchResult): void {
  const rows = matches.map(({ recording, from, to }) => [
    recording,
    showTime(from),
    showTime(to),
    `${showNumber(Number(to - from) / 1e9)}s`,
  ]);
  const matched = new Set(matches.map(({ recording }) => recording)).size;
  const notes = [
    ...(pruned > 0 ? [`${groupDigits(pruned)} ruled out by the catalog`] : []),
    ...(lacking > 0 ? [`${groupDigits(lacking)} without a named series`] : []),
    ...(failed.length > 0 ? [`${groupDigits(failed.length)} failed`] : []),
    `${showBytes(bytesRead)} read`,
  ];
  printLines([
    ...(rows.length > 0 ? [...alignColumns(["recording", "from", "to", "length>"], rows), ""] : []),
    `${showCount(rows.length, "interval")} in ${groupDigits(matched)} of ${showCount(recordings, "recording")} (${notes.join(", ")})`,
  ]);
}

/** `pj find`. */
export async function run(inputs: string[], flags: FindFlags): Promise<number> {
  const from = flags.from === undefined ? undefined : await parseTime("--from", flags.from, flags.timeZone);
  const to = flags.to === undefined ? undefined : await parseTime("--to", flags.to, flags.timeZone);
  if (from && to && from.isFromStart === to.isFromStart && from.ns > to.ns)
    throw new UsageError(`--from ${flags.from} is after --to ${flags.to}; swap them`);
  const workers = flags.workers === undefined ? undefined : parseCount("--workers", flags.workers, 0);
  const scripts = await Promise.all((flags.script ?? []).map(readScript));
  const query = { where: flags.where, derive: flags.derive, scripts, from, to };
  // A search of nothing finds a mistake in the condition before a capture, which cannot be repeated, has begun.
  const { runtime, found, options, topics } = await openBatch(inputs, flags, async (empty) => {
    await asUsage(searchRecordings(empty, [], { ...query, scripts: [] }));
    if (scripts.length > 0) await searchRecordings(empty, [], query);
  });

  const bar = new ProgressBar("searching", flags.quiet === true);
  const onProgress = (done: number, total: number): void => bar.update(done, total);
  const report = await searchRecordings(runtime, found, { ...options, ...query, workers, onProgress })
    .catch((thrown: unknown) => {
      // A misspelt --topic hides the series, and is the real cause.
      if (thrown instanceof PjError && thrown.code === "unknown-series") topics?.checkAllMatched();
      throw thrown;
    })
    .finally(() => bar.clear());
  const { recordings, pruned, lacking, bytesRead, failed } = report;
  const hasSearched = failed.length < recordings || recordings === 0;
  if (hasSearched) topics?.checkAllMatched();

  const status = reportBatch(report, flags);
  const matches = report.matches.map((match) => ({ ...match, from: String(match.from), to: String(match.to) }));
  if (flags.json) printJson({ recordings, pruned, lacking, bytesRead, failed, matches });
  else if (hasSearched) printReport(report);
  if (!hasSearched)
    throw new PjError(
      failed[0]!.code,
      `no recording could be searched; ${failed[0]!.recording}: ${failed[0]!.message}`,
    );
  return flags.failOnMatch && matches.length > 0 ? Exit.flagged : status;
}
