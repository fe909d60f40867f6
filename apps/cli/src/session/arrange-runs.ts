import type { Runtime } from "@pj/runtime";

/** How several runs are laid over each other. */
export interface Arrangement {
  readonly alignsStarts: boolean;
  readonly offsets: readonly { readonly dataset: string; readonly offsetNs: bigint }[];
  readonly merges: boolean;
}

/**
 * Applies the offsets, then merges, then aligns; so split files are aligned as the one recording that they are.
 * `alignedNs` has the offsets that align them, where the loaded topics cannot tell.
 */
export function arrangeRuns(
  runtime: Runtime,
  { alignsStarts, offsets, merges }: Arrangement,
  alignedNs?: ReadonlyMap<string, bigint>,
): void {
  for (const { dataset: name, offsetNs } of offsets) {
    const dataset = runtime.dataset(name);
    runtime.setDisplayOffset(dataset, dataset.displayOffsetNs + offsetNs);
  }
  const [first, ...rest] = runtime.datasets;
  if (merges && first) runtime.merge(first, rest);
  for (const dataset of alignsStarts ? runtime.datasets : []) {
    const { name, displayOffsetNs, usualRange } = dataset;
    runtime.setDisplayOffset(dataset, alignedNs?.get(name) ?? displayOffsetNs + (usualRange?.min ?? 0n));
  }
}
