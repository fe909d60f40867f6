// What a worker thread of a search runs.
import { Query, Scanner } from "@pj/archive/internal/search";
import { type Plugin, unwrap } from "@pj/base";
import { openAddress } from "@pj/inputs/node";
import { serveTasks } from "@pj/pipeline/node";
import type { FileReply } from "./search-file.js";
import type { PieceReply, SearchTask } from "./search-threads.js";

/** Makes this thread serve one search. It asks for the plugins only if it is handed a file that is in no archive. */
export function serveSearches(loadPlugins: () => Promise<readonly Plugin[]>): void {
  const scanners = new Map<string, Scanner>();
  let query: Query | undefined;
  serveTasks(async (task: SearchTask): Promise<FileReply | PieceReply> => {
    const { address } = task;
    query ??= unwrap(Query.parse(task.query));
    if ("name" in task) {
      const [{ searchFile }, plugins] = await Promise.all([import("./search-file.js"), loadPlugins()]);
      return searchFile(
        query,
        plugins,
        { name: task.name, runs: task.runs, open: () => openAddress(address) },
        task.load,
      );
    }
    const scanner = scanners.get(address) ?? new Scanner(await openAddress(address));
    scanners.set(address, scanner);
    const before = scanner.bytesRead;
    return { reply: await scanner.scan(query, task.scan), bytesRead: scanner.bytesRead - before };
  });
}
