import type { VNode } from "preact";
import { showBytes, showCount } from "../format/values.js";
import { status } from "../state/connection.js";

/** What live inputs deliver, and what they lose. */
export function LiveFigures(): VNode {
  const live = status.value?.live;
  if (!live) return <div class="live-figures" />;
  const figures = {
    Messages: showCount(live.messages),
    Rate: `${showCount(Math.round(live.messagesPerSecond))}/s`,
    Data: `${showBytes(Math.round(live.bytesPerSecond))}/s`,
    Queued: showCount(live.queued),
    Lag: `${Math.round(live.lagMs)} ms`,
    Unreadable: showCount(live.unreadable),
    Dropped: showCount(live.dropped),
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
