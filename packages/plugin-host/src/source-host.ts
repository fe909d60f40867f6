// Joins a source plugin and its parsers to the stores.
import {
  type ByteSource,
  type DatasetId,
  type Deferral,
  type FolderSource,
  type ParserOptions,
  type Result,
  type SourceView,
  type TopicId,
  type Value,
  type Warning,
  WarningLog,
} from "@pj/base";
import type { DataEngine } from "@pj/datastore";
import { ObjectStore } from "@pj/object-store";
import { DelegatedIngest } from "./ingest/delegated-ingest.js";
import { PluginRegistry } from "./plugin-registry.js";
import { readFile, readFolder } from "./read-source.js";
import { createSourceView } from "./source-view.js";
import { DatasetWriter } from "./write/dataset-writer.js";
import type { RowRouter, WriteViews } from "./write/row-router.js";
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
  /** Lets the source skip rows. Default: it writes all. */
  readonly deferral?: Deferral | undefined;
  /** Also hears each warning, with the topic whose parser was at work, if any was. */
  readonly onWarning?: ((warning: Warning, topic: string | undefined) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
  /** Gives what the plugins write through, in place of the dataset's own views. */
  readonly route?: ((views: WriteViews) => RowRouter) | undefined;
}

class OverheardLog extends WarningLog {
  readonly #hear: (warning: Warning) => void;

  constructor(hear: (warning: Warning) => void) {
    super();
    this.#hear = hear;
  }

  override add(code: string, message: string, count = 1): void {
    super.add(code, message, count);
    this.#hear({ code, message, count });
  }
}

/** Hosts the source and the parsers of one dataset. */
export class SourceHost {
  /** What a source plugin is handed. */
  readonly view: SourceView;
  readonly warnings: WarningLog;
  readonly metadata: Map<string, Value> = new Map();
  readonly #target: WriteTarget;
  readonly #ingest: DelegatedIngest;
  readonly #plugins: PluginRegistry;
  readonly #options: ParserOptions;

  constructor({
    engine,
    dataset,
    objects = new ObjectStore(),
    plugins = new PluginRegistry(),
    wantsTopic,
    deferral,
    onWarning,
    signal,
    onProgress,
    route,
    ...options
  }: SourceHostOptions) {
    this.warnings = onWarning
      ? new OverheardLog((warning) => onWarning(warning, this.#ingest.topicInHand))
      : new WarningLog();
    this.#target = new WriteTarget(dataset, openStores(engine, objects));
    this.#plugins = plugins;
    this.#options = options;
    const writer = new DatasetWriter(this.#target, { warnings: this.warnings, metadata: this.metadata });
    const router = route?.(writer);
    this.#ingest = new DelegatedIngest(router ?? writer, plugins, options, router);
    this.view = createSourceView(router ?? writer, this.#ingest, { wantsTopic, deferral, signal, onProgress });
  }

  /** Reads a file with the plugin that claims it. The rows are visible after `flushPending`, also after a failure. */
  readFile(source: ByteSource): Promise<Result> {
    return this.#thenEnd(readFile(this.#plugins, source, this.view, this.#options));
  }

  /** Reads a folder that holds one recording, such as a ROS 2 bag. */
  readFolder(folder: FolderSource): Promise<Result> {
    return this.#thenEnd(readFolder(this.#plugins, folder, this.view, this.#options));
  }

  /** Parses the messages that a parser's preview still keeps back. Reading a file or a folder ends with this. */
  endMessages(): Result {
    return this.#ingest.finish();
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

  async #thenEnd(reading: Promise<Result>): Promise<Result> {
    const [read, ended] = [await reading, this.endMessages()];
    return read.ok ? ended : read;
  }
}
