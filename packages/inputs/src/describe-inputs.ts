// Describes inputs. Archived recordings are described from their catalogs, so that none of their rows is read.
import { unwrap, warnOfAll } from "@pj/base";
import { type Dataset, type DatasetSummary, GlobFilter, meanRateHz, type Runtime } from "@pj/runtime";
import { findDbc } from "./find/find-dbc.js";
import { findInputs } from "./find/find-inputs.js";
import type { FoundRecording, Input } from "./find/find-recordings.js";
import { type OpenOptions, selectInputs } from "./select-inputs.js";

/** What to open, and what to tell of it. */
export interface DescribeOptions extends OpenOptions {
  /** Globs of the metadata keys to keep, such as `MC_ROLL*`. One that matches in no input is an error. Default: all. */
  readonly metadata?: readonly string[] | undefined;
}

const NEED_ROWS = ["series", "from", "to", "derive", "scripts", "align", "offsets", "merge", "splitBy"] as const;

async function describeCatalogs(
  recordings: readonly FoundRecording[],
  options: OpenOptions,
): Promise<DatasetSummary[]> {
  const topics = options.topics && new GlobFilter(options.topics);
  const isWanted = (topic: string): boolean =>
    options.wantsTopic?.(topic) !== false && (topics?.matches(topic) ?? true);
  const summaries: DatasetSummary[] = [];
  for (const { name, archived } of recordings) {
    const described = unwrap(await archived!.recording.describe(isWanted));
    warnOfAll(options.report, described.warnings, name);
    summaries.push({
      name,
      ...described,
      isArchived: true,
      metadata: Object.fromEntries(described.metadata),
      topics: described.topics.map((topic) => ({ ...topic, rateHz: meanRateHz(topic.rowCount, topic.timeRange) })),
      objectTopics: described.objectTopics.map((topic) => ({
        name: topic.name,
        entries: topic.entryCount,
        metadata: topic.metadata,
      })),
    });
  }
  topics?.checkAllMatched();
  return summaries;
}

async function describeAll(
  runtime: Runtime,
  inputs: readonly Input[],
  options: OpenOptions,
): Promise<DatasetSummary[]> {
  const { recordings, liveUrls } = await findInputs(runtime, inputs, options);
  const needsRows = liveUrls.length > 0 || NEED_ROWS.some((option) => options[option] !== undefined);
  if (!needsRows && recordings.every(({ archived }) => archived)) return describeCatalogs(recordings, options);
  const dbc = await findDbc(runtime, inputs, options);
  const selected = await selectInputs(runtime, [...recordings, ...liveUrls], {
    streaming: true,
    ...options,
    dbc,
    recordings: undefined,
  });
  // Objects are counted over all time.
  const holdsObjects = (name: string, { objectTopics }: Dataset): boolean =>
    objectTopics.some((topic) => topic.name === name);
  if (options.topics ?? !options.series) await runtime.fetch([], { topics: holdsObjects, signal: options.signal });
  warnOfAll(options.report, selected.rangeWarnings());
  return selected.streamDescription({ signal: options.signal });
}

/** Describes inputs, and loads them into the runtime only if their archives' catalogs cannot tell. It is `streaming`. */
export async function describeInputs(
  runtime: Runtime,
  inputs: readonly Input[],
  { metadata: globs, ...options }: DescribeOptions = {},
): Promise<DatasetSummary[]> {
  const summaries = await describeAll(runtime, inputs, options);
  if (!globs) return summaries;
  const keys = new GlobFilter(globs, "metadata");
  const picked = summaries.map((summary) => ({
    ...summary,
    metadata: Object.fromEntries(Object.entries(summary.metadata).filter(([key]) => keys.matches(key))),
  }));
  keys.checkAllMatched();
  return picked;
}
