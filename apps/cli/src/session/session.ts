import { MAX_TIMESTAMP, MIN_TIMESTAMP, PjError, type Range, type Timestamp, type TopicId } from "@pj/base";
import type { LiveSession, Runtime, SeriesInfo } from "@pj/runtime";
import type { GlobFilter } from "@pj/runtime/internal/glob-filter";
import { UsageError } from "../exit.js";
import type { TimeFlag } from "../flags/parse-values.js";
import { showTime } from "../output/human.js";

/** What the flags ask to be shown. */
export interface Wanted {
  readonly paths?: readonly string[] | undefined;
  readonly topics?: GlobFilter | undefined;
  readonly derivedNames?: readonly string[] | undefined;
  readonly from?: TimeFlag | undefined;
  readonly to?: TimeFlag | undefined;
  /** What `+10s` counts from. Default: the start of what is loaded. */
  readonly start?: Timestamp | undefined;
  readonly live?: readonly LiveSession[] | undefined;
}

/** What a path names. In a capture that clock resets have split, that is the same series in each of its datasets. */
function resolveInCaptures(runtime: Runtime, live: readonly LiveSession[], path: string): SeriesInfo[] {
  const splits = live.map(({ datasets }) => datasets).filter((datasets) => datasets.length > 1);
  const namesOne = splits.flat().some(({ name }) => path.startsWith(`${name}:`));
  if (splits.length === 0 || namesOne) return runtime.resolve(path);
  const all = runtime.listSeries();
  const inEach = (found: SeriesInfo): SeriesInfo[] => {
    const datasets = splits.find((split) => split.includes(found.dataset)) ?? [found.dataset];
    return all.filter(
      ({ dataset, topic, field }) =>
        topic === found.topic && field.path === found.field.path && datasets.includes(dataset),
    );
  };
  return runtime.resolve(path).flatMap(inEach);
}

/** Loaded data, and the part of it that a command is to show. Times are display times. */
export class Session {
  readonly runtime: Runtime;
  /** The series named by `--series`, in that order, and then those of the whole topics. */
  readonly series: readonly SeriesInfo[];
  readonly wholeTopics: ReadonlySet<TopicId>;
  /** `undefined` without `--from` and `--to`. */
  readonly range: Range<Timestamp> | undefined;
  readonly #named: readonly SeriesInfo[];
  readonly #topics: GlobFilter | undefined;
  readonly #start: Timestamp | undefined;

  constructor(runtime: Runtime, { paths = [], topics, derivedNames = [], from, to, start, live = [] }: Wanted = {}) {
    this.runtime = runtime;
    this.#topics = topics;
    this.#start = start;
    const named = [
      ...new Map(
        paths
          .flatMap((path) => resolveInCaptures(runtime, live, path))
          .map((info) => [`${info.field.topic}/${info.field.id}`, info]),
      ).values(),
    ];
    this.#named = named;
    // A topic in which a series is named only served to narrow down that name.
    const isWhole = (id: TopicId, name: string): boolean =>
      paths.length > 0
        ? topics?.matches(name) === true && !named.some(({ field }) => field.topic === id)
        : !topics || topics.matches(name) || derivedNames.includes(name);
    this.wholeTopics = new Set(
      runtime.datasets.flatMap((dataset) =>
        dataset.topics.filter(({ id, name }) => isWhole(id, name)).map(({ id }) => id),
      ),
    );
    this.series = [...named, ...runtime.listSeries().filter(({ field }) => this.wholeTopics.has(field.topic))];
    this.range =
      from || to
        ? { min: from ? this.timeOf(from) : MIN_TIMESTAMP, max: to ? this.timeOf(to) : MAX_TIMESTAMP }
        : undefined;
    if (this.range && this.range.min > this.range.max) {
      throw new UsageError(`--from ${showTime(this.range.min)} is after --to ${showTime(this.range.max)}; swap them`);
    }
  }

  /** The series that are not text. Text that was asked for by name is an error, which says that it `cannot`. */
  numericSeries(cannot: string): SeriesInfo[] {
    const text = this.#named.find(({ field }) => field.type === "string");
    if (text)
      throw new PjError("type-mismatch", `"${text.name}" is text, and ${cannot}; read it with pj export or pj at`);
    return this.series.filter(({ field }) => field.type !== "string");
  }

  /** Whether a topic of objects is among what is shown. */
  showsObjects(name: string): boolean {
    return this.#topics?.matches(name) ?? this.#named.length === 0;
  }

  timeOf({ ns, isFromStart }: TimeFlag): Timestamp {
    const time = isFromStart ? (this.#start ?? this.runtime.usualDisplayRange()?.min ?? 0n) + ns : ns;
    return time > MAX_TIMESTAMP ? MAX_TIMESTAMP : time;
  }
}
