// Lists the datasets that reading a recording gives, in place of those from the last time if it is read again.
import { unwrap } from "@pj/base";
import type { Dataset, StoredDataset } from "../dataset.js";
import type { DatasetList } from "../dataset-list.js";
import type { Derivations } from "../derive/derivations.js";
import { loadLazily } from "../lazy/load-lazily.js";
import type { RunHistory } from "../restarts/run-history.js";
import { Stores } from "../stores.js";
import { loadRecording, type Readers, type RecordingOptions } from "./load-recording.js";
import type { Recording } from "./recording.js";
import { type LoadedRun, nameOfRun } from "./loaded-runs.js";

/** The parts of a runtime that a load changes. */
interface LoadHost {
  readonly stores: Stores;
  readonly datasets: DatasetList;
  readonly history: RunHistory;
  readonly derivations: Derivations;
}

/** Loads recordings into one runtime. Each call gives the recording's runs, oldest first. */
export class RecordingLoader {
  readonly #host: LoadHost;
  readonly #readers: Readers;

  constructor(host: LoadHost, readers: Readers) {
    this.#host = host;
    this.#readers = readers;
  }

  async load(recording: Recording, options: RecordingOptions): Promise<StoredDataset[]> {
    const { stores, datasets, history } = this.#host;
    let stem = options.name ?? recording.name;
    const runs = (await this.#read(stores, recording, options)).map(({ id, index, report, lazy }) => {
      const dataset = datasets.adopt(id, nameOfRun(stem, index));
      dataset.reports = [report];
      dataset.lazy = lazy;
      // The later runs are named after the first, which may have got a suffix.
      if (index === 0) stem = dataset.name;
      return dataset;
    });
    history.join(runs);
    return runs;
  }

  /** Reads into other stores first, so that a failure changes nothing. Each run then moves into the dataset of its number. */
  async reload(dataset: Dataset, recording: Recording, options: RecordingOptions): Promise<StoredDataset[]> {
    const { stores, datasets, history, derivations } = this.#host;
    const scratch = new Stores();
    const fresh = await this.#read(scratch, recording, options);
    const known = history.runsOf(datasets.own(dataset));
    const old = known.map((run) =>
      datasets.all.some((listed) => listed === run) ? datasets.ownAtRest(run) : undefined,
    );
    // Paths mean the last run, so derived series are tied again if that is another one.
    if (fresh.length !== old.length || old.includes(undefined)) derivations.detach();
    const keep = [...derivations.topics];
    const runs = fresh.map(({ id, report, lazy }, index) => {
      const name = nameOfRun(known[0]!.name, index);
      const target = old[index] ?? datasets.adopt(unwrap(stores.engine.createDataset({ name })), name);
      unwrap(stores.engine.replaceDatasetFrom(target.id, scratch.engine, id, { keep }));
      unwrap(stores.objects.replaceDatasetFrom(target.id, scratch.objects, id));
      target.reports = [report];
      target.lazy?.close();
      target.lazy = lazy?.movedTo(stores, target.id);
      return target;
    });
    history.join(runs);
    for (const gone of old.slice(fresh.length)) if (gone) datasets.discard(gone.id);
    return runs;
  }

  #read(stores: Stores, recording: Recording, options: RecordingOptions): Promise<LoadedRun[]> {
    return (options.lazy ? loadLazily : loadRecording)(stores, this.#readers, recording, options);
  }
}
