// Reads a recording into the stores.
import { type Channel, type DatasetId, type LoadOptions, PjError, type Plugin, type Result } from "@pj/base";
import type { DecodeWorkers } from "@pj/pipeline";
import { type PluginRegistry, SourceHost, type SourceHostOptions, type WriteViews } from "@pj/plugin-host";
import { DecompressPool, type DecompressWorkers } from "./decompress-pool.js";
import { checkLoadOptions, loadOptionsOf } from "./load-options.js";
import { type LoadedRun, LoadedRuns } from "./loaded-runs.js";
import { notingChannels } from "./message-origin.js";
import { onWorkers } from "./pooled-ingest.js";
import type { Recording } from "./recording.js";
import { withViews } from "./with-views.js";
import { KeyTopics } from "../split/key-topics.js";
import { KeyedWriter } from "../split/keyed-writer.js";
import type { Stores } from "../stores.js";

type RowBlocks = Parameters<KeyedWriter["addBlocks"]>[0];

async function read(host: SourceHost, recording: Recording): Promise<Result> {
  if ("write" in recording) return recording.write(host.view);
  if ("files" in recording) return host.readFolder(recording);
  return "read" in recording ? host.readFile(recording) : read(host, await recording.open());
}

/** How to load a recording. */
export interface RecordingOptions extends LoadOptions {
  /** The dataset's name. Default: the recording's. One that is taken gets a suffix. */
  readonly name?: string | undefined;
  /** Topics for which this gives `false` are not decoded. */
  readonly wantsTopic?: ((name: string) => boolean) | undefined;
  /** Which runs to keep, counted from 1, of a recording whose clock starts again. Default: all. */
  readonly runs?: readonly number[] | undefined;
  /**
   * Only lists the recording's series, where its format allows that, and leaves their rows in the file until `fetch` asks
   * for them. Default: `false`.
   */
  readonly lazy?: boolean | undefined;
  /** With `lazy`, the topics that are about to be fetched. A file with no index then has them decoded in its one pass. */
  readonly expectsTopic?: ((name: string) => boolean) | undefined;
  /**
   * With `lazy`, once the runtime holds more than this, the topics of the recording that were used longest ago are dropped
   * until they are fetched again. Default: no bound.
   */
  readonly maxMemoryBytes?: number | undefined;
  /** How many workers decode a recording's messages, if the runtime has any. The dataset is the same. Default: 0. */
  readonly workers?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** What a runtime reads its inputs with. */
export interface Readers {
  readonly plugins: PluginRegistry;
  readonly workers: DecodeWorkers | undefined;
  readonly decompressWorkers?: DecompressWorkers | undefined;
}

/** How a pass over a lazy recording follows the reading, and keeps less than is written. */
interface PassHooks extends Pick<SourceHostOptions, "deferral" | "onWarning"> {
  readonly drain?: ((dataset: DatasetId) => void) | undefined;
  readonly narrow?: ((views: WriteViews) => WriteViews) | undefined;
}

/** Reads a recording into new datasets of the stores: one, and one more for each restart. If that fails it throws, and leaves nothing behind. */
export async function loadRecording(
  stores: Stores,
  { plugins, workers, decompressWorkers }: Readers,
  recording: Recording,
  given: RecordingOptions,
  { drain, narrow, ...hooks }: PassHooks = {},
): Promise<LoadedRun[]> {
  const { name = recording.name, signal, onProgress, runs: picked, workers: workerCount } = given;
  const options = loadOptionsOf(given);
  checkLoadOptions({ ...options, workers: workerCount });
  const { engine, objects } = stores;
  const runs = new LoadedRuns(stores, name);
  const encodings = new Map<string, string>();
  const keys = new KeyTopics(options.splitBy, given.wantsTopic);
  const noteChannel = (channel: Channel): void => {
    encodings.set(channel.topic, channel.encoding);
    keys.addOwnKey(channel.topic, channel.options?.splitBy);
  };
  const hasSpareCores = decompressWorkers && decompressWorkers.coreCount > 1 + (workerCount ?? 0);
  const helpers = hasSpareCores ? new DecompressPool(decompressWorkers) : undefined;
  const decompressElsewhere = helpers?.decompress.bind(helpers);
  const own = withViews(plugins, (view) => ({ ...notingChannels(view, noteChannel), decompressElsewhere }));
  const wantsTopic = keys.isInUse ? undefined : given.wantsTopic;
  let writer: KeyedWriter;
  const writeBlocks = options.timeField === undefined ? undefined : (blocks: RowBlocks) => writer.addBlocks(blocks);
  const findParser = (encoding: string): Plugin | undefined => plugins.forEncoding(encoding);
  const pooled =
    workers && workerCount ? onWorkers(own, { options, workers, workerCount, writeBlocks, findParser }) : undefined;
  const settings = { ...options, engine, objects, plugins: pooled?.plugins ?? own, wantsTopic, signal };
  try {
    const host: SourceHost = runs.add(
      (dataset) =>
        new SourceHost({
          ...settings,
          ...hooks,
          dataset,
          onProgress(done, total) {
            if (drain && host.flushPending().ok) drain(dataset);
            onProgress?.(done, total);
          },
          route: (first) => (writer = new KeyedWriter(narrow?.(first) ?? first, runs, keys)),
        }),
    );
    const wasRead = await read(host, recording);
    const failure = [wasRead, host.endMessages(), wasRead.ok ? writer!.finish() : wasRead].find(
      (outcome) => !outcome.ok,
    );
    if (failure) throw new PjError(failure.error.code, `${name}: ${failure.error.message}`);
    keys.finish(host.view);
    const loaded = runs.finish(picked, keys.isInUse ? (topic) => keys.isSpent(topic) : undefined);
    if (picked || keys.isInUse || encodings.size === 0) return loaded;
    const origin = { recording, options, encodings, runCount: loaded.length };
    return loaded.map((run) => ({ ...run, report: { ...run.report, origin } }));
  } catch (thrown) {
    runs.discard();
    throw thrown;
  } finally {
    await Promise.all([pooled?.close(), helpers?.close()]);
  }
}
