import { Maximize2, Pause, Pin, Play, SkipForward, X } from "lucide-preact";
import type { VNode } from "preact";
import { decimalsFor, parseTime, showDuration, showTime, unitOf } from "../format/times.js";
import { showNumber } from "../format/values.js";
import { placeOf } from "../plot/time-gestures.js";
import { ask, status } from "../state/connection.js";
import { attempt } from "../state/notices.js";
import { isPlaying, speed, togglePlayback } from "../state/playback.js";
import {
  chosenRange,
  cursor,
  fullRange,
  goTo,
  isFollowing,
  isPinned,
  mark,
  resetView,
  shareOf,
  showRange,
  timeAt,
  visibleRange,
} from "../state/timeline.js";
import { Button, ValueField } from "./controls.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5, 10];

function TimeField({ label, time, onTime }: { label: string; time: bigint; onTime: (time: bigint) => void }): VNode {
  const onEnter = (text: string): boolean => {
    const typed = parseTime(text);
    if (typed !== undefined) onTime(typed);
    return typed !== undefined;
  };
  return <ValueField label={label} text={showTime(time, decimalsFor(visibleRange.value))} onEnter={onEnter} />;
}

/** All of the data as a track, with the view and the cursor on it. Dragging on it moves the cursor. */
function Scrubber(): VNode {
  const percentOf = (time: bigint): number => 100 * Math.max(0, Math.min(1, shareOf(fullRange.value, time)));
  const { min, max } = visibleRange.value;
  const scrub = (event: PointerEvent): void =>
    goTo(timeAt(fullRange.value, Math.max(0, Math.min(1, placeOf(event).x))));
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
      {ns !== 0n && <span class="note">{showNumber(Math.abs(1e9 / Number(ns)), 3)} Hz</span>}
      <Button label="Remove the second cursor" icon={X} look="icon" onClick={() => (mark.value = undefined)} />
    </span>
  );
}

/** Playback, the cursors and the visible range. */
export function Transport(): VNode {
  const live = status.value?.live?.hasEnded ? undefined : status.value?.live;
  const { min, max } = visibleRange.value;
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
          onClick={() => (isPinned.value = !isPinned.value)}
        />
        <TimeField label="Cursor" time={cursor.value} onTime={goTo} />
        <span class="note">{unitOf(cursor.value)}</span>
      </span>
      {mark.value !== undefined && <Difference ns={cursor.value - mark.value} />}
      <Scrubber />
      <span class="fields range">
        <TimeField
          label="Start of the view"
          time={min}
          onTime={(time) => showRange({ min: time, max: time < max ? max : time + max - min })}
        />
        <span class="note">to</span>
        <TimeField
          label="End of the view"
          time={max}
          onTime={(time) => showRange({ min: time > min ? min : time - max + min, max: time })}
        />

        {live ? (
          <Button
            label="Follow"
            hint="Follow the newest data (F)"
            icon={SkipForward}
            look="quiet"
            isPressed={isFollowing.value}
            onClick={() => (isFollowing.value ? showRange({ min, max }) : resetView())}
          />
        ) : (
          <Button
            label="Show everything"
            icon={Maximize2}
            look="icon"
            isDisabled={!chosenRange.value}
            onClick={resetView}
          />
        )}
      </span>
    </div>
  );
}
