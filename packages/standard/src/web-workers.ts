// Decoding on Web Workers, from both of its sides.
import { type DecodeWorkers, decodeWith } from "@pj/pipeline";
import { serveTasks, webWorkers } from "@pj/pipeline/web";
import { PARSER_PLUGINS } from "./parser-plugins.js";

/** Makes this Web Worker decode messages for a runtime. Call it from the worker's module. */
export function serveDecoding(): void {
  serveTasks(decodeWith(PARSER_PLUGINS));
}

/** The `decodeWorkers` of `createRuntime` in a browser. `create` starts a module worker that calls `serveDecoding`. */
export function webDecodeWorkers(create: () => Worker): DecodeWorkers {
  return { spawn: webWorkers(create), plugins: PARSER_PLUGINS };
}
