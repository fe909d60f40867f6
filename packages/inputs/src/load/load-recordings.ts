// Loads a list of recordings, one after the other.
import { PjError, type Warning } from "@pj/base";
import {
  type Dataset,
  isTableOf,
  loadOptionsOf,
  type Recording,
  type RecordingOptions,
  type Runtime,
} from "@pj/runtime";
import type { FoundRecording } from "../find/find-recordings.js";
import type { Arrangement } from "./arrange-runs.js";
import { openAndFit } from "./streaming.js";

/** How to load them. With several, each keeps its own name, and `onProgress` counts recordings. */
export interface LoadRecordingsOptions extends RecordingOptions, Arrangement {
  /** Goes on past a recording of a folder or an archive that cannot be read, with the warning `skipped-file`. */
  readonly skipUnreadable?: boolean | undefined;
  /**
   * Keeps to `maxMemoryBytes`, by default 256 MiB, by leaving what is larger in its file. The result can then be read by
   * its exports, `streamDescription` and `streamStatistics`, which go through it a window of time after another.
   */
  readonly streaming?: boolean | undefined;
  /** Hears how far each recording has been read. */
  readonly onRecordingProgress?: ((name: string, done: number, total: number) => void) | undefined;
}

/** What a load has added to its runtime, and what it has left out. */
export interface Loaded {
  readonly datasets: readonly Dataset[];
  readonly skipped: readonly Warning[];
}

/** Decodes the topics that `isNeeded` picks. It throws if no recording can be read. */
export async function loadRecordings(
  runtime: Runtime,
  recordings: readonly (Recording & Pick<FoundRecording, "nameInFolder" | "runs">)[],
  options: LoadRecordingsOptions,
  isNeeded: (topic: string) => boolean,
): Promise<Loaded> {
  const { workers, signal, lazy, expectsTopic, maxMemoryBytes, wantsTopic = () => true } = options;
  const isAlone = recordings.length === 1;
  const datasets: Dataset[] = [];
  const skipped: Warning[] = [];
  for (const [i, found] of recordings.entries()) {
    const name = (isAlone ? options.name : undefined) ?? found.name;
    // A table's topic is named after its file, and the merge may find it to be a later part of one that is wanted.
    const mayBeJoined = (topic: string): boolean => options.merge === true && isTableOf(found.name, topic);
    const onProgress = (done: number, total: number): void => {
      options.onRecordingProgress?.(name, done, total);
      if (isAlone) options.onProgress?.(done, total);
    };
    try {
      const { opened, fits } = options.streaming
        ? await openAndFit(runtime, found, maxMemoryBytes!)
        : { opened: found, fits: true };
      const dataset = await runtime.load(opened, {
        ...loadOptionsOf(options),
        name,
        runs: found.runs ?? options.runs,
        workers,
        lazy: !fits || lazy,
        expectsTopic: fits ? expectsTopic : undefined,
        maxMemoryBytes,
        signal,
        onProgress,
        wantsTopic: (topic) => wantsTopic(topic) && (isNeeded(topic) || mayBeJoined(topic)),
      });
      datasets.push(...runtime.runsOf(dataset));
    } catch (thrown) {
      const maySkip =
        options.skipUnreadable && found.nameInFolder !== undefined && skipped.length < recordings.length - 1;
      if (!maySkip || signal?.aborted || !(thrown instanceof PjError)) throw thrown;
      skipped.push({ code: "skipped-file", message: thrown.message, count: 1 });
    }
    if (!isAlone) options.onProgress?.(i + 1, recordings.length);
  }
  return { datasets, skipped };
}
