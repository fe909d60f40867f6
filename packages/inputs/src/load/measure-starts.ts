// Finds where recordings start by all of their topics, for when only some of those are to be loaded.
import { PjError, type Timestamp } from "@pj/base";
import { loadOptionsOf, type Recording, type RecordingOptions, type Runtime } from "@pj/runtime";
import { type Arrangement, arrangeRuns } from "./arrange-runs.js";

/** Where some recordings start. */
export interface Starts {
  /** The earliest, in display time. */
  readonly first: Timestamp | undefined;
  /** Each dataset's display offset, once they are arranged. */
  readonly offsetsNs: ReadonlyMap<string, bigint>;
}

function hasDataset(runtime: Runtime, name: string): boolean {
  try {
    return runtime.dataset(name) !== undefined;
  } catch {
    return false;
  }
}

/** Lists recordings whole, and not into `runtime`, so that `+10s` and `align` mean the same whichever topics are wanted. */
export async function measureStarts(
  runtime: Runtime,
  recordings: readonly Recording[],
  options: RecordingOptions & Arrangement,
): Promise<Starts> {
  const { workers, signal } = options;
  const whole = runtime.createEmpty();
  for (const recording of recordings) {
    const name = recordings.length === 1 ? options.name : undefined;
    await whole
      .load(recording, { ...loadOptionsOf(options), name, workers, signal, lazy: !options.merge })
      .catch((thrown: unknown) => {
        // The real load reports it.
        if (!(thrown instanceof PjError)) throw thrown;
      });
  }
  const offsets = Object.entries(options.offsets ?? {}).filter(([name]) => hasDataset(whole, name));
  arrangeRuns(whole, { ...options, offsets: Object.fromEntries(offsets) });
  return {
    first: whole.usualDisplayRange()?.min,
    offsetsNs: new Map(whole.datasets.map(({ name, displayOffsetNs }) => [name, displayOffsetNs])),
  };
}
