// One reading of a lazy recording, and what it says about the rows that it skipped.
import { type DatasetId, type Deferral, WarningLog } from "@pj/base";
import { loadRecording, type Readers, type RecordingOptions } from "../load/load-recording.js";
import type { Recording } from "../load/recording.js";
import type { LoadedRun } from "../load/loaded-runs.js";
import type { Stores } from "../stores.js";
import { type FieldChoice, withOnlyFields } from "./field-choice.js";
import { Outline } from "./outline.js";

/** What a pass has given. */
export interface Pass {
  readonly runs: LoadedRun[];
  /** For each topic that it did not write whole. */
  readonly skipped: ReadonlyMap<string, Outline>;
  /** By the topic whose parser gave them, and under `undefined` those of the file's own reader. */
  readonly warnings: ReadonlyMap<string | undefined, WarningLog>;
}

/** What a pass asks of its source. */
export interface PassPlan extends Omit<Deferral, "skip"> {
  /** Hears whenever the rows so far have been committed, and may drop them. */
  readonly drain?: (dataset: DatasetId) => void;
  /** The fields of a topic whose values are stored. Default: all. */
  readonly fieldsOf?: ((topic: string) => FieldChoice) | undefined;
}

/** Reads a recording into new datasets of the stores. Without a plan nothing is skipped. */
export async function readPass(
  stores: Stores,
  readers: Readers,
  recording: Recording,
  options: RecordingOptions,
  plan?: PassPlan,
): Promise<Pass> {
  const skipped = new Map<string, Outline>();
  const warnings = new Map<string | undefined, WarningLog>();
  const runs = await loadRecording(stores, readers, recording, options, {
    drain: plan?.drain,
    narrow: plan?.fieldsOf && ((views) => withOnlyFields(views, plan.fieldsOf!)),
    deferral: plan && {
      neededOf: plan.neededOf,
      notes: plan.notes,
      isShortOfMemory: plan.isShortOfMemory,
      skip(topic, rows) {
        if (!skipped.has(topic)) skipped.set(topic, new Outline());
        skipped.get(topic)!.add(rows);
      },
    },
    onWarning({ code, message, count }, topic) {
      if (!warnings.has(topic)) warnings.set(topic, new WarningLog());
      warnings.get(topic)!.add(code, message, count);
    },
  });
  return { runs, skipped, warnings };
}

/** Whether all that a listing has skipped is as it says, whatever else is damaged. */
export function isExact({ skipped }: Pass): boolean {
  return [...skipped.values()].every((outline) => outline.isExact);
}

/** Whether a pass met damage, after which the file's index cannot be taken at its word. */
export function metDamage({ warnings }: Pass): boolean {
  return (warnings.get(undefined)?.list() ?? []).some(({ code }) => code === "corrupt" || code === "bad-time");
}
