import { batch, type Signal, signal } from "@preact/signals";
import { chosenCursor, cursor, fullRange, isPinned, pan, shareOf, visibleRange } from "./timeline.js";

/** Whether the cursor is moving by itself. */
export const isPlaying: Signal<boolean> = signal(false);

/** Seconds of data for each second of playback. */
export const speed: Signal<number> = signal(1);

let frame = 0;

function advance(lastMs: number | undefined, nowMs: number): void {
  const next = cursor.value + BigInt(Math.round((nowMs - (lastMs ?? nowMs)) * 1e6 * speed.value));
  const end = fullRange.value.max;
  batch(() => {
    chosenCursor.value = next < end ? next : end;
    isPlaying.value = next < end;
    const share = shareOf(visibleRange.value, cursor.value);
    // The view turns a page when the cursor leaves it.
    if (share > 1 || share < 0) pan(share);
  });
  if (isPlaying.value) frame = requestAnimationFrame((laterMs) => advance(nowMs, laterMs));
}

/** Starts playback at the cursor, or from the view's start if the cursor is at its end; or stops it. */
export function togglePlayback(): void {
  cancelAnimationFrame(frame);
  isPlaying.value = !isPlaying.value;
  if (!isPlaying.value) return;
  const { min, max } = visibleRange.value;
  const isInside = cursor.value >= min && cursor.value < max && cursor.value < fullRange.value.max;
  if (!isInside) chosenCursor.value = min;
  isPinned.value = true;
  frame = requestAnimationFrame((nowMs) => advance(undefined, nowMs));
}
