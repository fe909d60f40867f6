import type { Range, Timestamp } from "@pj/base";
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { status } from "./connection.js";

/** A stretch of display time. */
export type Span = Range<Timestamp>;

const SECOND = 1_000_000_000n;
const NARROWEST_NS = 10n;
const FURTHEST = 2n ** 64n;

/** The range that the user has chosen. Without one the view shows everything, or follows live data. */
export const chosenRange: Signal<Span | undefined> = signal();

/** How much of live data is in view while the view follows it. */
const followSpanNs: Signal<bigint> = signal(10n * SECOND);

/** Where the user has put the cursor. */
export const chosenCursor: Signal<Timestamp | undefined> = signal();

/** Whether the cursor stays where it is when the pointer moves. */
export const isPinned: Signal<boolean> = signal(false);

/** The second cursor, from which differences are taken. */
export const mark: Signal<Timestamp | undefined> = signal();

const liveEdge = computed(() => (status.value?.live?.hasEnded ? undefined : status.value?.live?.edge));
const dataStart = computed(() => status.value?.range?.min ?? 0n);
const dataEnd = computed(() => status.value?.range?.max ?? SECOND);

/** Where the data lies. It is never a single instant. */
export const fullRange: ReadonlySignal<Span> = computed(() => {
  const [min, max] = [dataStart.value, dataEnd.value];
  return max - min >= NARROWEST_NS ? { min, max } : { min: min - SECOND / 2n, max: max + SECOND / 2n };
});

/** Whether the view moves with the newest live data. */
export const isFollowing: ReadonlySignal<boolean> = computed(() => !chosenRange.value && liveEdge.value !== undefined);

/** What all plots show. */
export const visibleRange: ReadonlySignal<Span> = computed(() => {
  if (chosenRange.value) return chosenRange.value;
  const edge = liveEdge.value;
  return edge === undefined ? fullRange.value : { min: edge - followSpanNs.value, max: edge };
});

/** The time at which values are read. Until it is placed, that is the end of the view. */
export const cursor: ReadonlySignal<Timestamp> = computed(() => chosenCursor.value ?? visibleRange.value.max);

/** A length of time multiplied by a number. */
function scaled(ns: bigint, factor: number): bigint {
  return BigInt(Math.round(Number(ns) * factor));
}

/** The time at a share of a span, from 0 at its start to 1 at its end. */
export function timeAt({ min, max }: Span, share: number): Timestamp {
  return min + scaled(max - min, share);
}

/** How far into a span a time lies. */
export function shareOf({ min, max }: Span, time: Timestamp): number {
  return Number(time - min) / Number(max - min);
}

/** Shows a range, unless it is too narrow or too far away to draw. */
export function showRange(range: Span): void {
  if (range.max - range.min >= NARROWEST_NS && range.min > -FURTHEST && range.max < FURTHEST) chosenRange.value = range;
}

/** Shows everything, or follows live data. */
export function resetView(): void {
  batch(() => {
    chosenRange.value = undefined;
    if (liveEdge.value === undefined) return;
    chosenCursor.value = undefined;
    isPinned.value = false;
  });
}

/** Widens the view by a factor, around a time that stays in place. A view that follows live data keeps doing so. */
export function zoom(factor: number, around: Timestamp): void {
  const { min, max } = visibleRange.value;
  const zoomed = { min: around - scaled(around - min, factor), max: around + scaled(max - around, factor) };
  const spanNs = zoomed.max - zoomed.min;
  if (!isFollowing.value) showRange(spanNs === max - min && factor > 1 ? { min: min - 1n, max: max + 1n } : zoomed);
  else if (spanNs >= NARROWEST_NS && spanNs < FURTHEST) followSpanNs.value = spanNs;
}

/** Shows a range moved by a share of its width. */
export function pan(share: number, from: Span = visibleRange.value): void {
  const shiftNs = scaled(from.max - from.min, share);
  showRange({ min: from.min + shiftNs, max: from.max + shiftNs });
}

/** Pins the cursor at a time, and moves the view there if that is out of sight. */
export function goTo(time: Timestamp): void {
  batch(() => {
    const share = shareOf(visibleRange.value, time);
    if (share < 0 || share > 1) pan(share - 0.5);
    chosenCursor.value = time;
    isPinned.value = true;
  });
}
