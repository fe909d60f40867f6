/** Keeps a few emptied row buffers for the next write, as fresh memory costs more to touch than to fill. */
import { RowBuffer } from "./row-buffer.js";

/** One for a stage, and one for merging its late rows. */
const MOST_KEPT = 2;
const MOST_KEPT_BYTES = 2 ** 22;

const kept: RowBuffer[] = [];

/** An empty buffer. */
export function takeBuffer(): RowBuffer {
  return kept.pop() ?? new RowBuffer();
}

/** Takes a buffer that nothing refers to any more. */
export function releaseBuffer(rows: RowBuffer): void {
  if (kept.length >= MOST_KEPT || rows.byteLength > MOST_KEPT_BYTES) return;
  rows.clear();
  kept.push(rows);
}
