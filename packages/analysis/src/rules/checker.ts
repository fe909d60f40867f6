// Holds one recording after another to a set of rules. Each series that some rule needs is read once.
import {
  MAX_TIMESTAMP,
  messageOf,
  MIN_TIMESTAMP,
  PjError,
  type Range,
  type ReportView,
  type TimePoint,
  type Timestamp,
  type TransformDefinition,
  WarningLog,
  warnOfAll,
} from "@pj/base";
import type { Definition } from "@pj/derived";
import { type NamedSeries, ScratchEngine, spanFeed } from "@pj/derived/internal/parts";
import { type SelectOptions, toTimePoint } from "@pj/runtime";
import { excerptsOf } from "./excerpts.js";
import { judgeLimits } from "./judge-limits.js";
import { isSurelyInForce, judgeNever, neverInForce, timesInForce } from "./judge-never.js";
import { parseRules } from "./parse-rules.js";
import { type CheckedRecording, seriesNamed, type Settled, whyUnbound } from "./recording.js";
import { type PlannedRule, RulePlan, withoutOwnName } from "./rule-plan.js";
import { type CheckResult, isProblem, type RuleResult, type Verdict } from "./rule.js";

/** How to check. `from` and `to` are display times, and one such as `+10s` counts from each recording's own start. */
export interface CheckOptions extends Pick<SelectOptions, "from" | "to" | "timeZone"> {
  /** What errors call the rules. Default: `the rules`. */
  readonly rulesName?: string | undefined;
  /** More series that the rules may name. */
  readonly derive?: readonly Definition[] | undefined;
  /** Keeps what a report draws of each failure: up to 5 excerpts of each, until there are 300. */
  readonly excerpts?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

const MOST_EXCERPTS = 300;

const unreadable = (thrown: unknown): Verdict => ({ status: "unreadable", message: withoutOwnName(messageOf(thrown)) });

function judge(
  engine: ScratchEngine,
  rule: PlannedRule,
  range: Range<Timestamp>,
  report: Pick<ReportView, "warn">,
): Verdict {
  if (rule.never) return judgeNever(engine, rule, range);
  const series = engine.series(rule.subject);
  if (!series)
    throw new PjError("unknown-field", `"${rule.subject}" is no single series; name one output, as NAME/field`);
  const inForce = timesInForce(engine, rule, range);
  return inForce.length > 0 ? judgeLimits(series, rule.limits, inForce, report) : neverInForce(rule);
}

function resultOf(recording: string, { name, requirement, isOptional }: PlannedRule, verdict: Verdict): RuleResult {
  const { value, matches = [], message, excerpts } = verdict;
  const status = isOptional && verdict.status === "missing" ? "skipped" : verdict.status;
  return { recording, rule: name, status, value, matches, requirement, message, excerpts };
}

/** One check. It throws at once if the rules cannot be understood. After that, whatever goes wrong is a result. */
export class Checker {
  readonly plan: RulePlan;
  readonly warnings: WarningLog = new WarningLog();
  readonly from: TimePoint | undefined;
  readonly to: TimePoint | undefined;
  readonly #options: CheckOptions;
  #excerptCount = 0;

  constructor(rules: string | Uint8Array, transforms: readonly TransformDefinition[], options: CheckOptions) {
    this.#options = options;
    this.plan = new RulePlan(parseRules(rules, options.rulesName ?? "the rules"), options.derive ?? [], transforms);
    [this.from, this.to] = [options.from, options.to].map((time) =>
      time === undefined ? time : toTimePoint(time, options.timeZone),
    );
  }

  /** Whether a recording's span is needed, which depends on all of its topics. */
  get needsTimes(): boolean {
    return this.plan.usesSpan || this.from?.isFromStart === true || this.to?.isFromStart === true;
  }

