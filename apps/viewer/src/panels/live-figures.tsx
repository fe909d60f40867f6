// The counts of a live source, in the bar at the bottom.
import { showBytes, showCount } from "@pj/charts/format";
import { effect, signal } from "@preact/signals";
import type { VNode } from "preact";
import { calmed } from "../state/calmed.js";
import { status } from "../state/connection.js";

const shown = signal(status.peek()?.live);
const show = calmed(() => (shown.value = status.peek()?.live));
effect(() => show(!status.value?.live));

/** What live inputs deliver, and what they lose. */
export function LiveFigures(): VNode {
  const live = shown.value;
  if (!live) return <div class="live-figures" />;
  // From right to left. A narrow window leaves out the last ones, so the losses come first.
  const figures = {
    Dropped: showCount(live.dropped),
    Unreadable: showCount(live.unreadable),
    Messages: showCount(live.messages),
    Rate: `${showCount(Math.round(live.messagesPerSecond))}/s`,
    Lag: `${Math.round(live.lagMs)} ms`,
    Queued: showCount(live.queued),
    Data: `${showBytes(Math.round(live.bytesPerSecond))}/s`,
  };
  return (
    <div class="live-figures">
      {Object.entries(figures).map(([name, text]) => (
        <label key={name} class={(name === "Dropped" || name === "Unreadable") && text !== "0" ? "bad" : ""}>
          {name} <output aria-live="off">{text}</output>
        </label>
      ))}
    </div>
  );
}
