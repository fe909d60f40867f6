// Searches one recording that is in no archive, by loading what the condition needs of it.
import { type Outcome, type Query, searchLoaded } from "@pj/archive/internal/search";
import type { ByteSource, Plugin } from "@pj/base";
import { type Dataset, type Recording, type RecordingOptions, Runtime } from "@pj/runtime";
import { failureOf } from "./failure.js";
import { loadPaths } from "./load-paths.js";
import type { BatchOptions } from "./batch-options.js";

/** What a search found in a recording that is in no archive. */
export interface FileReply {
  /** One for each run, if its clock restarts. */
  readonly outcomes: readonly Outcome[];
  readonly bytesRead: number;
  /** The paths that it has, if it lacks one that was asked for. */
  readonly paths: readonly string[];
}

function counted(recording: Recording, count: (byteLength: number) => void): Recording {
  const wrap = (source: ByteSource): ByteSource => ({
    name: source.name,
    size: source.size,
    openSidecar: source.openSidecar,
    async read(byteOffset, byteLength) {
      const bytes = await source.read(byteOffset, byteLength);
      count(bytes.length);
      return bytes;
    },
  });
  if ("write" in recording) return recording;
  if ("files" in recording) return { ...recording, open: async (file: string) => wrap(await recording.open(file)) };
  return "read" in recording
    ? wrap(recording)
    : { ...recording, open: async () => counted(await recording.open(), count) };
}

/** Searches the wanted topics of a dataset that is in memory. */
export async function searchDataset(
  query: Query,
  runtime: Runtime,
  dataset: Dataset,
  wantsTopic: (name: string) => boolean = () => true,
): Promise<FileReply> {
  await runtime.fetch(query.seriesPaths);
  const { name: recording, metadata, warnings, usualRange } = dataset;
  const topics = dataset.topics.filter(({ name }) => wantsTopic(name));
  const outcome = await searchLoaded(
    query,
    { name: recording, topics, metadata, warnings, usualRange },
    runtime.reader,
  );
  if (!outcome.missing?.length) return { outcomes: [outcome], bytesRead: 0, paths: [] };
  const series = topics.flatMap(({ name, fields }) =>
    fields.map(({ path }) => (topics.length > 1 ? `${name}/${path}` : path)),
  );
  return { outcomes: [outcome], bytesRead: 0, paths: [...series, ...Array.from(metadata.keys(), (key) => `.${key}`)] };
}

/** Loads a recording and searches it. It decodes only the topics that the paths spell out, where that is enough. */
export async function searchFile(
  query: Query,
  plugins: readonly Plugin[],
  found: Recording & Pick<RecordingOptions, "runs">,
  options: BatchOptions,
): Promise<FileReply> {
  const { name, runs: picked } = found;
  const { wantsTopic, signal } = options;
  const runtime = new Runtime({ plugins });
  let bytesRead = 0;
  try {
    const recording = counted(found, (byteLength) => (bytesRead += byteLength));
    await loadPaths(runtime, recording, query, { ...options, runs: picked });
    const runs: FileReply[] = [];
    for (const dataset of runtime.datasets) runs.push(await searchDataset(query, runtime, dataset, wantsTopic));
    return { outcomes: runs.flatMap((run) => run.outcomes), bytesRead, paths: runs.flatMap((run) => run.paths) };
  } catch (thrown) {
    signal?.throwIfAborted();
    return { outcomes: [{ recording: name, failure: failureOf(name, thrown) }], bytesRead, paths: [] };
  }
}
