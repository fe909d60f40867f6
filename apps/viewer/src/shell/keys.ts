// The keys that work anywhere on the page.
import { seriesRef } from "@pj/charts";
import { ask, status } from "../state/connection.js";
import { attempt } from "../state/notices.js";
import { openDialog } from "../state/open-views.js";
import { isPlaying, togglePlayback } from "../state/playback.js";
import { toggleTheme } from "../state/preferences.js";
import { timeline } from "../state/timeline.js";
import { chosenTab, tabPlace, tabs } from "../work/board.js";
import { chooseFiles } from "../work/files.js";
import { redo, undo } from "../work/history.js";
import { addPlot, plotOf } from "../work/plots.js";
import { plotted } from "../work/plotted.js";
import { loadLayout, saveLayout } from "../work/side-files.js";

/** Keys, as `KeyboardEvent.key` names them in lower case, and what they do. `place` tells which of them was pressed. */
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

function turnTab(step: number): void {
  chosenTab.value = (tabPlace.value + step + tabs.value.length) % tabs.value.length;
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
  { keys: ["n"], help: "New plot", run: () => addPlot(plotOf([])) },
  { keys: ["[", "]"], help: "Previous or next tab", run: (place) => turnTab(place === 0 ? -1 : 1) },
  { keys: ["a"], help: "Add a note at the cursor", run: () => (openDialog.value = "note") },
  { keys: ["Ctrl+z", "Ctrl+y", "Ctrl+Shift+z"], help: "Undo or redo", run: (place) => (place === 0 ? undo() : redo()) },
  { keys: ["d"], help: "Derived series", run: () => (openDialog.value = "derive") },
  { keys: ["e"], help: "Export samples", run: () => (openDialog.value = "export") },
  { keys: ["o"], help: "Open files", run: chooseFiles },
  { keys: ["s", "l"], help: "Save or load a layout", run: (place) => (place === 0 ? saveLayout() : loadLayout()) },
  { keys: ["t"], help: "Light or dark", run: toggleTheme },
  { keys: ["?"], help: "This help", run: () => (openDialog.value = "keys") },
];

/** Caps Lock changes a letter's case, so that tells nothing. Some keyboards need AltGr, which counts as Ctrl and Alt, for a sign. */
function nameOf(event: KeyboardEvent): string | undefined {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.getModifierState("AltGraph")) return key;
  if (altKey) return undefined;
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${key}` : key;
}

/** Runs the shortcut for a key, unless something else has a use for it. */
export function onShortcut(event: KeyboardEvent): void {
  const key = nameOf(event);
  // The event's own target would be the element whose shadow root holds the field.
  const target = event.composedPath()[0] as Element;
  const takers = key?.startsWith("Ctrl+")
    ? "input:not([type=checkbox]), textarea, dialog"
    : "input, textarea, select, dialog, [popover]";
  const isTaken = target.closest(takers) ?? (key === " " && target.closest("button"));
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key!));
  if (isTaken || event.defaultPrevented || !shortcut) return;
  event.preventDefault();
  shortcut.run(shortcut.keys.indexOf(key!));
}
