// Judges a rule that names what must never hold.
import { ALL_TIME, formatTime, overlap, type Range, type Timestamp } from "@pj/base";
import { findRuns, type Run, type ScratchEngine, type SearchedSeries, whyUnjudged } from "@pj/derived/internal/parts";
import type { Series, StringSeries } from "@pj/runtime";
import type { PlannedRule } from "./rule-plan.js";
import type { RuleMatch, Verdict } from "./rule.js";

function runsOf(bools: Series | StringSeries, range: Range<Timestamp>): Run[] {
  const span = bools.spanOf(range);
  return findRuns(bools.readValues(span) as Uint8Array, () => bools.readTimes(span));
}

/** The parts of a range in which a rule applies: each from a row at which its `while` holds up to one at which it does not. */
export function timesInForce(
  engine: ScratchEngine,
  { during }: PlannedRule,
  range: Range<Timestamp>,
): Range<Timestamp>[] {
  if (during === undefined) return [range];
  return runsOf(engine.series(during)!, ALL_TIME)
    .map(({ min, next }) => overlap({ min, max: next === undefined ? range.max : next - 1n }, range))
    .filter(({ min, max }) => min <= max);
}

/** The verdict on a rule whose `while` never holds. */
export function neverInForce(rule: PlannedRule): Verdict {
  return { status: "missing", message: `there is no time at which ${rule.while!.text} holds` };
}

function describe(matches: readonly RuleMatch[]): string {
  const { from, to } = matches[0]!;
  const first = from === to ? `at ${formatTime(from)}` : `from ${formatTime(from)} to ${formatTime(to)}`;
  return matches.length === 1 ? `broken ${first}` : `broken ${matches.length} times, first ${first}`;
}

function inputsOf(engine: ScratchEngine, rule: PlannedRule): SearchedSeries[] {
  const paths = new Set([...rule.seriesPaths, ...rule.namedPaths]);
  return Array.from(paths, (path) => ({ path, series: engine.series(path)! }));
}

/** Whether a rule's `while` holds at a row by which each of its series has a value. It needs no rows of the condition. */
export function isSurelyInForce(engine: ScratchEngine, rule: PlannedRule, range: Range<Timestamp>): boolean {
  const [bools, inputs] = [engine.series(rule.during!)!, inputsOf(engine, rule)];
  return timesInForce(engine, rule, range).some((times) => {
    const { start, end } = bools.spanOf(times);
    return start < end && !whyUnjudged(inputs, { min: times.min, max: bools.sampleAt(end - 1)!.time }, true);
  });
}

/** A rule passes only if, at some time when it is in force, its condition has a row and each of its series a value. */
export function judgeNever(engine: ScratchEngine, rule: PlannedRule, range: Range<Timestamp>): Verdict {
  const condition = engine.series(rule.subject)!;
  const runs = runsOf(condition, range);
  const matches = runs
    .filter(({ min, max }) => max - min >= rule.forNs)
    .map(({ min, max }) => ({ from: min, to: max }));
  if (matches.length > 0) return { status: "fail", value: matches.length, matches, message: describe(matches) };
  if (runs.length > 0) return { status: "pass", value: 0 };
  const inputs = inputsOf(engine, rule);
  let verdict: Verdict | undefined;
  for (const times of timesInForce(engine, rule, range)) {
    const { start, end } = condition.spanOf(times);
    const problem = whyUnjudged(inputs, times, start < end);
    if (!problem) return { status: "pass", value: 0 };
    verdict ??= { status: "missing", message: problem.message };
  }
  return verdict ?? neverInForce(rule);
}
