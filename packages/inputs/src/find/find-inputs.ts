// Sorts a list of inputs into recordings and live sources.
import type { Runtime } from "@pj/runtime";
import { withoutDbc } from "./find-dbc.js";
import {
  type FindOptions,
  findRecordings,
  type FoundRecording,
  type Input,
  type RecordingFinder,
} from "./find-recordings.js";
import { pickRecordings } from "./pick-recordings.js";

/** What some inputs stand for. */
export interface FoundInputs {
  readonly recordings: readonly FoundRecording[];
  readonly liveUrls: readonly string[];
}

/** How to find them. */
export interface FindInputsOptions extends FindOptions {
  /** Globs that pick among the recordings of archives and folders by name. Default: all. */
  readonly recordings?: readonly string[] | undefined;
  /** Default: the `findRecordings` of the entry point that the call came from. */
  readonly find?: RecordingFinder | undefined;
}

/** Finds what each input stands for, and so fails on a missing one before any has been read. DBC files are left to `findDbc`. */
export async function findInputs(
  runtime: Runtime,
  inputs: readonly Input[],
  options: FindInputsOptions = {},
): Promise<FoundInputs> {
  const { find = findRecordings } = options;
  const found: FoundRecording[][] = [];
  const liveUrls: string[] = [];
  for (const input of withoutDbc(inputs)) {
    const url = input instanceof URL ? input.href : input;
    if (typeof url === "string" && runtime.isLive(url)) liveUrls.push(url);
    else found.push(await find(runtime, input, options));
  }
  return { recordings: pickRecordings(found.flat(), options.recordings), liveUrls };
}
