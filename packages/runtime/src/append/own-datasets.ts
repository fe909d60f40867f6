// Datasets that a program fills itself, a few rows at a time. Unlike a live source's rows, these are taken as they are:
// no clock is guessed at, and nothing is held back, so they can be read as soon as the call returns.
import { type DatasetWriteView, MIN_TIMESTAMP, PjError, type TopicId, unwrap } from "@pj/base";
import { SourceHost } from "@pj/plugin-host";
import type { Dataset } from "../dataset.js";
import type { DatasetList } from "../dataset-list.js";
import type { Stores } from "../stores.js";

/** How to keep a program's own rows. */
export interface AppendOptions {
  /** How much time to keep of each topic that gains rows, back from its newest. Default: all. */
  readonly retainNs?: bigint | undefined;
}

interface Writer {
  readonly host: SourceHost;
  /** Of each topic, as they were after the last commit. */
  readonly counts: Map<TopicId, { fields: number; rowsBelowFloor: number }>;
}

/** The writers of a runtime's own datasets. */
export class OwnDatasets {
  readonly #stores: Stores;
  readonly #list: DatasetList;
  readonly #writers = new WeakMap<Dataset, Writer>();

  constructor(stores: Stores, list: DatasetList) {
    this.#stores = stores;
    this.#list = list;
  }

  /** The dataset with this name, which is made on first use, and the view that writes to it. */
  open(name: string): { dataset: Dataset; view: DatasetWriteView } {
    const dataset = this.#list.all.find((known) => known.name === name) ?? this.#create(name);
    const writer = this.#writers.get(dataset);
    if (writer) return { dataset, view: writer.host.view };
    throw new PjError("duplicate-name", `"${name}" is a recording or a live source; append to another \`dataset\``);
  }

  /** Makes what was written visible. Gives the topics that changed, and whether any is new or has gained a field. */
  commit(dataset: Dataset): { topics: TopicId[]; hasNewCatalog: boolean } {
    const { host, counts } = this.#writers.get(dataset)!;
    const topics = unwrap(host.flushPending());
    let hasNewCatalog = topics.length === 0;
    for (const topic of topics) {
      const { name, fields, rowsBelowFloor } = unwrap(this.#stores.reader.getMetadata(topic));
      const before = counts.get(topic);
      counts.set(topic, { fields: fields.length, rowsBelowFloor });
      hasNewCatalog ||= fields.length !== before?.fields;
      const lost = rowsBelowFloor - (before?.rowsBelowFloor ?? 0);
      if (lost > 0) host.warnings.add("dropped", `${name}: rows are older than what is kept; raise \`retainNs\``, lost);
    }
    return { topics, hasNewCatalog };
  }

  /** Cuts those of some topics that are in the dataset to a length of time. */
  evict(dataset: Dataset, topics: readonly TopicId[], retainNs: bigint): void {
    for (const topic of topics) {
      const { dataset: owner, timeRange } = unwrap(this.#stores.reader.getMetadata(topic));
      if (owner === dataset.id && timeRange && timeRange.max - retainNs > MIN_TIMESTAMP)
        unwrap(this.#stores.engine.evictTopicBefore(topic, timeRange.max - retainNs));
    }
  }

  #create(name: string): Dataset {
    const { engine, objects } = this.#stores;
    const id = unwrap(engine.createDataset({ name }));
    const host = new SourceHost({ engine, objects, dataset: id });
    const dataset = this.#list.adopt(id, name);
    dataset.reports.push(host);
    this.#writers.set(dataset, { host, counts: new Map() });
    return dataset;
  }
}
