// Decoding and decompressing on Web Workers, from both of their sides.
import { decompressTask } from "@pj/format-kit/decompress";
import { type DecodeWorkers, decodeWith } from "@pj/pipeline";
import { serveTasks, webWorkers } from "@pj/pipeline/web";
import type { DecompressWorkers } from "@pj/runtime";
import { PARSER_PLUGINS } from "./parser-plugins.js";

/** Makes this Web Worker decode messages for a runtime. Call it from the worker's module. */
export function serveDecoding(): void {
  serveTasks(decodeWith(PARSER_PLUGINS));
}

/** The `decodeWorkers` of `createRuntime` in a browser. `create` starts a module worker that calls `serveDecoding`. */
export function webDecodeWorkers(create: () => Worker): DecodeWorkers {
  return { spawn: webWorkers(create), plugins: PARSER_PLUGINS };
}

/** Makes this Web Worker decompress chunks for a runtime. Call it from the worker's module. */
export function serveDecompressing(): void {
  serveTasks(decompressTask);
}

/** The `decompressWorkers` of `createRuntime` in a browser. `create` starts a module worker that calls `serveDecompressing`. */
export function webDecompressWorkers(create: () => Worker): DecompressWorkers {
  return { spawn: webWorkers(create), coreCount: navigator.hardwareConcurrency };
}
