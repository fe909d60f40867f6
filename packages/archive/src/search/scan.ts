// Reads and evaluates one task of a search, on this thread or on a worker.
import type { ByteSource, FieldSpec, FolderSource, TableBatch } from "@pj/base";
import { decodeChunks } from "@pj/parquet/row-groups";
import { ArchiveFiles, type Place } from "../read/files.js";
import { evaluate, type Setting, type Stretch } from "./evaluate.js";
import type { Query } from "./query.js";

/** Row groups of one topic. Each has the place of its times, and then one for each field. */
export interface FeedPlan {
  readonly fields: readonly FieldSpec[];
  readonly groups: readonly { readonly path: string; readonly rowCount: number; readonly places: readonly Place[] }[];
}

/** One recording to scan, or one row group of it. It is plain data, and doing it needs no catalog. */
export interface ScanTask extends Setting {
  readonly feeds: readonly FeedPlan[];
}

/** What a {@link ScanTask} found. */
export type ScanReply = Stretch;

/** Reads and decodes the rows of a feed. */
export async function* batchesOf(files: ArchiveFiles, { fields, groups }: FeedPlan): AsyncGenerator<TableBatch, void> {
  for (const { path, rowCount, places } of groups) {
    const chunks = await files.readEach(path, places);
    const [times, ...columns] = await Promise.all(
      chunks.map(async (bytes, i) => (await decodeChunks(bytes, [fields[i - 1]?.type ?? "int64"], rowCount))[0]!),
    );
    yield { times: times!.values as BigInt64Array, columns };
  }
}

/** Does a task on this thread. */
export function scan(query: Query, files: ArchiveFiles, task: ScanTask): Promise<ScanReply> {
  return evaluate(
    query,
    task,
    task.feeds.map((feed) => ({ fields: feed.fields, batches: batchesOf(files, feed) })),
  );
}

/** Does tasks in a worker, which opens the archive for itself. */
export class Scanner {
  readonly #files: ArchiveFiles;

  constructor(source: ByteSource | FolderSource) {
    this.#files = new ArchiveFiles(source);
  }

  get bytesRead(): number {
    return this.#files.bytesRead;
  }

  /** Throws a `PjError` if the rows cannot be read. */
  scan(query: Query, task: ScanTask): Promise<ScanReply> {
    return scan(query, this.#files, task);
  }
}
