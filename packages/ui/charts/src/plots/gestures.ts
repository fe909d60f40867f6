// Turns the pointer, the wheel, fingers and keys on a plotting area into moves along its horizontal axis.
import { html, nothing, type TemplateResult } from "lit";

/** What a plot does for each gesture. Places are shares of the area, from 0 to 1, rightwards and upwards. */
export interface GestureTarget {
  /** Moves the view by a share of its width. */
  pan(share: number): void;
  /** Widens the view by a factor, around a place; from the keyboard, around one of the plot's choosing. */
  zoom(factor: number, x?: number): void;
  zoomValues?(factor: number, y: number): void;
  select(from: number, to: number): void;
  /** The pointer is at a place, or has left. */
  hover(x: number | undefined): void;
  /** Gives what takes the click back, should it turn out to be half of a double click. */
  click?(x: number, hasShift: boolean): () => void;
  reset(): void;
  /** More keys, by `KeyboardEvent.key`. A letter is in lower case, and works in both. */
  readonly keys?: Readonly<Record<string, () => void>>;
  /** Runs each gesture, so that the plot can tell what it changed. */
  run(gesture: () => void): void;
}

const CLICK_SLACK_PX = 4;
/** Fingers that are nearer than this would zoom wildly. */
const LEAST_PINCH_PX = 20;

function wheelFactor({ deltaX, deltaY, deltaMode }: WheelEvent): number {
  const pixels = (deltaY || deltaX) * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 40);
  return Math.exp(Math.max(-1, Math.min(1, pixels / 400)));
}

/** A vertical line at a place, if that is in view. */
export function cursorLine(share: number | undefined, kind = ""): unknown {
  if (share === undefined || share < 0 || share > 1) return nothing;
  return html`<div class="cursor-line ${kind}" .style=${`left:${100 * share}%`}></div>`;
}

/** The layer over a plotting area that takes input. One finger pans and two pinch; a vertical swipe scrolls the page. */
export class Gestures {
  readonly #target: GestureTarget;
  /** The `clientX` of each pointer that is down, as far as it has been acted on. */
  readonly #pointers = new Map<number, number>();
  #drag: { readonly startX: number; readonly selects: boolean; hasMoved: boolean } | undefined;
  #selection: readonly [number, number] | undefined;
  /** What takes back each of the last two clicks, the later one first. */
  #undos: readonly ((() => void) | undefined)[] = [];

  constructor(target: GestureTarget) {
    this.#target = target;
  }

  /** The layer, with the plot's cursors in it. */
  render(label: string, cursors: unknown): TemplateResult {
    const [from, to] = this.#selection ?? [0, 0];
    return html`<div
      class="gestures"
      part="area"
      tabindex="0"
      role="application"
      aria-label=${label}
      @pointerdown=${this}
      @pointermove=${this}
      @pointerup=${this}
      @pointercancel=${this}
      @pointerleave=${this}
      @wheel=${this}
      @dblclick=${this}
      @keydown=${this}
    >
      <div class="selection" ?hidden=${!this.#selection} .style=${`left:${100 * from}%;right:${100 - 100 * to}%`}></div>
      ${cursors}
    </div>`;
  }

  handleEvent(event: Event): void {
    this.#target.run(() => {
      if (event instanceof KeyboardEvent) return this.#onKey(event);
      const box = (event.currentTarget as Element).getBoundingClientRect();
      if (event.type === "dblclick") {
        for (const undo of this.#undos) undo?.();
        this.#undos = [];
        this.#target.reset();
      } else if (event instanceof WheelEvent) this.#onWheel(event, box);
      else this.#onPointer(event as PointerEvent, box);
    });
  }

  #onPointer(event: PointerEvent, box: DOMRect): void {
    const { type, pointerId, clientX } = event;
    const x = (clientX - box.left) / box.width;
    if (type === "pointerleave") this.#target.hover(undefined);
    else if (type === "pointerdown") {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(pointerId);
      this.#pointers.set(pointerId, clientX);
      this.#drag = { startX: x, selects: event.shiftKey, hasMoved: this.#pointers.size > 1 };
    } else if (type === "pointermove") {
      if (this.#pointers.has(pointerId)) this.#onDrag(pointerId, clientX, box);
      else if (!this.#drag) this.#target.hover(x);
    } else if (this.#pointers.delete(pointerId) && this.#pointers.size === 0) {
      const [drag, selection] = [this.#drag!, this.#selection];
      this.#drag = this.#selection = undefined;
      if (type === "pointercancel") return;
      if (selection) this.#target.select(...selection);
      this.#undos = [drag.hasMoved ? undefined : this.#target.click?.(drag.startX, drag.selects), this.#undos[0]];
    }
  }

  #onDrag(pointerId: number, clientX: number, { left, width }: DOMRect): void {
    const [drag, before] = [this.#drag!, this.#pointers.get(pointerId)!];
    drag.hasMoved ||= Math.abs(clientX - before) > CLICK_SLACK_PX;
    if (!drag.hasMoved) return;
    this.#pointers.set(pointerId, clientX);
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    if (other !== undefined) {
      // Each event moves one finger, so the view is stretched around the other, and the data stays under both.
      const apart = (from: number): number => Math.max(LEAST_PINCH_PX, Math.abs(from - other));
      this.#target.zoom(apart(before) / apart(clientX), (other - left) / width);
    } else if (drag.selects) {
      const x = (clientX - left) / width;
      this.#selection = [Math.max(0, Math.min(drag.startX, x)), Math.min(1, Math.max(drag.startX, x))];
    } else this.#target.pan((before - clientX) / width);
  }

  #onWheel(event: WheelEvent, { left, bottom, width, height }: DOMRect): void {
    event.preventDefault();
    if (event.shiftKey) this.#target.zoomValues?.(wheelFactor(event), (bottom - event.clientY) / height);
    else if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) this.#target.pan(event.deltaX / 1000);
    else this.#target.zoom(wheelFactor(event), (event.clientX - left) / width);
  }

  #onKey(event: KeyboardEvent): void {
    const target = this.#target;
    const keys: GestureTarget["keys"] = {
      ArrowLeft: () => target.pan(-0.1),
      ArrowRight: () => target.pan(0.1),
      "+": () => target.zoom(0.5),
      "=": () => target.zoom(0.5),
      "-": () => target.zoom(2),
      f: () => target.reset(),
      ...target.keys,
    };
    const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    // Escape may also close a dialog that the plot is in.
    if (event.key !== "Escape") event.preventDefault();
    action();
  }
}
