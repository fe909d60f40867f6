// Lists a recording, and decodes no more of it than that takes.
import { type Range, type Timestamp, WarningLog } from "@pj/base";
import { loadRecording, type Readers, type RecordingOptions } from "../load/load-recording.js";
import type { Recording } from "../load/recording.js";
import type { LoadedRun } from "../load/loaded-runs.js";
import type { Stores } from "../stores.js";
import { LazyContents } from "./lazy-contents.js";
import { pin } from "./pinned-recording.js";
import { isExact, metDamage, type Pass, readPass } from "./read-pass.js";

const SOON: Range<Timestamp> = { min: 1n, max: 0n };

function discard({ engine, objects }: Stores, { runs }: Pass): void {
  for (const { id } of runs) {
    engine.removeDataset(id);
    objects.removeDataset(id);
  }
}

/** As `loadRecording`. A recording is read whole if its times or its topics come from its messages, or if listing it meets damage. */
export async function loadLazily(
  stores: Stores,
  readers: Readers,
  given: Recording,
  options: RecordingOptions,
): Promise<LoadedRun[]> {
  if (options.runs ?? options.splitBy) return loadRecording(stores, readers, given, options);
  const { signal, onProgress, expectsTopic, ...rest } = options;
  const lasting = { ...rest, name: options.name ?? given.name };
  const pinned = await pin(given);
  const notes = new Map<string, unknown>();
  const read = (neededOf?: (topic: string) => Range<Timestamp> | undefined): Promise<Pass> =>
    readPass(stores, readers, pinned.recording, { ...lasting, signal, onProgress }, neededOf && { neededOf, notes });
  // An index has the recorder's times, and only all rows in order show where a sender's clock starts again.
  let pass = await read(
    options.timeField === undefined ? (topic) => (expectsTopic?.(topic) ? SOON : undefined) : undefined,
  );
  if (pass.skipped.size > 0 && (pass.runs.length > 1 || (metDamage(pass) && !isExact(pass)))) {
    discard(stores, pass);
    pass = await read();
  }
  const [run, second] = pass.runs;
  if (second) return pass.runs;
  try {
    const lazy = new LazyContents(stores, { readers, pinned, options: lasting, notes }, pass);
    await lazy.settle({ signal, onProgress });
    return [{ ...run!, report: { ...run!.report, warnings: new WarningLog() }, lazy }];
  } catch (thrown) {
    discard(stores, pass);
    throw thrown;
  }
}
