// Lays the datasets of a runtime over each other in time.
import { parseDuration, PjError, unwrap } from "@pj/base";
import type { Runtime } from "@pj/runtime";

/** How several runs are laid over each other. */
export interface Arrangement {
  /** Takes each dataset's start to time 0. */
  readonly align?: "start" | undefined;
  /** How much earlier to move each of these datasets, on top of `align`: nanoseconds, or text such as `2.5s`. */
  readonly offsets?: Readonly<Record<string, bigint | string>> | undefined;
  /** Folds all datasets into the first, as parts of one recording. */
  readonly merge?: boolean | undefined;
}

/**
 * Applies the offsets, then merges, then aligns; so split files are aligned as the one recording that they are.
 * `alignedNs` has the offsets that align them, where the loaded topics cannot tell.
 */
export function arrangeRuns(
  runtime: Runtime,
  { align, offsets = {}, merge }: Arrangement,
  alignedNs?: ReadonlyMap<string, bigint>,
): void {
  if (align !== undefined && align !== "start")
    throw new PjError("bad-argument", `runs cannot be aligned at ${String(align)}; pass \`align: "start"\``);
  for (const [name, offset] of Object.entries(offsets)) {
    const dataset = runtime.dataset(name);
    const offsetNs = typeof offset === "bigint" ? offset : unwrap(parseDuration(String(offset)));
    runtime.setDisplayOffset(dataset, dataset.displayOffsetNs + offsetNs);
  }
  const [first, ...rest] = runtime.datasets;
  if (merge && first) runtime.merge(first, rest);
  for (const dataset of align ? runtime.datasets : []) {
    const { name, displayOffsetNs, usualRange } = dataset;
    runtime.setDisplayOffset(dataset, alignedNs?.get(name) ?? displayOffsetNs + (usualRange?.min ?? 0n));
  }
}
