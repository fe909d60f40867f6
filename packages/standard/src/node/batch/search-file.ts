import { type Outcome, type Query, searchLoaded } from "@pj/archive/internal/search";
import type { ByteSource, Plugin } from "@pj/base";
import { type Dataset, type Recording, Runtime } from "@pj/runtime";
import { loadOptionsOf } from "@pj/runtime/internal/load-options";
import type { FoundRecording } from "../find-recordings.js";
import { failureOf } from "./failure.js";
import type { BatchOptions } from "./batch-options.js";

/** What a search found in a recording that is in no archive. */
export interface FileReply {
  readonly outcome: Outcome;
  readonly bytesRead: number;
  /** The paths that it has, if it lacks one that was asked for. */
  readonly paths: readonly string[];
}

function counted(recording: Recording, count: (byteLength: number) => void): Recording {
  const wrap = (source: ByteSource): ByteSource => ({
    name: source.name,
    size: source.size,
    async read(byteOffset, byteLength) {
      const bytes = await source.read(byteOffset, byteLength);
      count(bytes.length);
      return bytes;
    },
  });
  if ("write" in recording) return recording;
  return "files" in recording
    ? { ...recording, open: async (file) => wrap(await recording.open(file)) }
    : wrap(recording);
}

/** Searches the wanted topics of a dataset that is in memory. */
export async function searchDataset(
  query: Query,
  runtime: Runtime,
  dataset: Dataset,
  wantsTopic: (name: string) => boolean = () => true,
): Promise<FileReply> {
  const { name: recording, metadata, warnings, usualRange } = dataset;
  const topics = dataset.topics.filter(({ name }) => wantsTopic(name));
  const outcome = await searchLoaded(
    query,
    { name: recording, topics, metadata, warnings, usualRange },
    runtime.reader,
  );
  if (!outcome.missing?.length) return { outcome, bytesRead: 0, paths: [] };
  const series = topics.flatMap(({ name, fields }) =>
    fields.map(({ path }) => (topics.length > 1 ? `${name}/${path}` : path)),
  );
  return { outcome, bytesRead: 0, paths: [...series, ...Array.from(metadata.keys(), (key) => `.${key}`)] };
}

/** Loads a recording and searches it. It decodes only the topics that the paths spell out, where that is enough. */
export async function searchFile(
  query: Query,
  plugins: readonly Plugin[],
  found: Pick<FoundRecording, "name" | "open">,
  options: BatchOptions,
): Promise<FileReply> {
  const { name } = found;
  const { wantsTopic = () => true, signal } = options;
  const load = loadOptionsOf(options);
  const paths = query.seriesPaths;
  const runtime = new Runtime({ plugins });
  let bytesRead = 0;
  try {
    const recording = counted(await found.open(), (byteLength) => (bytesRead += byteLength));
    let hasSkipped = false;
    const isNeeded = (topic: string): boolean => {
      // A recording starts where its first topic does, wanted or not, as it does in an archive.
      if (query.needsTimes) return true;
      if (!wantsTopic(topic)) return false;
      if (paths.some((path) => !path.includes("/") || path.startsWith(`${topic}/`))) return true;
      hasSkipped = true;
      return false;
    };
    let dataset = await runtime.load(recording, { ...load, name, signal, wantsTopic: isNeeded });
    // An exact name wins over every ending, so no topic that was skipped could change what it means.
    const names = new Set(runtime.listSeries().map((series) => series.name));
    if (hasSkipped && !paths.every((path) => names.has(path))) {
      runtime.remove(dataset);
      dataset = await runtime.load(recording, { ...load, name, signal, wantsTopic });
    }
    return { ...(await searchDataset(query, runtime, dataset, wantsTopic)), bytesRead };
  } catch (thrown) {
    signal?.throwIfAborted();
    return { outcome: { recording: name, failure: failureOf(name, thrown) }, bytesRead, paths: [] };
  }
}
