import { fileURLToPath } from "node:url";
import { PjError, redactUrl } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import { type OpenOptions, loadAll, recordingsOf } from "../open.js";
import type { Input } from "../to-recording.js";
import { createRuntime } from "./create-runtime.js";
import { findRecordings } from "./find-recordings.js";

/**
 * Loads a recording, or those of an archive or a folder, into a new runtime. A string is a path, or an `http(s)://` URL.
 * It throws if any of them cannot be read.
 */
export async function open(input: Input, options: OpenOptions = {}): Promise<Runtime> {
  const runtime = createRuntime();
  const path = input instanceof URL && input.protocol === "file:" ? fileURLToPath(input) : input;
  if ((typeof path === "string" || path instanceof URL) && runtime.isLive(String(path)))
    throw new PjError("bad-url", `${redactUrl(String(path))} is a live source; pass it to createRuntime().connect`);
  const all = await (typeof path === "string" ? findRecordings(runtime, path) : recordingsOf(path, options));
  return loadAll(runtime, all, options);
}
