import type { QueryOptions } from "@pj/archive";
import { Query, Scanner, type ScanReply, type ScanTask } from "@pj/archive/internal/search";
import { type LoadOptions, unwrap } from "@pj/base";
import { serveTasks } from "@pj/pipeline/node";
import { openRecording } from "../open-recording.js";
import type { FileReply } from "./search-file.js";

/** A recording to load and search, or a piece of an archive to scan. */
export type SearchTask = { readonly query: QueryOptions; readonly address: string } & (
  { readonly name: string; readonly load: LoadOptions } | { readonly scan: ScanTask }
);

/** The answer to a task that has a `scan`. */
export interface PieceReply {
  readonly reply: ScanReply;
  readonly bytesRead: number;
}

const scanners = new Map<string, Scanner>();
/** A pool serves one search. */
let query: Query | undefined;

serveTasks(async (task: SearchTask): Promise<FileReply | PieceReply> => {
  const { address } = task;
  query ??= unwrap(Query.parse(task.query));
  if ("name" in task) {
    const [{ searchFile }, { STANDARD_PLUGINS }] = await Promise.all([
      import("./search-file.js"),
      import("../../plugins.js"),
    ]);
    return searchFile(query, STANDARD_PLUGINS, { name: task.name, open: () => openRecording(address) }, task.load);
  }
  const scanner = scanners.get(address) ?? new Scanner(await openRecording(address));
  scanners.set(address, scanner);
  const before = scanner.bytesRead;
  return { reply: await scanner.scan(query, task.scan), bytesRead: scanner.bytesRead - before };
});
