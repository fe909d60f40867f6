import { blobSource, bytesSource } from "@pj/base";
import type { Recording } from "@pj/runtime";
import { httpSource } from "./http-source.js";

/** A URL, a dropped file, bytes in memory, or any recording. Bytes and blobs need a `name` if they have no magic. */
export type Input = string | URL | Blob | Uint8Array | Recording;

/** Makes an input readable. */
export async function toRecording(input: Input, name?: string, signal?: AbortSignal): Promise<Recording> {
  if (typeof input === "string" || input instanceof URL) return httpSource(input, signal);
  if (input instanceof Uint8Array) return bytesSource(name ?? "data", input);
  return input instanceof Blob ? blobSource(name ?? (input as Partial<File>).name ?? "data", input) : input;
}
