// Decides whether a search is worth worker threads, and hands them its tasks.
import { stat } from "node:fs/promises";
import { availableParallelism } from "node:os";
import type { QueryOptions } from "@pj/archive";
import type { Delegate, Query, ScanReply, ScanTask } from "@pj/archive/internal/search";
import { type LoadOptions, type Result, unwrap } from "@pj/base";
import type { FoundRecording } from "@pj/inputs";
import { isHttp } from "@pj/inputs/node";
import { type SpawnWorker, WorkerPool } from "@pj/pipeline";
import type { FileReply } from "./search-file.js";

/** A recording to load and search, or a piece of an archive to scan. */
export type SearchTask = { readonly query: QueryOptions; readonly address: string } & (
  | { readonly name: string; readonly runs: FoundRecording["runs"]; readonly load: LoadOptions }
  | { readonly scan: ScanTask }
);

/** The answer to a task that has a `scan`. */
export interface PieceReply {
  readonly reply: ScanReply;
  readonly bytesRead: number;
}

// Less work than this is done sooner than workers can start and warm up.
const LEAST_FILE_BYTES = 2 ** 25;
const LEAST_VALUES = 2 ** 24;
/** What a file or a task costs before its first row, in the same units. */
const OVERHEAD = 2 ** 14;

/** The size of what a worker can open for itself, which a pipe is not. A URL's or a folder's counts as small. */
async function sizeAt(address: string): Promise<number | undefined> {
  if (isHttp(address)) return 0;
  const found = await stat(address).catch(() => undefined);
  return found?.isFile() || found?.isDirectory() ? found.size : undefined;
}

function costOf({ feeds }: ScanTask): number {
  const groups = feeds.flatMap((feed) => feed.groups);
  return groups.reduce((sum, { rowCount, places }) => sum + rowCount * places.length, OVERHEAD);
}

/** The worker threads of one search. They start only for work that is worth it, unless a number was asked for. */
export class SearchThreads {
  readonly count: number;
  /** What they have read of archives. */
  bytesRead = 0;
  readonly #query: Query;
  readonly #spawn: SpawnWorker | undefined;
  readonly #isAskedFor: boolean;
  #pool: WorkerPool<SearchTask, FileReply | PieceReply> | undefined;

  constructor(query: Query, spawn: SpawnWorker | undefined, count: number | undefined) {
    this.#spawn = spawn;
    this.#query = query;
    this.#isAskedFor = count !== undefined;
    this.count = spawn ? (count ?? (availableParallelism() > 1 ? availableParallelism() : 0)) : 0;
  }

  async suitFiles(files: readonly FoundRecording[]): Promise<boolean> {
    if (this.count === 0) return false;
    let bytes = 0;
    for (const { address } of files) bytes += ((await sizeAt(address)) ?? NaN) + OVERHEAD;
    return this.#isAskedFor ? bytes >= 0 : files.length > 1 && bytes >= LEAST_FILE_BYTES;
  }

  async searchFile({ name, address, runs }: FoundRecording, load: LoadOptions): Promise<FileReply> {
    const reply = await this.#run({ query: this.#query.options, address, name, runs, load });
    if (reply.ok) return reply.value as FileReply;
    return { outcomes: [{ recording: name, failure: reply.error }], bytesRead: 0, paths: [] };
  }

  /** Gives `scanArchive` its `delegate` option. */
  async delegateFor(address: string): Promise<(tasks: readonly ScanTask[]) => Delegate | undefined> {
    if (this.count === 0 || (await sizeAt(address)) === undefined) return () => undefined;
    const scan: Delegate["scan"] = async (task) => {
      const { reply, bytesRead } = unwrap(
        await this.#run({ query: this.#query.options, address, scan: task }),
      ) as PieceReply;
      this.bytesRead += bytesRead;
      return reply;
    };
    return (tasks) => {
      const isWorthIt = tasks.length > 1 && tasks.reduce((sum, task) => sum + costOf(task), 0) >= LEAST_VALUES;
      return this.#isAskedFor || isWorthIt ? { concurrency: 2 * this.count, scan } : undefined;
    };
  }

  async close(): Promise<void> {
    await this.#pool?.abort();
  }

  #run(task: SearchTask): Promise<Result<FileReply | PieceReply>> {
    this.#pool ??= new WorkerPool({ spawn: this.#spawn!, size: this.count });
    return this.#pool.run(task);
  }
}
