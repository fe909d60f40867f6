import { fileURLToPath } from "node:url";
import type { OpenOptions, Runtime } from "@pj/runtime";
import { open as openAnywhere } from "../open.js";
import type { Input } from "../to-recording.js";
import { openRecording } from "./open-recording.js";

/** Loads one recording into a new runtime. A string is a path, or an `http(s)://` URL. */
export async function open(input: Input, options: OpenOptions = {}): Promise<Runtime> {
  const path = input instanceof URL && input.protocol === "file:" ? fileURLToPath(input) : input;
  return openAnywhere(typeof path === "string" ? await openRecording(path) : path, options);
}
