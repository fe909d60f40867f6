// Goes through topics that are too large for memory, a window of time after another.
import { ALL_TIME, type Range, type Timestamp } from "@pj/base";
import type { Dataset, StoredDataset } from "../dataset.js";
import type { SelectedTopic } from "../export/selected-topics.js";
import type { ExportHost } from "../export/export-host.js";
import { storedRange } from "../time/display-time.js";
import type { Extent } from "./extents.js";

/** A window is this share of the bound. The last one lingers until it is collected, and readers and writers need room too. */
const WINDOWS_IN_MEMORY = 4;
const EXTENTS_PER_TOPIC = 32;
const STEPS_PER_WINDOW = 8;

/** Cuts a range so that each window has about so many bytes, taking those of an extent to be evenly spread. */
function planWindows(extents: readonly Extent[], range: Range<Timestamp>, windowBytes: number): Range<Timestamp>[] {
  const totalBytes = extents.reduce((sum, { byteLength }) => sum + byteLength, 0);
  const stepCount = Math.ceil((STEPS_PER_WINDOW * totalBytes) / windowBytes / EXTENTS_PER_TOPIC) || 1;
  const steps = extents.flatMap(({ range: { min, max }, byteLength }) => {
    const count = Math.max(stepCount, Math.ceil((STEPS_PER_WINDOW * byteLength) / windowBytes));
    const endOf = (step: number): Timestamp => min + ((max - min) * BigInt(step + 1)) / BigInt(count);
    return Array.from({ length: count }, (_, step) => ({ end: endOf(step), byteLength: byteLength / count }));
  });
  const windows: Range<Timestamp>[] = [];
  let [min, heldBytes] = [range.min, 0];
  for (const { end, byteLength } of steps.sort((a, b) => Number(a.end - b.end))) {
    if (end < min || end >= range.max || (heldBytes += byteLength) < windowBytes) continue;
    windows.push({ min, max: end });
    [min, heldBytes] = [end + 1n, 0];
  }
  return windows.length === 0 ? [range] : [...windows, { min, max: range.max }];
}

/**
 * Gives windows that make up a range of display times, one at least. The topics' rows in each are in memory at the moment
 * that it is given. Under `maxMemoryBytes`, what had to be read is then dropped again.
 */
export async function* fetchInWindows(
  runtime: ExportHost,
  topics: readonly SelectedTopic[],
  range: Range<Timestamp> = ALL_TIME,
  { signal, atOnce }: { readonly signal?: AbortSignal | undefined; readonly atOnce?: boolean } = {},
): AsyncGenerator<Range<Timestamp>, void> {
  const names = new Map<Dataset, Set<string>>();
  for (const { source } of topics)
    names.set(source.dataset, (names.get(source.dataset) ?? new Set<string>()).add(source.topic));
  const unread = topics.flatMap(({ source: { dataset, topic } }) => {
    const { lazy } = dataset as StoredDataset;
    const isUnread = lazy && lazy.maxMemoryBytes < Infinity && !lazy.has(topic, storedRange({ dataset }, range));
    return isUnread ? { dataset, topic, lazy } : [];
  });
  const extents = unread.flatMap(({ dataset: { displayOffsetNs }, topic, lazy }) =>
    lazy.extentsOf(topic).map(({ range: { min, max }, byteLength }) => ({
      range: { min: min - displayOffsetNs, max: max - displayOffsetNs },
      byteLength,
    })),
  );
  const mostBytes = unread.reduce((least, { lazy }) => Math.min(least, lazy.maxMemoryBytes), Infinity);
  // A reader that cannot skip by time gives its topics whole, and is then not asked again.
  const dropAllBut = (kept?: Range<Timestamp>): void => {
    for (const { dataset, topic, lazy } of unread)
      if (lazy.topics.has(topic) && !(kept && lazy.has(topic, storedRange({ dataset }, kept)))) lazy.evict(topic);
  };
  try {
    for (const window of atOnce ? [range] : planWindows(extents, range, mostBytes / WINDOWS_IN_MEMORY)) {
      dropAllBut(window);
      await runtime.fetch([], {
        topics: (name, dataset) => names.get(dataset)?.has(name) === true,
        range: window,
        signal,
      });
      yield window;
    }
  } finally {
    dropAllBut();
  }
}
