import { blobSource, bytesSource, PjError } from "@pj/base";
import type { Recording } from "@pj/runtime";
import { httpSource } from "./http-source.js";

/** A URL, a dropped file, bytes in memory, or any recording. Bytes and blobs need a `name` if they have no magic. */
export type Input = string | URL | Blob | Uint8Array | Recording;

/** Makes an input readable. */
export async function toRecording(input: Input, name?: string, signal?: AbortSignal): Promise<Recording> {
  if (typeof input === "string" || input instanceof URL) return httpSource(input, signal);
  if (input instanceof Uint8Array) return bytesSource(name ?? "data", input);
  if (input instanceof Blob) return blobSource(name ?? (input as Partial<File>).name ?? "data", input);
  if (["read", "open", "write"].some((member) => member in Object(input))) return input;
  throw new PjError("bad-argument", "this cannot be opened; pass a path or URL, a Blob, a Uint8Array or a recording");
}
