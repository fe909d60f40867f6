// A dataset as users see it, over what the stores hold.
import {
  type DatasetId,
  formatSeconds,
  isTimestamp,
  PjError,
  type Range,
  type Timestamp,
  unwrap,
  type Value,
  type Warning,
  WarningLog,
} from "@pj/base";
import type { TopicMetadata } from "@pj/datastore";
import type { ObjectTopicInfo } from "@pj/object-store";
import type { LazySide } from "./lazy/lazy-side.js";
import type { SourceReport } from "./load/message-origin.js";
import type { Stores } from "./stores.js";
import { findUsualRange, type UsualRange } from "./time/usual-range.js";

/** One recording or connection. Every property tells how it is now. Its times are stored times. */
export interface Dataset {
  readonly id: DatasetId;
  /** Unique within the runtime. */
  readonly name: string;
  /** Derived topics included. One that has not been fetched has the count and the times that its file gives. */
  readonly topics: readonly TopicMetadata[];
  readonly objectTopics: readonly ObjectTopicInfo[];
  readonly metadata: ReadonlyMap<string, Value>;
  /** Everything that was skipped, clamped, dropped or guessed. */
  readonly warnings: readonly Warning[];
  readonly storedBytes: number;
  /**
   * Where its rows lie, apart from outliers and topics with one stale stamp. `min` is the dataset's start. Like `topics`
   * and `warnings`, it visits every topic each time that it is read.
   */
  readonly usualRange: Range<Timestamp> | undefined;
  /** Display time is stored time minus this. */
  readonly displayOffsetNs: bigint;
}

/** A {@link Dataset} in a runtime's stores. */
export class StoredDataset implements Dataset {
  readonly id: DatasetId;
  readonly name: string;
  /** One for each source that has written to it. */
  reports: SourceReport[] = [];
  /** There if it was loaded lazily, and has the warnings of its file. */
  lazy: LazySide | undefined;
  readonly #stores: Stores;
  #usual: { revisions: string; found: UsualRange | undefined } | undefined;

  constructor(stores: Stores, id: DatasetId, name: string) {
    this.#stores = stores;
    this.id = id;
    this.name = name;
  }

  get topics(): TopicMetadata[] {
    const { reader } = this.#stores;
    const stored = unwrap(reader.listTopics(this.id)).map(({ id }) => unwrap(reader.getMetadata(id)));
    return this.lazy ? stored.map((topic) => this.lazy!.describe(topic)) : stored;
  }

  get objectTopics(): ObjectTopicInfo[] {
    return this.#stores.objects.listTopics(this.id).map((topic) => this.lazy?.describeObjects(topic) ?? topic);
  }

  get metadata(): Map<string, Value> {
    return new Map(this.reports.flatMap(({ metadata }) => [...metadata]));
  }

  get warnings(): Warning[] {
    const log = new WarningLog();
    const topics = new Set(this.topics.map(({ id }) => id));
    const nodes = this.#stores.derived.listNodes().filter(({ topic }) => topics.has(topic));
    const given = [
      ...(this.lazy?.warnings ?? []),
      ...this.reports.flatMap(({ warnings }) => warnings.list()),
      ...nodes.flatMap(({ warnings }) => warnings),
    ];
    log.addAll(given);
    const usual = this.#findUsual();
    if (usual && usual.outlierCount > 0) {
      const span = [usual.range.min, usual.range.max]
        .map((time) => formatSeconds(time).replace(/\.?0*$/, "s"))
        .join(" to ");
      log.add(
        "time-outlier",
        `some stamps lie far outside the rest, which run from ${span}; their rows are kept`,
        usual.outlierCount,
      );
    }
    return log.list();
  }

  get storedBytes(): number {
    return this.#stores.engine.memoryUsage(this.id) + this.#stores.objects.memoryUsage(this.id);
  }

  get usualRange(): Range<Timestamp> | undefined {
    return this.#findUsual()?.range;
  }

  get displayOffsetNs(): bigint {
    const { reader } = this.#stores;
    return unwrap(reader.getTimeDomain(unwrap(reader.getDataset(this.id)).timeDomain)).displayOffsetNs;
  }

  setDisplayOffset(offsetNs: bigint): void {
    const { engine, reader } = this.#stores;
    const fits = ({ timeRange: times }: TopicMetadata): boolean =>
      !times || (isTimestamp(times.min - offsetNs) && isTimestamp(times.max - offsetNs));
    if (!this.topics.every(fits)) {
      const what = `an offset of ${offsetNs} ns takes "${this.name}" outside int64 nanoseconds`;
      throw new PjError("bad-time", `${what}; use a smaller one`);
    }
    unwrap(engine.setDisplayOffset(unwrap(reader.getDataset(this.id)).timeDomain, offsetNs));
  }

  #findUsual(): UsualRange | undefined {
    // Derived topics may move their times, and must not move the start that they were computed with.
    const derived = new Set(this.#stores.derived.listNodes().map(({ topic }) => topic));
    const topics = this.topics.filter(({ id }) => !derived.has(id));
    const revisions = topics.map(({ id, revision }) => `${id}:${revision}`).join();
    if (this.#usual?.revisions !== revisions)
      this.#usual = {
        revisions,
        found: findUsualRange(this.#stores.reader, this.lazy?.withStretches(topics) ?? topics),
      };
    return this.#usual.found;
  }
}
