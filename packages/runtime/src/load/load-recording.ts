import {
  type ByteSource,
  type DatasetId,
  type FolderSource,
  type LoadOptions,
  PjError,
  type Result,
  type SourceView,
  unwrap,
} from "@pj/base";
import type { DecodeWorkers } from "@pj/pipeline";
import { type PluginRegistry, type Report, SourceHost } from "@pj/plugin-host";
import { checkLoadOptions } from "./load-options.js";
import { onWorkers } from "./pooled-ingest.js";
import type { Stores } from "../stores.js";

/** Rows that a program makes itself. It writes through the view that a file's plugin would get. */
export interface GeneratedSource {
  readonly name: string;
  write(view: SourceView): Result | Promise<Result>;
}

/** Anything that becomes one dataset. */
export type Recording = ByteSource | FolderSource | GeneratedSource;

/** How to load a recording. */
export interface RecordingOptions extends LoadOptions {
  /** The dataset's name. Default: the recording's. One that is taken gets a suffix. */
  readonly name?: string | undefined;
  /** Topics for which this gives `false` are not decoded. */
  readonly wantsTopic?: ((name: string) => boolean) | undefined;
  /** How many workers decode a recording's messages, if the runtime has any. The dataset is the same. Default: 0. */
  readonly workers?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** What a runtime reads its inputs with. */
export interface Readers {
  readonly plugins: PluginRegistry;
  readonly workers: DecodeWorkers | undefined;
}

/** Reads a recording into a new dataset of the stores. If that fails it throws, and leaves nothing behind. */
export async function loadRecording(
  { engine, objects }: Stores,
  { plugins: own, workers }: Readers,
  recording: Recording,
  { name = recording.name, wantsTopic, signal, onProgress, workers: workerCount, ...options }: RecordingOptions,
): Promise<{ id: DatasetId; report: Report }> {
  checkLoadOptions({ ...options, workers: workerCount });
  const id = unwrap(engine.createDataset({ name }));
  const pooled = workers && workerCount ? onWorkers(own, { options, workers, workerCount }) : undefined;
  const plugins = pooled?.plugins ?? own;
  try {
    const host = new SourceHost({ ...options, engine, objects, dataset: id, plugins, wantsTopic, signal, onProgress });
    const read = await ("write" in recording
      ? recording.write(host.view)
      : "files" in recording
        ? host.readFolder(recording)
        : host.readFile(recording));
    if (!read.ok) throw new PjError(read.error.code, `${name}: ${read.error.message}`);
    unwrap(host.flushPending());
    unwrap(engine.sealDataset(id));
    return { id, report: { warnings: host.warnings, metadata: host.metadata } };
  } catch (thrown) {
    engine.removeDataset(id);
    objects.removeDataset(id);
    throw thrown;
  } finally {
    await pooled?.close();
  }
}
