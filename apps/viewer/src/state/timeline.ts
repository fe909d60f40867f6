// The one timeline that all plots share, with its values as signals for the rest of the page.
import type { Timestamp } from "@pj/base";
import { type Span, Timeline } from "@pj/charts";
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { calmed } from "./calmed.js";
import { client } from "./connection.js";

const LEAST_MARGIN_NS = 1_000_000_000n;

/** It outlives a change of client. */
export const timeline: Timeline = new Timeline();

/** A new box after each change, since a signal takes the same object for no change. */
const changed = signal({ timeline });
const tell = calmed(() => (changed.value = { timeline }));
let lastChoices = "";
timeline.subscribe(() => {
  const { isFollowing: follows, chosenCursor, mark: second, isPinned: pinned } = timeline;
  const choices = [follows, chosenCursor, second, pinned].join();
  tell(!follows || choices !== lastChoices);
  lastChoices = choices;
});
effect(() => client.value && timeline.attach(client.value));

function signalOf<Name extends keyof Timeline>(name: Name): ReadonlySignal<Timeline[Name]> {
  return computed(() => changed.value.timeline[name]);
}

export const visibleRange: ReadonlySignal<Span> = signalOf("range");
export const chosenRange: ReadonlySignal<Span | undefined> = signalOf("chosenRange");
export const dataRange: ReadonlySignal<Span> = signalOf("dataRange");
export const isFollowing: ReadonlySignal<boolean> = signalOf("isFollowing");
export const cursor: ReadonlySignal<Timestamp> = signalOf("cursor");
export const isPinned: ReadonlySignal<boolean> = signalOf("isPinned");
export const mark: ReadonlySignal<Timestamp | undefined> = signalOf("mark");

/** The stretch between the two cursors, if there are two. */
export const betweenCursors: ReadonlySignal<Span | undefined> = computed(() => {
  const [a, b] = [cursor.value, mark.value];
  return b === undefined ? undefined : a < b ? { min: a, max: b } : { min: b, max: a };
});

/** Puts the two cursors on the ends of a stretch, and shows it with some time on each side. */
export function showStretch({ min, max }: Span): void {
  const marginNs = max - min > LEAST_MARGIN_NS ? max - min : LEAST_MARGIN_NS;
  timeline.show({ min: min - marginNs, max: max + marginNs });
  timeline.setMark(min);
  timeline.goTo(max);
}

/** Forgets the range and the cursors, for when the times that they were set by have changed. */
export function clearTimeline(): void {
  timeline.reset();
  timeline.releaseCursors();
  timeline.setCursor(undefined);
}
