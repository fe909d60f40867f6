// `@pj/server`: answers a client over a port.
export type { Abilities, ServeOptions } from "./requests/caller.js";
export { serve, type Serving } from "./serve.js";
export { type Server, serverOf } from "./server.js";
export type { ArchiveFindings, ArchiveIndex, ArchiveQuestion } from "./state/archive-search.js";
export type { Source } from "./state/loads.js";
