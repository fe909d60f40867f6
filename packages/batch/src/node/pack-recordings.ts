// Packs many recordings into an archive, with one of them in memory at a time.
import type { FailedRecording } from "@pj/archive";
import { ALL_TIME, PjError, unwrap, type Warning, WarningLog } from "@pj/base";
import type { FoundRecording } from "@pj/inputs";
import { checkOutput } from "@pj/inputs/node";
import { type Dataset, loadOptionsOf, type Runtime } from "@pj/runtime";
import { type BatchPackOptions, chooseTopics } from "./batch-options.js";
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
  await checkOutput(
    runtime,
    path,
    found.map(({ address }) => address),
  );
  const { packArchive } = await import("@pj/archive/node");
  const { filter, wantsTopic } = chooseTopics(options);
  const { workers, signal, onProgress } = options;
  const failed: FailedRecording[] = [];
  const log = new WarningLog();
  let [recordings, rows] = [0, 0];

  const packed = await packArchive(
    path,
    async (packer) => {
      const add = async (dataset: Dataset, { reader, objects: store }: Runtime): Promise<void> => {
        const { name, metadata, warnings, topics, usualRange } = dataset;
        const objects = (options.objects === false ? [] : dataset.objectTopics).map((topic) => ({
          ...topic,
          entries: unwrap(store.entriesInRange(topic.id, ALL_TIME)),
        }));
        const lost = await packer.add({ name, metadata, warnings, topics, usualRange, objects }, reader);
        log.addAll([...warnings, ...lost], name);
        recordings++;
        for (const { rowCount } of topics) rows += rowCount;
      };
      await runtime.fetch(undefined, { signal });
      for (const dataset of runtime.datasets) {
        for (const { name } of [...dataset.topics, ...dataset.objectTopics]) filter?.matches(name);
        await add(dataset, runtime);
      }
      for (const [i, each] of found.entries()) {
        const own = runtime.createEmpty();
        try {
          await own.load(each, {
            ...loadOptionsOf(options),
            runs: each.runs,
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
      filter?.checkAllMatched();
    },
    options,
  );
  unwrap(packed);
  return { recordings, rows, failed, warnings: log.list() };
}
