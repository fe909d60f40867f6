// Holds the recordings of an archive to rules. The catalog settles what it can, and the rest is read column by column.
import type { RuleResult } from "@pj/analysis";
import {
  checkDataset,
  type Checker,
  type PlannedRule,
  seriesNamed,
  type Settled,
  type Verdict,
  verdictOf,
} from "@pj/analysis/internal/checker";
import type { Archive } from "@pj/archive";
import {
  type Candidate,
  CatalogView,
  listObjectTopics,
  Query,
  type RecordingPlan,
  type ScanOptions,
} from "@pj/archive/internal/search";
import { messageOf, type TransformDefinition, unwrap } from "@pj/base";
import { Runtime } from "@pj/runtime";
import { isElement, mayHoldElement } from "./scan-recordings.js";

/** Passes limits on a whole series' count, minimum and maximum. A failure is left to the rows, which tell where it is. */
function passByStatistics(view: CatalogView, { limits }: PlannedRule, series: Candidate): Verdict | undefined {
  if (!limits.every(({ statistic }) => statistic === "min" || statistic === "max" || statistic === "count"))
    return undefined;
  const { all, count } = view.statisticsOf(series);
  const { min, max, infinities } = all;
  if (series.type === "string" || infinities !== 0 || min === undefined) return undefined;
  const values = limits.map(({ statistic }) => (statistic === "count" ? count : statistic === "min" ? min : max));
  const verdict = verdictOf(limits, values as (number | bigint)[]);
  return verdict.status === "pass" ? verdict : undefined;
}

const isRuledOut = ({ isPruned, unjudged }: RecordingPlan): boolean => isPruned === true && !unjudged;

/** Whether every row of one topic has a number for each of some series, and there are no other rows. */
function isDense(view: CatalogView, series: readonly Candidate[]): boolean {
  return series.every((each) => {
    const { nulls, nans } = view.statisticsOf(each).all;
    return each.of === series[0]!.of && each.type !== "string" && nulls + nans === 0;
  });
}

/** What the catalog is asked of a `never` rule. */
interface NeverQueries {
  readonly never: Query;
  /** The rows at which its `while`, if it has one, does not hold. */
  readonly idle: Query | undefined;
}

/** Checks the recordings of one archive. */
export class ArchiveChecker {
  readonly #checker: Checker;
  readonly #archive: Archive;
  readonly #options: Pick<ScanOptions, "wantsTopic" | "signal">;
  readonly #queries = new Map<PlannedRule, NeverQueries>();
  readonly #view: Promise<CatalogView>;

  constructor(
    checker: Checker,
    archive: Archive,
    transforms: readonly TransformDefinition[],
    options: Pick<ScanOptions, "wantsTopic" | "signal">,
  ) {
    const { plan, from, to, needsTimes } = checker;
    [this.#checker, this.#archive, this.#options] = [checker, archive, options];
    for (const rule of plan.rules.filter(({ never }) => never)) {
      const parse = (where: string): Query => unwrap(Query.parse({ where, derive: rule.derive, transforms, from, to }));
      this.#queries.set(rule, { never: parse(rule.never!.text), idle: rule.while && parse(`!(${rule.while.text})`) });
    }
    const { seriesPaths, metadataPaths } = plan;
    this.#view = CatalogView.open(archive, { seriesPaths, metadataPaths, needsTimes }, options.wantsTopic);
  }

  /** A result for each rule, also if the archive is damaged. */
  async check(id: number, name: string): Promise<RuleResult[]> {
    try {
      return (await this.#needsObjects(id)) ? await this.#checkLoaded(id, name) : await this.#checkColumns(id, name);
    } catch (thrown) {
      this.#options.signal?.throwIfAborted();
      return this.#checker.refuse(name, messageOf(thrown));
    }
  }

  get #coversAllTime(): boolean {
    return !this.#checker.from && !this.#checker.to;
  }

  async #checkColumns(id: number, name: string): Promise<RuleResult[]> {
    const view = await this.#view;
    return this.#checker.check({
      name,
      series: view.seriesOf(id),
      metadataOf: (key) => view.metadataOf(id, key),
      span: view.timesOf(id)?.span,
      feedOf: (named) => view.feedOf(named),
      settle: (rule, seriesOf) => {
        if (rule.never) return this.#settleNever(view, id, rule, seriesOf);
        return this.#coversAllTime && rule.names.length === 0
          ? passByStatistics(view, rule, seriesOf(rule.subject))
          : undefined;
      },
    });
  }

  async #settleNever(
    view: CatalogView,
    id: number,
    rule: PlannedRule,
    seriesOf: (path: string) => Candidate,
  ): Promise<Settled> {
    const { never, idle } = this.#queries.get(rule)!;
    if (!isRuledOut(await view.plan(never, id))) return undefined;
    if (!idle) return { status: "pass", value: 0 };
    const isPlain = this.#coversAllTime && rule.derive.length === 0;
    const isInForce = isPlain && isDense(view, rule.seriesPaths.map(seriesOf)) && isRuledOut(await view.plan(idle, id));
    return isInForce ? { status: "pass", value: 0 } : "unbroken";
  }

  /** Whether a rule may name an element of a long array, which the catalog does not list. */
  async #needsObjects(id: number): Promise<boolean> {
    const view = await this.#view;
    const elements = this.#checker.plan.seriesPaths.filter(isElement);
    if (elements.length === 0) return false;
    const missing = elements.filter((path) => seriesNamed(view.seriesOf(id), path).length === 0);
    const topics = await listObjectTopics(this.#archive, id, this.#options.wantsTopic ?? (() => true));
    return topics.some(({ metadata }) => mayHoldElement(metadata, elements, missing));
  }

  async #checkLoaded(id: number, name: string): Promise<RuleResult[]> {
    const runtime = new Runtime();
    await runtime.fetch(this.#checker.plan.seriesPaths);
    const dataset = await runtime.load(this.#archive.recordings[id]!, { name, signal: this.#options.signal });
    return checkDataset(this.#checker, runtime, dataset, this.#options);
  }
}
