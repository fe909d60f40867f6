// The handle that resizes a pane.
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";

interface SplitterProps {
  readonly label: string;
  readonly sizePx: Signal<number>;
  /** The side on which the resized pane lies. */
  readonly pane: "left" | "right" | "below";
}

const SMALLEST_PX = 120;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -24, ArrowUp: -24, ArrowRight: 24, ArrowDown: 24 };

/** A border that resizes the pane beside it, by the pointer or the arrow keys. */
export function Splitter({ label, sizePx, pane }: SplitterProps): VNode {
  const isLevel = pane === "below";
  const move = (byPx: number): void => {
    const largest = 0.6 * (isLevel ? innerHeight : innerWidth);
    sizePx.value = Math.min(largest, Math.max(SMALLEST_PX, sizePx.value + (pane === "left" ? byPx : -byPx)));
  };
  return (
    <div
      class="splitter"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={isLevel ? "horizontal" : "vertical"}
      aria-valuenow={Math.round(sizePx.value)}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        const { x, y } = currentTarget.getBoundingClientRect();
        if (currentTarget.hasPointerCapture(pointerId)) move(isLevel ? clientY - y : clientX - x);
      }}
      onKeyDown={(event) => {
        if (!KEY_STEPS[event.key]) return;
        event.preventDefault();
        move(KEY_STEPS[event.key]!);
      }}
    />
  );
}
