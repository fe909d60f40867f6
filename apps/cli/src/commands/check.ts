// `pj check`: holds each recording to each rule of a file, as the gate of a CI job.
import { resolve } from "node:path";
import { type CheckResult, isProblem, type RuleResult } from "@pj/analysis";
import { PjError } from "@pj/base";
import { showNumber } from "@pj/charts/format";
import { describeCheck, htmlReport, junitXml } from "@pj/report";
import type { Runtime } from "@pj/runtime";
import { type BatchCheckOptions, checkOutput, checkRecordings, fileSource } from "@pj/standard/node";
import { checkTimeOrder, listBatch } from "../batch.js";
import { Exit, UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { prepare } from "../flags/to-options.js";
import { alignColumns, printLines } from "../output/columns.js";
import { inFlags } from "../flags/in-flags.js";
import { printJson, reworded } from "../output/json.js";
import { withProgress } from "../output/progress-bar.js";
import { reportWarnings } from "../output/warnings.js";
import { writeOutput } from "../output/write-output.js";

interface CheckFlags extends DataFlags {
  readonly rules: string;
  readonly junit?: string;
  readonly report?: string;
}

/** With more results than this, the table leaves out those that pass. */
const MOST_ROWS = 40;
/** One byte more than the library takes, so that it refuses a longer file, which is then never read whole. */
const MOST_RULES_BYTES = 2 ** 20 + 1;

function printTable(check: CheckResult): void {
  const { results } = check;
  const rows = (results.length > MOST_ROWS ? results.filter(isProblem) : results).map((result) => [
    result.recording,
    result.rule,
    result.status,
    typeof result.value === "number" ? showNumber(result.value) : String(result.value ?? "-"),
    result.message ?? "",
  ]);
  const table = rows.length > 0 ? [...alignColumns(["recording", "rule", "status", "value>", ""], rows), ""] : [];
  printLines([...table, describeCheck(check)]);
}

function toJson({ recording, rule, status, value, matches, message }: RuleResult): object {
  const spans = matches.map(({ from, to }) => ({ from: String(from), to: String(to) }));
  return { recording, rule, status, value: value ?? null, matches: spans, message };
}

/** Reads the rules, and finds a mistake in them before a capture, which cannot be repeated, has begun. */
async function readRules(runtime: Runtime, path: string, options: BatchCheckOptions): Promise<Uint8Array> {
  const source = await fileSource(path);
  const rules = await source.read(0, Math.min(source.size, MOST_RULES_BYTES));
  await checkRecordings(runtime, [], rules, options).catch((thrown: unknown) => {
    if (!(thrown instanceof PjError) || thrown.code !== "no-recordings") throw thrown;
  });
  return rules;
}

/** Runs the command. */
export async function run(inputs: string[], flags: CheckFlags): Promise<number> {
  const { runtime, options } = await prepare(inputs, flags);
  checkTimeOrder(options, flags);
  const outputs = [flags.junit, flags.report].filter((path) => path !== undefined);
  if (outputs.includes("-") || new Set(outputs.map((path) => resolve(path))).size < outputs.length)
    throw new UsageError("--junit and --report each need a file of their own");
  for (const path of outputs)
    await checkOutput(runtime, path, [...inputs, flags.rules, ...(flags.script ?? []), ...(flags.plugin ?? [])]);
  const checking = { ...options, rulesName: flags.rules, excerpts: flags.report !== undefined };
  const rules = await readRules(runtime, flags.rules, checking);
  const { found, passedOver } = await listBatch(runtime, inputs, options, flags);

  const given = await withProgress("checking", flags.quiet, (onProgress) =>
    checkRecordings(runtime, found, rules, { ...checking, onProgress }),
  );
  const results = given.results.map((result) => ({ ...result, message: result.message && inFlags(result.message) }));
  const check = { ...given, results, warnings: reworded(given.warnings) };
  const status = reportWarnings(check.warnings, [], flags);
  if (flags.junit) await writeOutput(flags.junit, [junitXml(check)]);
  if (flags.report) await writeOutput(flags.report, [htmlReport(check)]);
  // Before the output, whose reader may close the pipe and so end the process.
  if (!check.passed) process.exitCode = Exit.flagged;
  if (flags.json) printJson({ passed: check.passed, results: results.map(toJson), passedOver });
  else printTable(check);
  return check.passed ? status : Exit.flagged;
}
