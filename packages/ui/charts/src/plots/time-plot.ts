// <pj-plot>: series against time, over the range of a timeline.
import type { Timestamp } from "@pj/base";
import type { Reading, SeriesRef } from "@pj/client";
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations } from "lit";
import { liveIntervalMs, setFollowing } from "../canvas/live-turns.js";
import { type Extent, stretched } from "../draw/extent.js";
import type { Figure } from "../draw/figure.js";
import { LANE_PX } from "../draw/paint-bands.js";
import { timeFigure } from "../draw/time-figure.js";
import { emit } from "../elements/events.js";
import type { EntryContent } from "../elements/legend.js";
import { type PlotCurve, seriesKey } from "../elements/plot-series.js";
import { type PlotParts, SeriesPlot } from "../elements/series-plot.js";
import { showBrief, showDifference, showValue } from "../format/values.js";
import { shareOf, type Span, timeAt } from "../timeline.js";
import { cursorLine, Gestures } from "./gestures.js";
import { LOOK_AHEAD, lookAhead, OVERSCAN, overscan, serves } from "./overscan.js";

const MOST_BUCKETS = 8192;
/** Live data that has moved by less than a pixel is still asked for this often. */
const SLOWEST_LIVE_MS = 70;
const VALUE_LENGTH = { least: 8, most: 12 };
const AXIS_PX = 38;
/** Old points are drawn on a new range only after this long, as that is in vain if the new ones come first. */
const DATA_PATIENCE_MS = { moved: 40, following: 400 };
/** Nobody can read values that change faster. */
const LIVE_VALUES = { atMostEveryMs: 200 };

const placeIn = (series: readonly SeriesRef[] | undefined, ref: SeriesRef | undefined): number =>
  ref && series ? series.map(seriesKey).indexOf(seriesKey(ref)) : -1;

/** Numbers as lines, integers and bools as steps, and text as lanes. The legend has the values at the cursor. */
export class PlotElement extends SeriesPlot {
  static override properties: PropertyDeclarations = {
    yRange: {
      attribute: "y-range",
      converter: (text: string | null) =>
        text
          ?.trim()
          .split(/[\s,]+/)
          .map(Number),
    },
  };

  static override styles: CSSResultGroup = [
    SeriesPlot.styles,
    css`
      :host([lanes-only]) {
        height: auto;
      }
      :host([lanes-only]) .body {
        flex: 1 0 var(--_lanes);
      }
      .name span {
        color: var(--_muted);
      }
    `,
  ];

  /** The ends of the vertical axis. Without them it fits what is in view. */
  declare yRange: Extent | undefined;

