// Moves the cursor through the data in real time.
import { minBigInt } from "@pj/base";
import { shareOf } from "@pj/charts";
import { batch, type Signal, signal } from "@preact/signals";
import { timeline } from "./timeline.js";

/** Whether the cursor is moving by itself. */
export const isPlaying: Signal<boolean> = signal(false);

/** Seconds of data for each second of playback. */
export const speed: Signal<number> = signal(1);

let frame = 0;

function advance(lastMs: number | undefined, nowMs: number): void {
  const next = timeline.cursor + BigInt(Math.round((nowMs - (lastMs ?? nowMs)) * 1e6 * speed.value));
  const end = timeline.dataRange.max;
  batch(() => {
    timeline.setCursor(minBigInt(next, end));
    timeline.setPinned(true);
    isPlaying.value = next < end;
    const share = shareOf(timeline.range, timeline.cursor);
    // The view turns a page when the cursor leaves it.
    if (share > 1 || share < 0) timeline.pan(share);
  });
  if (isPlaying.value) frame = requestAnimationFrame((laterMs) => advance(nowMs, laterMs));
}

/** Starts playback at the cursor, or from the view's start if the cursor is at its end; or stops it. */
export function togglePlayback(): void {
  cancelAnimationFrame(frame);
  isPlaying.value = !isPlaying.value;
  if (!isPlaying.value) return;
  const { min, max } = timeline.range;
  const isInside = timeline.cursor >= min && timeline.cursor < max && timeline.cursor < timeline.dataRange.max;
  if (!isInside) timeline.setCursor(min);
  frame = requestAnimationFrame((nowMs) => advance(undefined, nowMs));
}
