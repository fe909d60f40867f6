import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { isPlaying } from "../state/playback.js";
import {
  chosenCursor,
  goTo,
  isFollowing,
  isPinned,
  mark,
  pan,
  resetView,
  shareOf,
  showRange,
  type Span,
  timeAt,
  visibleRange,
  zoom,
} from "../state/timeline.js";

interface Drag {
  readonly range: Span;
  readonly share: number;
  readonly clientX: number;
  readonly selects: boolean;
  hasMoved: boolean;
}

interface TimeGesturesProps {
  /** Widens the vertical axis by a factor, around a share of its height. */
  readonly onZoomY: (factor: number, share: number) => void;
  readonly onReset: () => void;
}

const CLICK_SLACK_PX = 4;

/** Where an event lies in the element that handles it, from 0 to 1, rightwards and upwards. */
export function placeOf({ clientX, clientY, currentTarget }: MouseEvent): { x: number; y: number } {
  const { left, bottom, width, height } = (currentTarget as Element).getBoundingClientRect();
  return { x: (clientX - left) / width, y: (bottom - clientY) / height };
}

/** The factor by which a turn of the wheel widens an axis. */
export function wheelFactor({ deltaX, deltaY, deltaMode }: WheelEvent): number {
  const pixels = (deltaY || deltaX) * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 40);
  return Math.exp(Math.max(-1, Math.min(1, pixels / 400)));
}

function CursorLines(): VNode {
  const lineAt = (time: bigint | undefined, kind: string): VNode | null => {
    const share = time === undefined ? -1 : shareOf(visibleRange.value, time);
    return share >= 0 && share <= 1 ? <div class={`cursor-line ${kind}`} style={{ left: `${100 * share}%` }} /> : null;
  };
  return (
    <>
      {lineAt(mark.value, "mark")}
      {lineAt(chosenCursor.value, isPinned.value ? "pinned" : "")}
    </>
  );
}

/** The cursors of a time plot, and what the pointer does there. */
export function TimeGestures({ onZoomY, onReset }: TimeGesturesProps): VNode {
  const drag = useRef<Drag | undefined>(undefined);
  const [selection, setSelection] = useState<readonly [number, number] | undefined>(undefined);

  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const { clientX, shiftKey: selects } = event;
    drag.current = { range: visibleRange.value, share: placeOf(event).x, clientX, selects, hasMoved: false };
  };
  const onPointerMove = (event: PointerEvent): void => {
    const [start, { x }] = [drag.current, placeOf(event)];
    if (!start) {
      if (!isPinned.value) chosenCursor.value = timeAt(visibleRange.value, x);
      return;
    }
    start.hasMoved ||= Math.abs(event.clientX - start.clientX) > CLICK_SLACK_PX;
    if (!start.hasMoved) return;
    if (start.selects) setSelection([Math.max(0, Math.min(start.share, x)), Math.min(1, Math.max(start.share, x))]);
    else pan(start.share - x, start.range);
  };
  const endDrag = (): void => {
    drag.current = undefined;
    setSelection(undefined);
  };
  const onPointerUp = (): void => {
    const start = drag.current;
    if (selection)
      showRange({ min: timeAt(visibleRange.value, selection[0]), max: timeAt(visibleRange.value, selection[1]) });
    else if (start?.hasMoved === false && start.selects) mark.value = timeAt(start.range, start.share);
    else if (start?.hasMoved === false) goTo(timeAt(start.range, start.share));
    endDrag();
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const { x, y } = placeOf(event);
    if (event.shiftKey) onZoomY(wheelFactor(event), y);
    else if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) pan(event.deltaX / 1000);
    else zoom(wheelFactor(event), timeAt(visibleRange.value, x));
  };
  const onDblClick = (): void => {
    isPinned.value = isPlaying.value;
    resetView();
    onReset();
  };
  // Live values would otherwise stay stuck at a time that scrolls out of view.
  const onPointerLeave = (): void => {
    if (isFollowing.value && !isPinned.value) chosenCursor.value = undefined;
  };

  return (
    <div
      class="gestures"
      onPointerCancel={endDrag}
      {...{ onPointerDown, onPointerMove, onPointerUp, onPointerLeave, onWheel, onDblClick }}
    >
      {selection && (
        <div class="selection" style={{ left: `${100 * selection[0]}%`, right: `${100 - 100 * selection[1]}%` }} />
      )}
      <CursorLines />
    </div>
  );
}
