// Writes inputs into a folder, as a file for each topic.
import { writeWholeFolder } from "@pj/files";
import type { ExportOptions, Runtime } from "@pj/runtime";
import { findInputs } from "../find/find-inputs.js";
import type { Input } from "../find/find-recordings.js";
import { type OpenOptions, selectInputs } from "../select-inputs.js";
import { checkOutput } from "./check-output.js";
import { findRecordings } from "./find-recordings.js";

/** What to write into a folder, and how. */
export interface FolderExportOptions extends OpenOptions, Omit<ExportOptions, "signal"> {
  /** One of the runtime's `exportFormats`. Default: `csv`. */
  readonly format?: string | undefined;
}

/** Writes a file for each topic, and gives their names. They appear together once all are whole, and replace no input. */
export async function exportFolder(
  runtime: Runtime,
  inputs: readonly Input[],
  folder: string,
  given: FolderExportOptions = {},
): Promise<string[]> {
  const options = { find: findRecordings, ...given };
  const { format = "csv", buckets, rateHz } = options;
  const { recordings, liveUrls } = await findInputs(runtime, inputs, options);
  const found = [...recordings, ...liveUrls];
  const data = await selectInputs(runtime, found, { ...options, recordings: undefined, streaming: true });
  for (const { code, message } of data.rangeWarnings()) options.report?.warn(code, message);
  // The signal has ended a capture, whose rows are to be kept.
  const signal = liveUrls.length > 0 ? undefined : options.signal;
  const paths = [...inputs.filter((input) => typeof input === "string"), ...recordings.map(({ address }) => address)];
  return writeWholeFolder(folder, data.exportTopics(format, { buckets, rateHz, signal }), {
    signal,
    checkReplaced: (path) => checkOutput(runtime, path, paths),
  });
}
