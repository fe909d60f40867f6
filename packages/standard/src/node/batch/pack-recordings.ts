import type { FailedRecording } from "@pj/archive";
import { PjError, unwrap, type Warning, WarningLog } from "@pj/base";
import { type Dataset, Runtime } from "@pj/runtime";
import { loadOptionsOf } from "@pj/runtime/internal/load-options";
import { decodeWorkers } from "../create-runtime.js";
import type { FoundRecording } from "../find-recordings.js";
import type { BatchPackOptions } from "./batch-options.js";
import { failureOf } from "./failure.js";

/** What went into an archive, and what did not. */
export interface PackResult {
  readonly recordings: number;
  readonly rows: number;
  readonly failed: readonly FailedRecording[];
  readonly warnings: readonly Warning[];
}

/**
 * Packs the datasets that a runtime holds, and then each recording in turn, read with its plugins. One that cannot be
 * read is reported and left out. If it throws, as it does when none can be read, nothing is written.
 */
export async function packRecordings(
  runtime: Runtime,
  found: readonly FoundRecording[],
  path: string,
  options: BatchPackOptions = {},
): Promise<PackResult> {
  const { packArchive } = await import("@pj/archive/node");
  const { wantsTopic, workers, signal, onProgress } = options;
  const failed: FailedRecording[] = [];
  const log = new WarningLog();
  let [recordings, rows] = [0, 0];

  const packed = await packArchive(
    path,
    async (packer) => {
      const add = async (dataset: Dataset, { reader }: Runtime): Promise<void> => {
        const { name, metadata, warnings, topics, usualRange } = dataset;
        const lost = await packer.add({ name, metadata, warnings, topics, usualRange }, reader);
        for (const { code, message, count } of [...warnings, ...lost]) log.add(code, `${name}: ${message}`, count);
        for (const { name: topic, entryCount } of dataset.objectTopics)
          log.add(
            "objects-not-archived",
            `the objects of "${topic}" are not archived; keep the recordings`,
            entryCount,
          );
        recordings++;
        for (const { rowCount } of topics) rows += rowCount;
      };
      for (const dataset of runtime.datasets) await add(dataset, runtime);
      for (const [i, each] of found.entries()) {
        const own = new Runtime({ plugins: runtime.plugins.list(), decodeWorkers: decodeWorkers() });
        try {
          await own.load(await each.open(), {
            ...loadOptionsOf(options),
            name: each.name,
            wantsTopic,
            workers,
            signal,
          });
        } catch (thrown) {
          signal?.throwIfAborted();
          failed.push({ recording: each.name, ...failureOf(each.name, thrown) });
        }
        for (const dataset of own.datasets) await add(dataset, own);
        onProgress?.(i + 1, found.length);
      }
      const [first] = failed;
      if (recordings === 0 && first) throw new PjError(first.code, `${first.recording}: ${first.message}`);
      options.check?.();
    },
    options,
  );
  unwrap(packed);
  return { recordings, rows, failed, warnings: log.list() };
}
