// Runs toolbox plugins on the stores.
import {
  type DatasetId,
  type DatasetWriteView,
  fail,
  ok,
  type Plugin,
  type Result,
  type ToolboxView,
  type TopicId,
  type Value,
  WarningLog,
} from "@pj/base";
import type { DataEngine } from "@pj/datastore";
import { ObjectStore } from "@pj/object-store";
import { callPlugin } from "./call-plugin.js";
import { ColorMapRegistry } from "./color-map-registry.js";
import { createToolboxView } from "./toolbox-view.js";
import { DatasetWriter, type Report } from "./write/dataset-writer.js";
import { openStores, type Stores } from "./write/stores.js";
import { WriteTarget } from "./write/write-target.js";

/** What a {@link ToolboxHost} reads and writes. */
export interface ToolboxHostOptions {
  readonly engine: DataEngine;
  /** Default: an empty store. */
  readonly objects?: ObjectStore | undefined;
  /** Default: a registry of the host's own. */
  readonly colorMaps?: ColorMapRegistry | undefined;
}

/** Hosts toolboxes: plugins that read what is stored and write what they make of it. */
export class ToolboxHost {
  /** What a toolbox plugin is handed. */
  readonly view: ToolboxView;
  /** The warnings and metadata of each dataset that a toolbox has asked to write to. */
  readonly reports: Map<DatasetId, Report> = new Map();
  readonly #stores: Stores;
  readonly #writers = new Map<DatasetId, DatasetWriter>();

  constructor({ engine, objects = new ObjectStore(), colorMaps = new ColorMapRegistry() }: ToolboxHostOptions) {
    this.#stores = openStores(engine, objects);
    this.view = createToolboxView(this.#stores, colorMaps, (dataset) => this.#writeTo(dataset));
  }

  /** Runs a toolbox. Its rows are visible after `flushPending`. */
  async run(plugin: Plugin): Promise<Result> {
    if (!plugin.runToolbox)
      return fail("bad-plugin", `the plugin "${plugin.manifest.name}" is no toolbox; it must export runToolbox`);
    return callPlugin(plugin, () => plugin.runToolbox?.(this.view));
  }

  /** Commits what toolboxes have written, and gives the topics that changed. */
  flushPending(): Result<TopicId[]> {
    return this.#stores.engine.commitChunks(this.#stores.writer.flushAll());
  }

  #writeTo(dataset: DatasetId): Result<DatasetWriteView> {
    const found = this.#stores.reader.getDataset(dataset);
    if (!found.ok) return found;
    let writer = this.#writers.get(dataset);
    if (!writer) {
      const report = { warnings: new WarningLog(), metadata: new Map<string, Value>() };
      this.reports.set(dataset, report);
      this.#writers.set(dataset, (writer = new DatasetWriter(new WriteTarget(dataset, this.#stores), report)));
    }
    return ok(writer);
  }
}
