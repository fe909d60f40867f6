// Holds the datasets to the rules that a client sends.
import { type CheckOptions, checkRules } from "@pj/analysis";
import type { CheckResult, RequestOf } from "@pj/client";
import type { Runtime } from "@pj/runtime";

const MOST_MATCHES = 5000;

/** Each result lists its first matches, and counts all. */
export async function check(
  { runtime, signal, onProgress }: { readonly runtime: Runtime } & Pick<CheckOptions, "signal" | "onProgress">,
  { rules, range }: RequestOf<"check">,
): Promise<CheckResult> {
  const checked = await checkRules(runtime, rules, { from: range?.min, to: range?.max, signal, onProgress });
  const results = checked.results.map((result) => ({
    ...result,
    matches: result.matches.slice(0, MOST_MATCHES),
    matchCount: result.matches.length,
  }));
  return { ...checked, results };
}
