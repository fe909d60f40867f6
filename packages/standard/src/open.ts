import type { OpenOptions, Runtime } from "@pj/runtime";
import { createRuntime } from "./create-runtime.js";
import { type Input, toRecording } from "./to-recording.js";

/** Loads one recording into a new runtime. A string is a URL; for paths, use `open` from `@pj/standard/node`. */
export async function open(input: Input, options: OpenOptions = {}): Promise<Runtime> {
  const runtime = createRuntime();
  await runtime.load(await toRecording(input, options.name, options.signal), options);
  return runtime;
}
