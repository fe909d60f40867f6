// Finds the recordings that a URL, a dropped file or bytes stand for. Paths are the business of `node/`.
import type { Archive, ArchivedRecording } from "@pj/archive";
import { blobSource, bytesSource, PjError } from "@pj/base";
import { httpSource } from "@pj/http";
import type { LazyRecording, Recording, Runtime } from "@pj/runtime";
import { findArchive } from "./find-archive.js";

/** Where recordings are: a URL, a dropped file, bytes, or a recording itself. Bytes need a `name` if they have no magic. */
export type Input = string | URL | Blob | Uint8Array | Recording;

/** A recording that has been found, and where. */
export interface FoundRecording extends LazyRecording {
  /** Its file's name, its path within the folder that was searched, or its name in its archive. */
  readonly name: string;
  /** The path or URL of the recording, or of its archive. It is empty for bytes and blobs. */
  readonly address: string;
  /** Its name, if it is one of a folder's or an archive's. */
  readonly nameInFolder?: string;
  /** Set if only some of its runs were picked: the `runs` to load it with. */
  readonly runs?: readonly number[];
  readonly archived?: { readonly archive: Archive; readonly recording: ArchivedRecording };
}

/** A file in a folder that was not taken for a recording. */
export interface PassedOver {
  readonly path: string;
  readonly reason: "unknown format" | "no table" | "archive" | "DBC file";
}

/** How to find recordings. */
export interface FindOptions {
  /** What to call bytes or a blob. */
  readonly name?: string | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onPassedOver?: ((file: PassedOver) => void) | undefined;
}

/** Finds the recordings of one input, as `findRecordings` does here and, with paths too, in Node. */
export type RecordingFinder = (runtime: Runtime, input: Input, options?: FindOptions) => Promise<FoundRecording[]>;

async function toRecording(input: Input, { name, signal }: FindOptions = {}): Promise<Recording> {
  if (typeof input === "string" || input instanceof URL) return httpSource(input, signal);
  if (input instanceof Uint8Array) return bytesSource(name ?? "data", input);
  if (input instanceof Blob) return blobSource(name ?? (input as Partial<File>).name ?? "data", input);
  if (["read", "open", "write"].some((member) => member in Object(input))) return input;
  throw new PjError("bad-argument", "this cannot be opened; pass a path or URL, a Blob, a Uint8Array or a recording");
}

/** The recordings of an archive, or else the source itself. */
export async function recordingsIn(source: Recording, address: string): Promise<FoundRecording[]> {
  const archive = await findArchive(source);
  if (!archive) return [{ name: source.name, address, open: () => Promise.resolve(source) }];
  return archive.recordings.map((recording) => ({
    name: recording.name,
    nameInFolder: recording.name,
    address,
    archived: { archive, recording },
    open: () => Promise.resolve(recording),
  }));
}

/** The recordings of an archive, or else the input itself. A string is a URL. */
export const findRecordings: RecordingFinder = async (_runtime, input, options) => {
  const source = await toRecording(input, options);
  if ("address" in source && "open" in source) return [source as FoundRecording];
  return recordingsIn(source, typeof input === "string" || input instanceof URL ? String(input) : "");
};

/** Opens an archive from a URL, a dropped file or bytes, and loads none of its recordings. */
export async function openArchive(input: Input): Promise<Archive> {
  const source = await toRecording(input);
  const archive = await findArchive(source);
  if (archive) return archive;
  throw new PjError("unknown-format", `${source.name} is not an archive; pass a single recording to open`);
}
