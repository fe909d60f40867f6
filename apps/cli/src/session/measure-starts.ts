import { PjError, type Timestamp } from "@pj/base";
import { type Recording, type RecordingOptions, Runtime } from "@pj/runtime";
import { type Arrangement, arrangeRuns } from "./arrange-runs.js";

/** Where some recordings start, by all of their topics. */
export interface Starts {
  /** The earliest, in display time. */
  readonly first: Timestamp | undefined;
  /** Each dataset's display offset, once they are arranged. */
  readonly offsetsNs: ReadonlyMap<string, bigint>;
}

/**
 * Loads recordings whole, only to see where they start. `+10s` and `--align start` must mean the same whichever topics
 * `--topic` then leaves.
 */
export async function measureStarts(
  { plugins }: Runtime,
  recordings: readonly { readonly name: string; open(): Promise<Recording> }[],
  options: RecordingOptions,
  arrangement: Arrangement,
): Promise<Starts> {
  const whole = new Runtime({ plugins: plugins.list() });
  for (const recording of recordings) {
    try {
      await whole.load(await recording.open(), { ...options, name: recording.name, wantsTopic: undefined });
    } catch (thrown) {
      // The real load reports it.
      if (!(thrown instanceof PjError)) throw thrown;
    }
  }
  const offsets = arrangement.offsets.filter(({ dataset }) => hasDataset(whole, dataset));
  arrangeRuns(whole, { ...arrangement, offsets });
  return {
    first: whole.usualDisplayRange()?.min,
    offsetsNs: new Map(whole.datasets.map(({ name, displayOffsetNs }) => [name, displayOffsetNs])),
  };
}

function hasDataset(runtime: Runtime, name: string): boolean {
  try {
    return runtime.dataset(name) !== undefined;
  } catch {
    return false;
  }
}
