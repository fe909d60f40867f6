// The datasets of one recording: a first, and one more for each restart of its clock.

import { type DatasetId, type Field, PjError, type TopicId, unwrap } from "@pj/base";
import { SourceHost } from "@pj/plugin-host";
import type { LazySide } from "../lazy/lazy-side.js";
import { findStored, type StoredTopic } from "../restarts/earlier-rows.js";
import type { Stores } from "../stores.js";
import type { SourceReport } from "./message-origin.js";

/** A dataset that has been read, and is not listed yet. */
export interface LoadedRun {
  readonly id: DatasetId;
  /** Its place among all runs of its recording, from 0. */
  readonly index: number;
  readonly report: SourceReport;
  readonly lazy?: LazySide | undefined;
}

/** A clock that starts again more often than this is more likely a cycle's than a device's. */
const MOST_RUNS = 1000;

/** Makes the datasets, and finds a plugin's topics and fields, whose handles are the first's, in the later ones. */
export class LoadedRuns {
  readonly #stores: Stores;
  readonly #name: string;
  readonly #runs: { readonly id: DatasetId; readonly host: SourceHost }[] = [];
  /** By the topic id and the field id that the plugin knows. */
  #topics: ({ readonly id: TopicId; readonly fields: (Field | undefined)[] } | undefined)[] = [];

  constructor(stores: Stores, name: string) {
    this.#stores = stores;
    this.#name = name;
  }

  get current(): SourceHost {
    return this.#runs.at(-1)!.host;
  }

  get hasRestarted(): boolean {
    return this.#runs.length > 1;
  }

  /** Adds a dataset, with the host that `open` gives. */
  add(open: (dataset: DatasetId) => SourceHost): SourceHost {
    const id = unwrap(this.#stores.engine.createDataset({ name: nameOfRun(this.#name, this.#runs.length) }));
    this.#runs.push({ id, host: open(id) });
    this.#topics = [];
    return this.current;
  }

  startNext(): boolean {
    if (this.#runs.length === MOST_RUNS) {
      const what = `the clock starts again more than ${MOST_RUNS} times, so the later runs are mixed in the last dataset`;
      this.current.warnings.add("clock-reset", `${what}; check \`timeColumn\`, or pass \`rowTime\``);
      return false;
    }
    this.#seal();
    const { engine, objects } = this.#stores;
    this.add((dataset) => new SourceHost({ engine, objects, dataset }));
    return true;
  }

  read(topic: string): StoredTopic[] {
    unwrap(this.current.flushPending());
    return findStored([this.#stores.reader], this.#runs.at(-1)!.id, topic);
  }

  /** The newest dataset's topic for one of the first. */
  topicFor(first: TopicId, name: string): TopicId {
    return (this.#topics[first] ??= { id: unwrap(this.current.view.ensureTopic(name)), fields: [] }).id;
  }

  /** The same for a field, after `topicFor`. */
  fieldFor({ topic: first, id, path, type, unit }: Field): Field {
    const topic = this.#topics[first]!;
    return (topic.fields[id] ??= unwrap(this.current.view.ensureField(topic.id, path, type, unit)));
  }

  /**
   * Commits, and keeps the runs with the `picked` numbers, or all. Every dataset has the recording's metadata. A topic with
   * no rows is left out if it `isSpent`.
   */
  finish(picked: readonly number[] | undefined, isSpent: ((topic: string) => boolean) | undefined): LoadedRun[] {
    const count = this.#runs.length;
    if (picked && (picked.length === 0 || picked.some((run) => !this.#runs[run - 1]))) {
      const last = nameOfRun(this.#name, count - 1);
      throw new PjError("unknown-recording", `${this.#name}: it has no such run; its last run is "${last}"`);
    }
    this.#seal();
    const { engine, reader } = this.#stores;
    const [first, ...later] = this.#runs;
    for (const { id, name } of this.hasRestarted || isSpent ? unwrap(reader.listTopics(first!.id)) : []) {
      const isEmpty = unwrap(reader.getMetadata(id)).rowCount === 0;
      if (isEmpty && (isSpent?.(name) || later.some((run) => reader.findTopic(run.id, name))))
        unwrap(engine.retireTopic(id));
    }
    return this.#runs.flatMap(({ id, host }, index) => {
      if (!picked || picked.includes(index + 1))
        return { id, index, report: { warnings: host.warnings, metadata: first!.host.metadata } };
      this.#remove(id);
      return [];
    });
  }

  /** Leaves nothing behind. */
  discard(): void {
    for (const { id } of this.#runs) this.#remove(id);
  }

  #remove(id: DatasetId): void {
    this.#stores.engine.removeDataset(id);
    this.#stores.objects.removeDataset(id);
  }

  #seal(): void {
    unwrap(this.current.flushPending());
    unwrap(this.#stores.engine.sealDataset(this.#runs.at(-1)!.id));
  }
}

/** The name of a recording's or a session's dataset with this index: `NAME`, `NAME#2` and so on. */
export function nameOfRun(name: string, index: number): string {
  return index === 0 ? name : `${name}#${index + 1}`;
}
