import type { Archive, SearchResult } from "@pj/archive";
import { listArchivePaths, type Outcome, Query, scanArchive, summariseSearch } from "@pj/archive/internal/search";
import { PjError, unwrap } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import { loadOptionsOf } from "@pj/runtime/internal/load-options";
import { STANDARD_PLUGINS } from "../../plugins.js";
import type { FoundRecording } from "../find-recordings.js";
import { type FileReply, searchDataset, searchFile } from "./search-file.js";
import type { BatchSearchOptions } from "./batch-options.js";
import { SearchThreads } from "./search-threads.js";

/** One search over archives, files and datasets. */
export class SearchBatch {
  readonly #runtime: Runtime;
  readonly #options: BatchSearchOptions;
  readonly #query: Query;
  readonly #threads: SearchThreads;
  readonly #outcomes = new Map<FoundRecording, Outcome>();
  readonly #paths = new Set<string>();
  #bytesRead = 0;

  constructor(runtime: Runtime, options: BatchSearchOptions) {
    this.#runtime = runtime;
    this.#options = options;
    const { where, derive = [], from, to } = options;
    const transforms = runtime.plugins.transforms();
    this.#query = unwrap(Query.parse({ where, derive, transforms, from, to }));
    // Code cannot cross to a worker.
    const holdsCode = transforms.length > 0 || derive.some((each) => typeof each === "object" && "transform" in each);
    this.#threads = new SearchThreads(this.#query, holdsCode ? 0 : options.workers);
  }

  async run(found: readonly FoundRecording[]): Promise<SearchResult> {
    const archives = new Set(found.map(({ archived }) => archived?.archive).filter((archive) => archive !== undefined));
    const held: Outcome[] = [];
    try {
      for (const dataset of this.#runtime.datasets)
        held.push(this.#take(await searchDataset(this.#query, this.#runtime, dataset)));
      for (const archive of archives)
        await this.#searchArchive(
          archive,
          found.filter(({ archived }) => archived?.archive === archive),
        );
      await this.#searchFiles(found.filter(({ archived }) => !archived));
    } finally {
      await this.#threads.close();
    }
    const listPaths = async (): Promise<string[]> => [
      ...this.#paths,
      ...(await Promise.all([...archives].map(listArchivePaths))).flat(),
    ];
    const result = unwrap(
      await summariseSearch([...held, ...found.map((each) => this.#outcomes.get(each)!)], listPaths),
    );
    const bytesRead = [...archives].reduce((sum, archive) => sum + archive.bytesRead, this.#threads.bytesRead);
    return { ...result, bytesRead: bytesRead + this.#bytesRead };
  }

  async #searchArchive(archive: Archive, found: readonly FoundRecording[]): Promise<void> {
    const { wantsTopic, signal, onProgress } = this.#options;
    const recordings = found.map(({ archived, name }) => ({ id: archived!.recording.id, name }));
    const delegate = await this.#threads.delegateFor(found[0]!.address);
    const outcomes = await scanArchive(archive, this.#query, { recordings, wantsTopic, delegate, signal, onProgress });
    if (!outcomes.ok) throw new PjError(outcomes.error.code, `${archive.name}: ${outcomes.error.message}`);
    for (const [i, each] of found.entries()) this.#outcomes.set(each, outcomes.value[i]!);
  }

  async #searchFiles(files: readonly FoundRecording[]): Promise<void> {
    const { wantsTopic, signal, onProgress } = this.#options;
    const plugins = this.#runtime.plugins.list();
    const readsAsWorkersDo =
      !wantsTopic &&
      plugins.every(
        (plugin) => STANDARD_PLUGINS.includes(plugin) || !(plugin.readFile ?? plugin.createParser ?? plugin.listFolder),
      );
    const usesThreads = readsAsWorkersDo && (await this.#threads.suitFiles(files));
    const queue = files.values();
    let done = 0;
    const lane = async (): Promise<void> => {
      for (const file of queue) {
        signal?.throwIfAborted();
        const reply = usesThreads
          ? this.#threads.searchFile(file, loadOptionsOf(this.#options))
          : searchFile(this.#query, plugins, file, this.#options);
        this.#outcomes.set(file, this.#take(await reply));
        onProgress?.(++done, files.length);
      }
    };
    await Promise.all(Array.from({ length: usesThreads ? this.#threads.count : 1 }, lane));
  }

  #take({ outcome, bytesRead, paths }: FileReply): Outcome {
    this.#bytesRead += bytesRead;
    for (const path of paths) this.#paths.add(path);
    return outcome;
  }
}
