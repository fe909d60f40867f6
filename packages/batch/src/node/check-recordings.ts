// Holds files, folders and archives to rules, one recording at a time.
import type { CheckOptions, CheckResult, RuleResult } from "@pj/analysis";
import type { Checker } from "@pj/analysis/internal/checker";
import type { Archive } from "@pj/archive";
import type { FoundRecording } from "@pj/inputs";
import type { Runtime, ScriptFile } from "@pj/runtime";
import type { ArchiveChecker } from "../check-archive.js";
import { withScripts } from "../with-scripts.js";
import { type BatchOptions, chooseTopics, inCatalog } from "./batch-options.js";
import { failureOf } from "./failure.js";
import { loadPaths } from "./load-paths.js";

/** How to read and check many recordings. */
export interface BatchCheckOptions extends CheckOptions, BatchOptions {
  /** More series that the rules may name, as scripts. */
  readonly scripts?: readonly ScriptFile[] | undefined;
}

async function checkHeld(checker: Checker, runtime: Runtime, options: BatchOptions): Promise<RuleResult[]> {
  const { checkDataset } = await import("@pj/analysis/internal/checker");
  const results: RuleResult[] = [];
  for (const dataset of runtime.datasets) {
    checker.warnings.addAll(dataset.warnings, dataset.name);
    results.push(...(await checkDataset(checker, runtime, dataset, options)));
  }
  return results;
}

async function checkFile(
  checker: Checker,
  empty: Runtime,
  file: FoundRecording,
  options: BatchOptions,
): Promise<RuleResult[]> {
  try {
    await loadPaths(empty, file, { seriesPaths: checker.plan.seriesPaths, needsTimes: checker.needsTimes }, options);
    return await checkHeld(checker, empty, options);
  } catch (thrown) {
    options.signal?.throwIfAborted();
    return checker.refuse(file.name, failureOf(file.name, thrown).message);
  }
}

/**
 * Holds each recording to each rule of a YAML or JSON text: first the datasets that a runtime holds, and then recordings,
 * which are read with its plugins. Throws if the rules cannot be understood, or if there is nothing to check.
 */
export function checkRecordings(
  runtime: Runtime,
  found: readonly FoundRecording[],
  rules: string | Uint8Array,
  options: BatchCheckOptions = {},
): Promise<CheckResult> {
  return withScripts(options.scripts, async (scripts) => {
    const { Checker } = await import("@pj/analysis/internal/checker");
    const transforms = runtime.plugins.transforms();
    const checker = new Checker(rules, transforms, { ...options, derive: [...(options.derive ?? []), ...scripts] });
    const { filter, wantsTopic } = chooseTopics(options);
    const reading = { ...options, wantsTopic };
    const archives = new Map<Archive, ArchiveChecker>();
    const results = await checkHeld(checker, runtime, reading);
    for (const [index, each] of found.entries()) {
      options.signal?.throwIfAborted();
      const { archive, recording } = inCatalog(each, options) ?? {};
      if (archive && !archives.has(archive))
        archives.set(
          archive,
          new (await import("../check-archive.js")).ArchiveChecker(checker, archive, transforms, reading),
        );
      const own = archive
        ? archives.get(archive)!.check(recording!.id, each.name)
        : checkFile(checker, runtime.createEmpty(), each, reading);
      results.push(...(await own));
      options.onProgress?.(index + 1, found.length);
    }
    // A misspelt glob hides every series, and so would skip the optional rules.
    if (results.some(({ status }) => status === "missing" || status === "skipped")) filter?.checkAllMatched();
    return checker.conclude(results);
  });
}
