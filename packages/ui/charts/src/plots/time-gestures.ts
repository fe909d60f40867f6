// What the plots against time do with the pointer and the keys: they move their timeline, and tell the page.
import type { Timestamp } from "@pj/base";
import type { SeriesRef } from "@pj/client";
import type { TemplateResult } from "lit";
import type { ClientElement } from "../elements/client-element.js";
import { emit } from "../elements/events.js";
import { shareOf, timeAt } from "../timeline.js";
import { cursorLine, Gestures } from "./gestures.js";

/** What a plot against time adds to the gestures. */
export interface TimeTarget {
  /** The series whose samples the cursor steps through. */
  series(): readonly SeriesRef[];
  zoomValues(factor: number, share: number): void;
  fitValues(): void;
}

/** Runs what the user did, and tells the page what that changed. */
export function reportGesture(plot: ClientElement, gesture: () => void): void {
  const { timeline } = plot;
  const cursorsOf = (): string => [timeline.chosenCursor, timeline.mark, timeline.isPinned].join();
  const before = { range: timeline.range, cursors: cursorsOf() };
  gesture();
  plot.requestUpdate();
  const { range, isFollowing, cursor, mark, isPinned } = timeline;
  if (range !== before.range) emit(plot, "pj-range", { range, isFollowing });
  if (cursorsOf() !== before.cursors) emit(plot, "pj-cursor", { cursor, mark, isPinned });
}

/** Gives what renders the layer that takes a plot's input, with the cursors in it. */
export function timeGestures(plot: ClientElement, target: TimeTarget): () => TemplateResult {
  const timeOf = (share: number): Timestamp => timeAt(plot.timeline.range, share);
  const step = async (direction: "forward" | "back"): Promise<void> => {
    // A failure here is one of the connection, which the element shows anyway.
    const time = await plot.client?.step(target.series(), plot.timeline.cursor, direction).catch(() => null);
    if (typeof time === "bigint") reportGesture(plot, () => plot.timeline.goTo(time));
  };
  const gestures = new Gestures({
    pan: (share) => plot.timeline.pan(share),
    zoom: (factor, x) => plot.timeline.zoom(factor, x === undefined ? x : timeOf(x)),
    zoomValues: (factor, y) => target.zoomValues(factor, y),
    select: (from, to) => plot.timeline.show({ min: timeOf(from), max: timeOf(to) }),
    hover(x) {
      const { timeline } = plot;
      if (timeline.isPinned) return;
      if (x !== undefined) timeline.setCursor(timeOf(x));
      // Live values would otherwise stay stuck at a time that scrolls out of view.
      else if (timeline.isFollowing) timeline.setCursor(undefined);
    },
    click(x, hasShift) {
      const { timeline } = plot;
      const { chosenCursor, isPinned, mark } = timeline;
      if (hasShift) timeline.setMark(timeOf(x));
      else timeline.goTo(timeOf(x));
      return () => {
        timeline.setCursor(chosenCursor);
        timeline.setPinned(isPinned);
        timeline.setMark(mark);
      };
    },
    reset() {
      plot.timeline.reset();
      target.fitValues();
    },
    keys: {
      f: () => plot.timeline.reset(),
      m: () => plot.timeline.setMark(plot.timeline.cursor),
      Escape: () => plot.timeline.releaseCursors(),
      ",": () => void step("back"),
      ".": () => void step("forward"),
      ArrowUp: () => target.zoomValues(0.8, 0.5),
      ArrowDown: () => target.zoomValues(1.25, 0.5),
    },
    run: (gesture) => reportGesture(plot, gesture),
  });
  return () => {
    const { range, chosenCursor, mark, isPinned } = plot.timeline;
    const lineAt = (time: Timestamp | undefined, kind: string): unknown =>
      cursorLine(time === undefined ? time : shareOf(range, time), kind);
    const cursors = [lineAt(mark, "mark"), lineAt(chosenCursor, isPinned ? "pinned" : "")];
    return gestures.render("Time axis: the arrow keys pan, plus and minus zoom", cursors);
  };
}
