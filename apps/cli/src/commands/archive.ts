import { stat } from "node:fs/promises";
import { PjError } from "@pj/base";
import { packRecordings } from "@pj/standard/node";
import { UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { printLines } from "../output/columns.js";
import { showBytes, showCount } from "../output/human.js";
import { printJson } from "../output/json.js";
import { printable } from "../output/printable.js";
import { ProgressBar } from "../output/progress-bar.js";
import { openBatch, reportBatch } from "../session/batch.js";
import { parseBounds } from "../session/live-inputs.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** `pj archive`. */
export async function run(
  [output = "", ...inputs]: string[],
  flags: DataFlags & { readonly force?: boolean },
): Promise<number> {
  const asFolder = /[/\\]$/.test(output);
  const existing = await stat(output).catch(() => undefined);
  if (existing && (asFolder || !existing.isFile())) throw new UsageError(`${output} exists; name a new file or folder`);
  if (existing && !flags.force)
    throw new UsageError(`${output} exists; name the new archive first, or pass --force to replace it`);
  const { runtime, found, options, topics } = await openBatch(inputs, flags);

  // Stopping in good order removes the files that are half written.
  const stop = new AbortController();
  const onSignal = (): void => stop.abort(new PjError("cancelled", `stopped; ${output} was not written`));
  for (const signal of SIGNALS) process.once(signal, onSignal);
  const bar = new ProgressBar(output, flags.quiet === true);
  const report = await packRecordings(runtime, found, output, {
    ...options,
    asFolder,
    workers: parseBounds(flags, false).workers,
    signal: stop.signal,
    onProgress: (done, total) => bar.update(done, total),
    check: () => topics?.checkAllMatched(),
  }).finally(() => {
    bar.clear();
    for (const signal of SIGNALS) process.off(signal, onSignal);
  });

  const status = reportBatch(report, flags);
  const { recordings, rows, failed } = report;
  const bytes = asFolder ? undefined : (await stat(output)).size;
  const totals = [showCount(recordings, "recording"), showCount(rows, "row"), ...(bytes ? [showBytes(bytes)] : [])];
  if (failed.length > 0) totals.push(`${showCount(failed.length, "file")} left out`);
  if (flags.json) printJson({ recordings, rows, bytes, failed });
  else printLines([`${printable(output)}: ${totals.join(", ")}`]);
  return status;
}
