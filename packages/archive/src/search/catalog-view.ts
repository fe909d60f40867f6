// What an archive's catalog knows of some paths in every recording, and what that settles of a query.
import type { Problem, Value } from "@pj/base";
import { type Feed, OUT_OF_RANGE } from "@pj/derived/internal/parts";
import type { Archive } from "../archive.js";
import { combine, NO_STATISTICS, type Statistics } from "../format/statistics.js";
import { encodeValue } from "../format/tables.js";
import type { Catalog, RecordingTimes } from "../read/catalog.js";
import { bind, type Binding } from "./bind.js";
import { type Candidate, findCandidates } from "./candidates.js";
import { evaluate, type Setting } from "./evaluate.js";
import { failureOf, type Outcome } from "./outcome.js";
import { isOutOfRange, type Piece, planFeed, planPieces, readsQuoted } from "./plan-scan.js";
import type { Query } from "./query.js";
import { batchesOf } from "./scan.js";

/** What the catalog has settled of one recording, and what is left to scan. */
export interface RecordingPlan extends Omit<Outcome, "recording"> {
  readonly scan?: {
    /** `undefined` stands for a stretch that is ruled out. */
    readonly pieces: readonly (Piece | undefined)[];
    readonly series: readonly Candidate[];
    readonly setting: Setting;
  };
}

/** Equal for all recordings that a query suits or fails alike. A transform may also refuse a parameter for its value. */
function signatureOf({ isStateless }: Query, { series, metadata }: Binding<Candidate>): string {
  let signature = series[0]?.type ?? "";
  for (let i = 1; i < series.length; i++) signature += ` ${series[i]!.type}`;
  if (metadata.size === 0) return signature;
  return (
    signature + JSON.stringify([...metadata.values()].map((value) => (isStateless ? typeof value : encodeValue(value))))
  );
}

/** Runs a query on no rows, to find if it suits a recording, so that pruning hides no failure. */
function checkTypes(query: Query, series: readonly Candidate[], setting: Setting): Promise<Problem | undefined> {
  const fields = series.map(({ type }, i) => ({ path: query.seriesPaths[i]!, type }));
  return evaluate(query, setting, [{ fields, batches: [] }]).then(() => undefined, failureOf);
}

/** The series, metadata and times that some queries name, by recording. */
export class CatalogView {
  readonly #catalog: Catalog;
  readonly #metadata = new Map<string, Map<number, Value>>();
  readonly #checked = new Map<Query, Map<string, Problem | undefined>>();
  #candidates = new Map<number, Candidate[]>();
  #times: RecordingTimes[] = [];

  private constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  /** Reads the statistics of the fields that the paths may name, and of no others. */
  static async open(
    { catalog }: Archive,
    { seriesPaths, metadataPaths, needsTimes }: Pick<Query, "seriesPaths" | "metadataPaths" | "needsTimes">,
    wantsTopic: (name: string) => boolean = () => true,
  ): Promise<CatalogView> {
    const view = new CatalogView(catalog);
    view.#candidates = await findCandidates(catalog, seriesPaths, wantsTopic);
    for (const key of metadataPaths.map((path) => path.slice(1)))
      view.#metadata.set(key, await catalog.metadataValues(key));
    if (needsTimes) view.#times = await catalog.times();
    return view;
  }

  seriesOf(id: number): readonly Candidate[] {
    return this.#candidates.get(id) ?? [];
  }

  metadataOf(id: number, key: string): Value | undefined {
    return this.#metadata.get(key)?.get(id);
  }

  timesOf(id: number): RecordingTimes | undefined {
    return this.#times[id];
  }

  /** What all rows of a series hold, and how many of them have a value that is not NaN. */
  statisticsOf({ of, statistics }: Candidate): { readonly all: Statistics; readonly count: number } {
    const all = of.groups.map(({ index }) => statistics[index]!).reduce(combine, NO_STATISTICS);
    return { all, count: of.groups.reduce((sum, { rowCount }) => sum + rowCount, 0) - all.nulls - all.nans };
  }

  /** All rows of some series of one topic, each under a path. */
  async feedOf(named: readonly (Candidate & { readonly path: string })[]): Promise<Feed> {
    const plan = await planFeed(named, ({ of }) => of.groups);
    return { fields: plan.fields, batches: batchesOf(this.#catalog.files, plan) };
  }

  /** Rules out what the statistics can of one recording. */
  async plan(query: Query, id: number): Promise<RecordingPlan> {
    const binding = bind(query, this.seriesOf(id), (key) => this.metadataOf(id, key));
    const { series, missing, problem, metadata } = binding;
    if (missing.length > 0 || problem) return { missing, failure: problem, isPruned: !problem };
    const times = this.timesOf(id);
    const setting = { metadata, range: query.rangeFrom(times?.start), span: times?.span };
    const signature = signatureOf(query, binding);
    const isQuoted = readsQuoted(query, series);
    if (!this.#checked.has(query)) this.#checked.set(query, new Map());
    const checked = this.#checked.get(query)!;
    if (!checked.has(signature))
      checked.set(signature, isQuoted ? undefined : await checkTypes(query, series, setting));
    const failure = checked.get(signature);
    if (failure) return { missing, failure, isPruned: false };
    if (!isQuoted && isOutOfRange(query, series, setting)) return { missing, isPruned: true, unjudged: OUT_OF_RANGE };
    const pieces = planPieces(query, series, setting);
    return pieces.some(Boolean)
      ? { missing, isPruned: false, scan: { pieces, series, setting } }
      : { missing, isPruned: true };
  }
}
