import {
  type ByteSource,
  type DatasetId,
  type FolderSource,
  type ParserOptions,
  type Result,
  type SourceView,
  type TopicId,
  type Value,
  WarningLog,
} from "@pj/base";
import type { DataEngine } from "@pj/datastore";
import { ObjectStore } from "@pj/object-store";
import { PluginRegistry } from "./plugin-registry.js";
import { readFile, readFolder } from "./read-source.js";
import { SourceWriter } from "./source-writer.js";
import { openStores } from "./write/stores.js";
import { WriteTarget } from "./write/write-target.js";

/** What a {@link SourceHost} writes to, with which plugins, and how they are to read. */
export interface SourceHostOptions extends ParserOptions {
  readonly engine: DataEngine;
  readonly dataset: DatasetId;
  /** Default: a store of the host's own. */
  readonly objects?: ObjectStore | undefined;
  /** Default: none. */
  readonly plugins?: PluginRegistry | undefined;
  /** Default: every topic is wanted. */
  readonly wantsTopic?: ((name: string) => boolean) | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Hosts the source and the parsers of one dataset. */
export class SourceHost {
  /** What a source plugin is handed. */
  readonly view: SourceView;
  readonly warnings: WarningLog = new WarningLog();
  readonly metadata: Map<string, Value> = new Map();
  readonly #target: WriteTarget;
  readonly #plugins: PluginRegistry;
  readonly #options: ParserOptions;

  constructor({
    engine,
    dataset,
    objects = new ObjectStore(),
    plugins = new PluginRegistry(),
    wantsTopic,
    signal,
    onProgress,
    ...options
  }: SourceHostOptions) {
    this.#target = new WriteTarget(dataset, openStores(engine, objects));
    this.#plugins = plugins;
    this.#options = options;
    const settings = { options, wantsTopic, signal, onProgress };
    this.view = new SourceWriter(this.#target, { warnings: this.warnings, metadata: this.metadata }, plugins, settings);
  }

  /** Reads a file with the plugin that claims it. The rows are visible after `flushPending`, also after a failure. */
  readFile(source: ByteSource): Promise<Result> {
    return readFile(this.#plugins, source, this.view, this.#options);
  }

  /** Reads a folder that holds one recording, such as a ROS 2 bag. */
  readFolder(folder: FolderSource): Promise<Result> {
    return readFolder(this.#plugins, folder, this.view, this.#options);
  }

  /** Commits what plugins have written to the engine that is the target, and gives the topics that changed. */
  flushPending(): Result<TopicId[]> {
    return this.#target.flush();
  }

  /**
   * Adds a side buffer for pausing. From now on the dataset's topics and fields, existing and new, are in both engines
   * and both object stores with the same ids.
   */
  setSecondaryEngine(engine: DataEngine, objects: ObjectStore = new ObjectStore()): Result {
    return this.#target.setSecondary(openStores(engine, objects));
  }

  /**
   * Flushes, and then sends writes to the secondary engine, which pauses, or to the primary one, which resumes and moves
   * the side buffer back. Handles stay valid. Gives the topics that changed in the primary engine.
   */
  setTarget(engine: DataEngine): Result<TopicId[]> {
    return this.#target.switchTo(engine);
  }
}
