// The module of a thread that searches.
import { serveSearches } from "@pj/batch/node/worker";

serveSearches(async () => (await import("../plugins.js")).STANDARD_PLUGINS);
