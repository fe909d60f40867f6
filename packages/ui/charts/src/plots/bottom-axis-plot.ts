// What the spectrum and the histogram share: a horizontal axis of numbers that the user pans and zooms.
import type { Axis } from "@pj/client";
import type { PropertyDeclarations, TemplateResult } from "lit";
import type { Extent } from "../draw/extent.js";
import { valueOn, zoomed } from "../draw/scale.js";
import { withEnds } from "../elements/events.js";
import { SeriesPlot } from "../elements/series-plot.js";
import { cursorLine, Gestures } from "./gestures.js";

/** A plot whose gestures set the ends of its `bottom` axis. */
export abstract class BottomAxisPlot extends SeriesPlot {
  static override properties: PropertyDeclarations = { bottom: { type: Object } };

  /** The horizontal axis. By default it holds all that there is. */
  declare bottom: Axis | undefined;

  /** @internal Where the pointer is, as a share of the axis. */
  protected pointer: number | undefined;

  readonly #gestures = new Gestures({
    pan: (share) => {
      const [least, most] = this.limits();
      const [min, max] = [this.valueAt(share), this.valueAt(1 + share)];
      if (share < 0 ? this.valueAt(0) > least : this.valueAt(1) < most) this.#show({ min, max });
    },
    zoom: (factor, x = 0.5) => this.#show(zoomed(this.figure().x, factor, x)),
    select: (from, to) => this.#show({ min: this.valueAt(from), max: this.valueAt(to) }),
    hover: (x) => (this.pointer = x),
    reset: () => this.#show({ min: -Infinity, max: Infinity }),
    run: (gesture) => {
      gesture();
      this.requestUpdate();
    },
  });

  /** @internal Where the data ends along the axis. */
  protected abstract limits(): Extent;

  /** @internal The value at a share of the axis. */
  protected valueAt(share: number): number {
    return valueOn(this.figure().x, share);
  }

  /** @internal */
  protected renderGestures(name: string): TemplateResult {
    return this.#gestures.render(`${name} axis: the arrow keys pan, plus and minus zoom`, cursorLine(this.pointer));
  }

  #show({ min, max }: { min: number; max: number }): void {
    const [least, most] = this.limits();
    const ends = min <= least && max >= most ? undefined : { min: Math.max(min, least), max: Math.min(max, most) };
    const isChange = ends ? ends.min < ends.max : (this.bottom?.min ?? this.bottom?.max) !== undefined;
    if (isChange) this.change({ bottom: withEnds(this.bottom, ends) });
  }
}