  readonly #traces = this.query((client, request: { series: SeriesRef[]; range: Span; buckets: number }, signal) =>
    client.call("traces", request, { signal }),
  );
  readonly #values = this.query((client, request: { series: SeriesRef[]; times: Timestamp[] }, signal) =>
    client.call("valuesAt", request, { signal }),
  );
  #range: Span | undefined;
  #laneCount = 0;
  /** The length of each entry's longest value so far. Were it to shrink, the legend would keep wrapping anew and shake the plot. */
  #valueLengths = { curves: this.curves, byPlace: [] as number[] };

  readonly #gestures = new Gestures({
    pan: (share) => this.timeline.pan(share),
    zoom: (factor, x) => this.timeline.zoom(factor, x === undefined ? x : this.#timeAt(x)),
    zoomValues: (factor, y) => this.#zoomValues(factor, y),
    select: (from, to) => this.timeline.show({ min: this.#timeAt(from), max: this.#timeAt(to) }),
    hover: (x) => this.#hover(x),
    click: (x, hasShift) => (hasShift ? this.timeline.setMark(this.#timeAt(x)) : this.timeline.goTo(this.#timeAt(x))),
    reset: () => {
      this.timeline.setPinned(false);
      this.timeline.reset();
      if (this.yRange) this.change({ yRange: undefined });
    },
    keys: {
      f: () => this.timeline.reset(),
      m: () => this.timeline.setMark(this.timeline.cursor),
      Escape: () => this.timeline.releaseCursors(),
      ",": () => void this.#step("back"),
      ".": () => void this.#step("forward"),
      ArrowUp: () => this.#zoomValues(0.8, 0.5),
      ArrowDown: () => this.#zoomValues(1.25, 0.5),
    },
    run: (gesture) => this.#report(gesture),
  });

  /** The curves that are drawn as lines or steps, and so would suit an XY or spectrum plot. */
  get lines(): PlotCurve[] {
    const { request, answer } = this.#traces;
    const numeric = request?.series.filter((_, i) => answer?.traces[i]?.kind === "line") ?? [];
    return numeric.flatMap((ref) => this.curveOf(ref) ?? []);
  }

  /** @internal */
  protected askForCurves(): boolean {
    const { range, cursor, mark, isMoving, chosenCursor } = this.timeline;
    const series = this.shownSeries;
    const widthPx = this.canvas.area?.width ?? 0;
    const [asked, widths] = isMoving ? [lookAhead(range), LOOK_AHEAD] : [overscan(range), OVERSCAN];
    const buckets = Math.min(MOST_BUCKETS, Math.ceil(widths * widthPx));
    const isWanted = buckets > 0 && series.length > 0;
    setFollowing(this.canvas, isMoving && isWanted);
    const pixelMs = Math.min(SLOWEST_LIVE_MS, Number(range.max - range.min) / 1e6 / widthPx);
    const pacing = isMoving ? { atMostEveryMs: Math.max(pixelMs, liveIntervalMs()) } : {};
    this.#traces.ask(this.source(), isWanted ? { series, range: asked, buckets } : undefined, pacing);
    const all = this.curves.flatMap(({ ref }) => ref ?? []);
    const values = { series: all, times: mark === undefined ? [cursor] : [cursor, mark] };
    const isRunning = isMoving && chosenCursor === undefined;
    this.#values.ask(this.source(), all.length > 0 ? values : undefined, isRunning ? LIVE_VALUES : {});

    const { request, answer, isStale } = this.#traces;
    const hasSeries = request?.series.map(seriesKey).join() === series.map(seriesKey).join();
    const isAtHand = hasSeries && request.buckets === buckets && serves(request.range, range);
    this.canvas.redrawFor([answer, this.curves, this.yRange, isMoving]);
    if (range !== this.#range)
      this.canvas.redraw(isMoving && isStale ? DATA_PATIENCE_MS.following : isAtHand ? 0 : DATA_PATIENCE_MS.moved);
    this.#range = range;
    return !this.canvas.area || (isStale && !isAtHand && !(isMoving && hasSeries));
  }

  /** @internal */
  protected figure(): Figure {
    const { request, answer } = this.#traces;
    const colors = request?.series.map((ref) => this.curveOf(ref)?.color ?? "transparent");
    return timeFigure(answer, this.timeline.range, {
      colors,
      yRange: this.yRange,
      isMoving: this.timeline.isMoving,
      dataEnd: this.timeline.dataRange.max,
    });
  }

  /** @internal */
  protected parts(): PlotParts {
    const { range, chosenCursor, mark, isPinned } = this.timeline;
    const lineAt = (time: Timestamp | undefined, kind: string): unknown =>
      cursorLine(time === undefined ? time : shareOf(range, time), kind);
    const cursors = [lineAt(mark, "mark"), lineAt(chosenCursor, isPinned ? "pinned" : "")];
    return {
      entry: (curve) => this.#entry(curve),
      overlay: this.#gestures.render("Time axis: the arrow keys pan, plus and minus zoom", cursors),
      hint: this.curves.length === 0 ? `No series yet${this.editable ? "; pick one, or drag it here" : ""}` : undefined,
    };
  }

  /** @internal A plot of nothing but lanes needs no more height than those. */
  protected override updated(): void {
    const kinds = this.#traces.answer?.traces.map((trace) => trace?.kind) ?? [];
    const laneCount = kinds.includes("line") ? 0 : kinds.filter((kind) => kind === "bands").length;
    if (laneCount === this.#laneCount) return;
    this.#laneCount = laneCount;
    this.toggleAttribute("lanes-only", laneCount > 0);
    const body = this.renderRoot.querySelector<HTMLElement>(".body")!;
    body.style.setProperty("--_lanes", `${laneCount * LANE_PX + AXIS_PX}px`);
  }

  #entry({ ref, place }: PlotCurve): EntryContent {
    const [now, marked] = (this.#values.answer ?? []).map(
      (readings): Reading | null | undefined => readings[placeIn(this.#values.request?.series, ref)],
    );
    const difference = showDifference(marked, now);
    const trace = this.#traces.answer?.traces[placeIn(this.#traces.request?.series, ref)];
    const text = now ? showBrief(now.value) : "–";
    if (this.#valueLengths.curves !== this.curves) this.#valueLengths = { curves: this.curves, byPlace: [] };
    const { byPlace } = this.#valueLengths;
    byPlace[place] = Math.min(VALUE_LENGTH.most, Math.max(byPlace[place] ?? VALUE_LENGTH.least, text.length));
    const title = now ? showValue(now.value, now.type) : "No sample yet";
    return {
      symbol: trace?.kind === "bands" ? html`<i class="swatch lane"></i>` : undefined,
      detail: html`<output aria-live="off" title=${title} .style=${`min-width:${byPlace[place]}ch`}>${text}</output>${
          difference ? html`<span class="difference">Δ ${difference}</span>` : nothing
        }`,
      isMissing: ref ? trace === null : this.error !== undefined,
    };
  }

  #timeAt(share: number): Timestamp {
    return timeAt(this.timeline.range, share);
  }

  #hover(x: number | undefined): void {
    const { timeline } = this;
    if (timeline.isPinned) return;
    if (x !== undefined) timeline.setCursor(this.#timeAt(x));
    // Live values would otherwise stay stuck at a time that scrolls out of view.
    else if (timeline.isFollowing) timeline.setCursor(undefined);
  }

  #zoomValues(factor: number, share: number): void {
    const { y } = this.figure();
    if (y) this.change({ yRange: stretched(y, factor, share) });
  }

  async #step(direction: "forward" | "back"): Promise<void> {
    // A failure here is one of the connection, which the element shows anyway.
    const time = await this.client?.step(this.shownSeries, this.timeline.cursor, direction).catch(() => null);
    if (typeof time === "bigint") this.#report(() => this.timeline.goTo(time));
  }

  /** Runs what the user did, and tells the page what that changed. */
  #report(gesture: () => void): void {
    const { timeline } = this;
    const cursorsOf = (): string => [timeline.chosenCursor, timeline.mark, timeline.isPinned].join();
    const before = { range: timeline.range, cursors: cursorsOf() };
    gesture();
    this.requestUpdate();
    const { range, isFollowing, cursor, mark, isPinned } = timeline;
    if (range !== before.range) emit(this, "pj-range", { range, isFollowing });
    if (cursorsOf() !== before.cursors) emit(this, "pj-cursor", { cursor, mark, isPinned });
  }
}
