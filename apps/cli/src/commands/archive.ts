// `pj archive`: packs recordings into one searchable file.
import { printable } from "@pj/base";
import { stat } from "node:fs/promises";
import { showBytes, showCount } from "@pj/charts/format";
import { checkOutput, packRecordings } from "@pj/standard/node";
import { listBatch, reportBatch } from "../batch.js";
import { UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { prepare } from "../flags/to-options.js";
import { printLines } from "../output/columns.js";
import { printJson, reworded } from "../output/json.js";
import { withProgress } from "../output/progress-bar.js";
import { whileWriting } from "../output/write-output.js";

/** Runs the command. */
export async function run(
  [output = "", ...inputs]: string[],
  flags: DataFlags & { readonly force?: boolean; readonly objects?: boolean },
): Promise<number> {
  const asFolder = /[/\\]$/.test(output);
  const existing = await stat(output).catch(() => undefined);
  if (existing && (asFolder || !existing.isFile())) throw new UsageError(`${output} exists; name a new file or folder`);
  if (existing && !flags.force)
    throw new UsageError(`${output} exists; name the new archive first, or pass --force to replace it`);
  const { runtime, options } = await prepare(inputs, flags);
  await checkOutput(runtime, output, [...inputs, ...(flags.plugin ?? [])]);
  const { found, passedOver } = await listBatch(runtime, inputs, options, flags);

  const packing = { ...options, asFolder, objects: flags.objects };
  const report = await withProgress(output, flags.quiet, (onProgress) =>
    whileWriting(output, (signal) => packRecordings(runtime, found, output, { ...packing, signal, onProgress })),
  );

  const status = reportBatch(report, flags);
  const { recordings, rows, failed } = report;
  const bytes = asFolder ? undefined : (await stat(output)).size;
  const totals = [showCount(recordings, "recording"), showCount(rows, "row"), ...(bytes ? [showBytes(bytes)] : [])];
  if (failed.length > 0) totals.push(`${showCount(failed.length, "file")} left out`);
  if (flags.json) printJson({ recordings, rows, bytes, failed: reworded(failed), passedOver });
  else printLines([`${printable(output)}: ${totals.join(", ")}`]);
  return status;
}
