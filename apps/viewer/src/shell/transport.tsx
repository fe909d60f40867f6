// The bar under the plots, which moves the cursor and the view.
import { shareOf, timeAt } from "@pj/charts";
import { decimalsFor, showDuration, showNumber, showTime, unitOf } from "@pj/charts/format";
import { computed } from "@preact/signals";
import { Maximize2, Pause, Pin, Play, SkipForward, X } from "lucide-preact";
import type { VNode } from "preact";
import { ask, status } from "../state/connection.js";
import { attempt } from "../state/notices.js";
import { isPlaying, speed, togglePlayback } from "../state/playback.js";
import {
  betweenCursors,
  chosenRange,
  cursor,
  dataRange,
  isFollowing,
  isPinned,
  timeline,
  visibleRange,
} from "../state/timeline.js";
import { Button } from "./controls.js";
import { TimeField } from "./time-field.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5, 10];

const showsEverything = computed(() => !chosenRange.value);
const shown = (time: bigint): string => showTime(time, decimalsFor(visibleRange.value));

/** All of the data as a track, with the view and the cursor on it. Dragging on it moves the cursor. */
function Scrubber(): VNode {
  const percentOf = (time: bigint): number => 100 * Math.max(0, Math.min(1, shareOf(dataRange.value, time)));
  const { min, max } = visibleRange.value;
  const scrub = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    timeline.goTo(timeAt(dataRange.value, Math.max(0, Math.min(1, (clientX - left) / width))));
  };
  return (
    <div
      class="scrubber"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        scrub(event);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && scrub(event)}
    >
      <div class="in-view" style={{ left: `${percentOf(min)}%`, right: `${100 - percentOf(max)}%` }} />
      <div class="knob" style={{ left: `${percentOf(cursor.value)}%` }} />
    </div>
  );
}

function Difference({ ns }: { ns: bigint }): VNode {
  return (
    <span class="difference">
      Δ{" "}
      <output aria-label="Time between the cursors" aria-live="off">
        {showDuration(ns)}
      </output>
      {ns !== 0n && <span class="note">{showNumber(1e9 / Number(ns), 3)} Hz</span>}
      <Button label="Remove the second cursor" icon={X} look="icon" onClick={() => timeline.setMark(undefined)} />
    </span>
  );
}

/** Apart from the rest of the bar, since a pan changes these in every frame. */
function ViewFields(): VNode {
  const { min, max } = visibleRange.value;
  return (
    <>
      <TimeField
        label="Start of the view"
        time={min}
        text={shown(min)}
        onTime={(time) => timeline.show({ min: time, max: time < max ? max : time + max - min })}
      />
      <span class="note">to</span>
      <TimeField
        label="End of the view"
        time={max}
        text={shown(max)}
        onTime={(time) => timeline.show({ min: time > min ? min : time - max + min, max: time })}
      />
    </>
  );
}

/** Playback, the cursors and the visible range. */
export function Transport(): VNode {
  const live = status.value?.live?.hasEnded ? undefined : status.value?.live;
  return (
    <div class="transport">
      {live ? (
        <Button
          label={live.isPaused ? "Resume" : "Pause"}
          hint="Nothing is lost while paused (Space)"
          icon={live.isPaused ? Play : Pause}
          look={live.isPaused ? "primary" : "plain"}
          onClick={() => attempt(ask("setPaused", { isPaused: !live.isPaused }))}
        />
      ) : (
        <>
          <Button
            label={isPlaying.value ? "Stop" : "Play"}
            icon={isPlaying.value ? Pause : Play}
            look="icon"
            isPressed={isPlaying.value}
            onClick={togglePlayback}
          />
          <select
            aria-label="Speed"
            value={speed.value}
            onChange={(event) => (speed.value = Number(event.currentTarget.value))}
          >
            {SPEEDS.map((factor) => (
              <option key={factor} value={factor}>
                {factor}×
              </option>
            ))}
          </select>
        </>
      )}
      <span class="fields">
        <Button
          label="Pin the cursor"
          icon={Pin}
          look="icon"
          isPressed={isPinned.value}
          onClick={() => timeline.setPinned(!isPinned.value)}
        />
        <TimeField label="Cursor" time={cursor.value} onTime={(time) => timeline.goTo(time)} />
        <span class="note">{unitOf(cursor.value)}</span>
      </span>
      {betweenCursors.value && <Difference ns={betweenCursors.value.max - betweenCursors.value.min} />}
      <Scrubber />
      <span class="fields range">
        <ViewFields />
        {live ? (
          <Button
            label="Follow"
            hint="Follow the newest data (F)"
            icon={SkipForward}
            look="quiet"
            isPressed={isFollowing.value}
            onClick={() => (isFollowing.value ? timeline.show(timeline.range) : timeline.reset())}
          />
        ) : (
          <Button
            label="Show everything"
            icon={Maximize2}
            look="icon"
            isDisabled={showsEverything.value}
            onClick={() => timeline.reset()}
          />
        )}
      </span>
    </div>
  );
}
