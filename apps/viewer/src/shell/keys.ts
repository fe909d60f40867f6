// The keys that work anywhere on the page.
import { seriesRef } from "@pj/charts";
import { ask, status } from "../state/connection.js";
import { chooseFiles, loadLayout, saveLayout } from "../state/files.js";
import { attempt } from "../state/notices.js";
import { openDialog } from "../state/open-views.js";
import { isPlaying, togglePlayback } from "../state/playback.js";
import { addPlot, plotted } from "../state/plots.js";
import { toggleTheme } from "../state/preferences.js";
import { timeline } from "../state/timeline.js";

/** Keys, as `KeyboardEvent.key` names them, and what they do. `place` tells which of them was pressed. */
export interface Shortcut {
  readonly keys: readonly string[];
  readonly help: string;
  run(place: number): void;
}

async function stepCursor(forward: boolean): Promise<void> {
  const time = await ask("step", {
    series: [...plotted.value.values()].map(seriesRef),
    time: timeline.cursor,
    forward,
  });
  if (time !== null) timeline.goTo(time);
}

function playOrPause(): void {
  const live = status.value?.live;
  if (live && !live.hasEnded) attempt(ask("setPaused", { isPaused: !live.isPaused }));
  else togglePlayback();
}

function releaseCursors(): void {
  if (isPlaying.value) togglePlayback();
  timeline.releaseCursors();
}

/** Every shortcut, in the order of the help. */
export const SHORTCUTS: readonly Shortcut[] = [
  {
    keys: ["/"],
    help: "Search series",
    run: () => document.querySelector("pj-series-picker")?.focus(),
  },
  { keys: [" "], help: "Play; or pause and resume live data", run: playOrPause },
  { keys: ["ArrowLeft", "ArrowRight"], help: "Pan", run: (place) => timeline.pan(place === 0 ? -0.1 : 0.1) },
  { keys: ["+", "-", "="], help: "Zoom at the cursor", run: (place) => timeline.zoom(place === 1 ? 2 : 0.5) },
  { keys: ["f"], help: "Show everything, or follow live data", run: () => timeline.reset() },
  { keys: [",", "."], help: "Step to the previous or next sample", run: (place) => attempt(stepCursor(place === 1)) },
  { keys: ["m"], help: "Put the second cursor at the cursor", run: () => timeline.setMark(timeline.cursor) },
  { keys: ["Escape"], help: "Release the cursors", run: releaseCursors },
  { keys: ["n"], help: "New plot", run: () => addPlot({ kind: "time", series: [] }) },
  { keys: ["d"], help: "Derived series", run: () => (openDialog.value = "derive") },
  { keys: ["e"], help: "Export the visible range", run: () => (openDialog.value = "export") },
  { keys: ["o"], help: "Open files", run: chooseFiles },
  { keys: ["s", "l"], help: "Save or load a layout", run: (place) => (place === 0 ? saveLayout() : loadLayout()) },
  { keys: ["t"], help: "Light or dark", run: toggleTheme },
  { keys: ["?"], help: "This help", run: () => (openDialog.value = "keys") },
];

/** Runs the shortcut for a key, unless something else has a use for it. */
export function onShortcut(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  // The event's own target would be the element whose shadow root holds the field.
  const target = event.composedPath()[0] as Element;
  const isTaken = target.closest("input, textarea, select, dialog") ?? (key === " " && target.closest("button"));
  if (isTaken || ctrlKey || metaKey || altKey || defaultPrevented) return;
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run(shortcut.keys.indexOf(key));
}
