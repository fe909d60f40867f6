// The way into a check of what a runtime holds. The code for rules and YAML is loaded only when one is made.
import type { Runtime } from "@pj/runtime";
import type { CheckOptions } from "./checker.js";
import type { CheckResult, RuleResult } from "./rule.js";

/**
 * Holds each dataset of a runtime to each rule of a YAML or JSON text. Throws if the rules cannot be understood, with the
 * line, or if there is no dataset.
 */
export async function checkRules(
  runtime: Runtime,
  rules: string | Uint8Array,
  options: CheckOptions = {},
): Promise<CheckResult> {
  const { checkDataset, Checker } = await import("./internal.js");
  const checker = new Checker(rules, runtime.plugins.transforms(), options);
  const { datasets } = runtime;
  const results: RuleResult[][] = [];
  for (const dataset of datasets) {
    results.push(await checkDataset(checker, runtime, dataset, options));
    options.onProgress?.(results.length, datasets.length);
  }
  return checker.conclude(results.flat());
}
