// Gives a search threads that have our plugins.
import { searchRecordings as search } from "@pj/batch/node";
import { nodeWorkers } from "@pj/pipeline/node";
import { STANDARD_PLUGINS } from "../plugins.js";

/** Finds the intervals in which a condition holds: in a runtime's datasets, and then in recordings. */
export const searchRecordings: typeof search = (runtime, found, options) => {
  const spawn = nodeWorkers(new URL("search-worker.js", import.meta.url));
  return search(runtime, found, { searchWorkers: { spawn, plugins: STANDARD_PLUGINS }, ...options });
};
