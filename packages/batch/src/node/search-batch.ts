// Runs one search over datasets, archives and files, and puts what they gave in order.
import type { Archive, SearchResult } from "@pj/archive";
import { listArchivePaths, type Outcome, Query, summariseSearch } from "@pj/archive/internal/search";
import { unwrap } from "@pj/base";
import type { FoundRecording } from "@pj/inputs";
import { loadOptionsOf, type Runtime } from "@pj/runtime";
import { scanRecordings } from "../scan-recordings.js";
import { type FileReply, searchDataset, searchFile } from "./search-file.js";
import { type BatchSearchOptions, inCatalog } from "./batch-options.js";
import { SearchThreads } from "./search-threads.js";

/** One search over archives, files and datasets. */
export class SearchBatch {
  readonly #runtime: Runtime;
  readonly #options: BatchSearchOptions;
  readonly #query: Query;
  readonly #threads: SearchThreads;
  readonly #outcomes = new Map<FoundRecording, readonly Outcome[]>();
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
    this.#threads = new SearchThreads(this.#query, options.searchWorkers?.spawn, holdsCode ? 0 : options.workers);
  }

  async run(found: readonly FoundRecording[]): Promise<SearchResult> {
    const archiveOf = (each: FoundRecording): Archive | undefined => inCatalog(each, this.#options)?.archive;
    const archives = new Set(found.map(archiveOf).filter((archive) => archive !== undefined));
    const held: Outcome[] = [];
    try {
      for (const dataset of this.#runtime.datasets)
        held.push(...this.#take(await searchDataset(this.#query, this.#runtime, dataset, this.#options.wantsTopic)));
      for (const archive of archives)
        await this.#searchArchive(
          archive,
          found.filter((each) => archiveOf(each) === archive),
        );
      await this.#searchFiles(found.filter((each) => !archiveOf(each)));
    } finally {
      await this.#threads.close();
    }
    const listPaths = async (): Promise<string[]> => [
      ...this.#paths,
      ...(await Promise.all([...archives].map(listArchivePaths))).flat(),
    ];
    const outcomes = [...held, ...found.flatMap((each) => this.#outcomes.get(each)!)];
    const result = unwrap(await summariseSearch(outcomes, listPaths, this.#options.allowUnknown));
    const bytesRead = [...archives].reduce((sum, archive) => sum + archive.bytesRead, this.#threads.bytesRead);
    return { ...result, bytesRead: bytesRead + this.#bytesRead };
  }

  async #searchArchive(archive: Archive, found: readonly FoundRecording[]): Promise<void> {
    const { wantsTopic, signal, onProgress } = this.#options;
    const recordings = found.map(({ archived, name }) => ({ id: archived!.recording.id, name }));
    const delegate = await this.#threads.delegateFor(found[0]!.address);
    const outcomes = await scanRecordings(archive, this.#query, {
      recordings,
      wantsTopic,
      delegate,
      signal,
      onProgress,
    });
    for (const [i, each] of found.entries()) this.#outcomes.set(each, [outcomes[i]!]);
  }

  async #searchFiles(files: readonly FoundRecording[]): Promise<void> {
    const { wantsTopic, searchWorkers, signal, onProgress } = this.#options;
    const plugins = this.#runtime.plugins.list();
    const readsAsWorkersDo =
      !wantsTopic &&
      !files.some(({ archived }) => archived) &&
      plugins.every(
        (plugin) =>
          searchWorkers?.plugins.includes(plugin) === true ||
          !(plugin.readFile ?? plugin.createParser ?? plugin.listFolder),
      );
    const usesThreads = readsAsWorkersDo && (await this.#threads.suitFiles(files));
    const queue = files.values();
    let done = 0;
    const takeFiles = async (): Promise<void> => {
      for (const file of queue) {
        signal?.throwIfAborted();
        const reply = usesThreads
          ? this.#threads.searchFile(file, loadOptionsOf(this.#options))
          : searchFile(this.#query, plugins, file, this.#options);
        this.#outcomes.set(file, this.#take(await reply));
        onProgress?.(++done, files.length);
      }
    };
    await Promise.all(Array.from({ length: usesThreads ? this.#threads.count : 1 }, takeFiles));
  }

  #take({ outcomes, bytesRead, paths }: FileReply): readonly Outcome[] {
    this.#bytesRead += bytesRead;
    for (const path of paths) this.#paths.add(path);
    return outcomes;
  }
}