  /** A result for each rule. */
  async check<T extends NamedSeries>(recording: CheckedRecording<T>): Promise<RuleResult[]> {
    const { rules, seriesPaths } = this.plan;
    const found = new Map(seriesPaths.map((path) => [path, seriesNamed(recording.series, path)]));
    const seriesOf = (path: string): T => found.get(path)![0]!;
    const verdicts: Settled[] = [];
    const isBound = this.plan.metadataPaths.length === 0 && [...found.values()].every(({ length }) => length === 1);
    for (const rule of rules) {
      const verdict = (isBound ? undefined : whyUnbound(rule, recording, found)) ?? recording.settle?.(rule, seriesOf);
      verdicts.push(verdict instanceof Promise ? await verdict : verdict);
    }
    const unbroken = new Set(rules.filter((_, i) => verdicts[i] === "unbroken"));
    const open = rules.filter((_, i) => typeof verdicts[i] !== "object");
    const refuse = (thrown: unknown): Verdict[] => open.map(() => unreadable(thrown));
    const judged = open.length > 0 ? await this.#judgeAll(recording, open, unbroken, seriesOf).catch(refuse) : [];
    this.#options.signal?.throwIfAborted();
    return verdicts.map((settled, i) =>
      resultOf(recording.name, rules[i]!, typeof settled === "object" ? settled : judged.shift()!),
    );
  }

  /** The results of a recording that cannot be read. */
  refuse(recording: string, message: string): RuleResult[] {
    return this.plan.rules.map((rule) => resultOf(recording, rule, { status: "unreadable", message }));
  }

  /** Throws if there is no result, which would pass for success. */
  conclude(results: readonly RuleResult[]): CheckResult {
    if (results.length === 0) throw new PjError("no-recordings", "there is no recording to check; open or name some");
    const passed = !results.some(isProblem);
    return { passed, results, warnings: this.warnings.list() };
  }

  /**
   * Reads what some rules need, and judges them. Of the `unbroken` ones it is only in doubt whether they are ever in force.
   * It throws only if the rows cannot be read.
   */
  async #judgeAll<T extends NamedSeries>(
    recording: CheckedRecording<T>,
    rules: readonly PlannedRule[],
    unbroken: ReadonlySet<PlannedRule>,
    seriesOf: (path: string) => T,
  ): Promise<Verdict[]> {
    const timeOf = (time: TimePoint | undefined): Timestamp | undefined =>
      time && time.ns + (time.isFromStart ? (recording.span?.min ?? 0n) : 0n);
    const range = { min: timeOf(this.from) ?? MIN_TIMESTAMP, max: timeOf(this.to) ?? MAX_TIMESTAMP };
    const named = Array.from(new Set(rules.flatMap((rule) => rule.seriesPaths)), (path) => ({
      ...seriesOf(path),
      path,
    }));
    const engine = new ScratchEngine();
    for (const topic of new Set(named.map(({ field }) => field.topic)))
      await engine.add(await recording.feedOf(named.filter(({ field }) => field.topic === topic)));
    if (this.plan.usesSpan) await engine.add(spanFeed(recording.span, range));
    const plan = this.plan.planFor((key) => recording.metadataOf(key));
    const warn: ReportView["warn"] = (code, message, count) =>
      this.warnings.add(code, `${recording.name}: ${withoutOwnName(message)}`, count);
    const verdicts = rules.map((rule): Verdict => {
      try {
        if (unbroken.has(rule)) {
          engine.derive(
            plan,
            rule.names.filter((name) => name !== rule.subject),
          );
          if (isSurelyInForce(engine, rule, range)) return { status: "pass", value: 0 };
        }
        if (rule.names.length > 0) engine.derive(plan, rule.names);
        return this.#withExcerpts(judge(engine, rule, range, { warn }), engine, rule, range);
      } catch (thrown) {
        return unreadable(thrown);
      }
    });
    warnOfAll({ warn }, engine.warnings);
    return verdicts;
  }

  #withExcerpts(verdict: Verdict, engine: ScratchEngine, rule: PlannedRule, range: Range<Timestamp>): Verdict {
    if (verdict.status !== "fail" || !this.#options.excerpts || this.#excerptCount >= MOST_EXCERPTS) return verdict;
    const excerpts = excerptsOf(engine, rule, verdict.matches ?? [], range);
    this.#excerptCount += excerpts.length;
    return { ...verdict, excerpts };
  }
}
