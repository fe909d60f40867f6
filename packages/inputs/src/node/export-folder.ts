// Writes inputs into a folder, as a file for each topic.
import { warnOfAll } from "@pj/base";
import { FolderSink, writeWholeFolder } from "@pj/files";
import { type ExportOptions, GlobFilter, type Runtime, TopicParts } from "@pj/runtime";
import { findDbc } from "../find/find-dbc.js";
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

/** Each of these needs rows that came earlier, or paths that only a dataset can resolve. */
const NEED_ALL_ROWS = [
  "series",
  "derive",
  "scripts",
  "from",
  "to",
  "align",
  "offsets",
  "merge",
  "buckets",
  "rateHz",
] as const;

async function sink(
  runtime: Runtime,
  urls: string[],
  folder: string,
  format: string,
  options: OpenOptions,
): Promise<string[]> {
  const files = await FolderSink.open(folder);
  const parts = new TopicParts(runtime, format, files);
  const topics = options.topics && new GlobFilter(options.topics);
  const wantsTopic = (name: string): boolean => options.wantsTopic?.(name) !== false && topics?.matches(name) !== false;
  const capturing = { ...options, topics: undefined, wantsTopic, onRows: parts.write, sync: parts.sync };
  await selectInputs(runtime, urls, capturing).finally(() => parts.finish());
  topics?.checkAllMatched();
  return files.names;
}

/**
 * Writes a file for each topic, and gives their names. Those of recordings appear together once all are whole, and replace no
 * input. Those of live sources grow as rows arrive, and replace nothing.
 */
export async function exportInputsToFolder(
  runtime: Runtime,
  inputs: readonly Input[],
  folder: string,
  given: FolderExportOptions = {},
): Promise<string[]> {
  const options = { find: findRecordings, ...given };
  const { format = "csv", buckets, rateHz } = options;
  const { recordings, liveUrls } = await findInputs(runtime, inputs, options);
  const flows = recordings.length === 0 && NEED_ALL_ROWS.every((option) => options[option] === undefined);
  if (flows && TopicParts.canWrite(runtime, format)) return sink(runtime, [...liveUrls], folder, format, options);
  const found = [...recordings, ...liveUrls];
  const dbc = await findDbc(runtime, inputs, options);
  const data = await selectInputs(runtime, found, { ...options, dbc, recordings: undefined, streaming: true });
  warnOfAll(options.report, data.rangeWarnings());
  // The signal has ended a capture, whose rows are to be kept.
  const signal = liveUrls.length > 0 ? undefined : options.signal;
  const paths = [...inputs.filter((input) => typeof input === "string"), ...recordings.map(({ address }) => address)];
  return writeWholeFolder(folder, data.exportTopics(format, { buckets, rateHz, signal }), {
    signal,
    checkReplaced: (path) => checkOutput(runtime, path, paths),
  });
}
