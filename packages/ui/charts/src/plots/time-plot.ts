// <pj-plot>: series against time, over the range of a timeline.
import type { Timestamp } from "@pj/base";
import type { Axis, Reading, SeriesRef } from "@pj/client";
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations } from "lit";
import { FRAME_MS, liveIntervalMs, setFollowing } from "../canvas/live-turns.js";
import type { Figure } from "../draw/figure.js";
import type { Look } from "../draw/looks.js";
import { LANE_PX } from "../draw/paint-bands.js";
import type { TimeNote } from "../draw/paint-notes.js";
import type { LegendEntry } from "../draw/picture.js";
import { zoomed } from "../draw/scale.js";
import { sidesOf, timeFigure } from "../draw/time-figure.js";
import { withEnds } from "../elements/events.js";
import type { EntryContent } from "../elements/legend.js";
import { type PlotCurve, seriesKey } from "../elements/plot-series.js";
import { type PlotParts, SeriesPlot } from "../elements/series-plot.js";
import { showBrief, showDifference, showValue } from "../format/values.js";
import type { Span } from "../timeline.js";
import { LIVE_VALUES } from "../query.js";
import { LOOK_AHEAD, lookAhead, OVERSCAN, overscan, serves } from "./overscan.js";
import { timeGestures } from "./time-gestures.js";

const MOST_BUCKETS = 8192;
/** Live data that has moved by less than a pixel is still asked for this often. */
const SLOWEST_LIVE_MS = 70;
const VALUE_LENGTH = { least: 8, most: 12 };
const AXIS_PX = 38;
/** Old points are drawn on a new range only after this long, as that is in vain if the new ones come first. */
const DATA_PATIENCE_MS = { moved: 40, following: 400 };

const placeIn = (series: readonly SeriesRef[] | undefined, ref: SeriesRef | undefined): number =>
  ref && series ? series.map(seriesKey).indexOf(seriesKey(ref)) : -1;

/** Numbers as lines, integers and bools as steps, and text as lanes. The legend has the values at the cursor. */
export class PlotElement extends SeriesPlot {
  static override properties: PropertyDeclarations = { right: { type: Object }, notes: { attribute: false } };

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

  /** The right axis. It is there while a series is on it: by its `axis`, or because its unit is not that of the left. */
  declare right: Axis | undefined;
  /** Notes and failures to show on the time axis. */
  declare notes: readonly TimeNote[] | undefined;

  readonly #traces = this.query((client, request: { series: SeriesRef[]; range: Span; buckets: number }, signal) =>
    client.call("traces", request, { signal }),
  );
  readonly #values = this.query((client, request: { series: SeriesRef[]; times: Timestamp[] }, signal) =>
    client.call("valuesAt", request, { signal }),
  );
  #range: Span | undefined;
  /** The axis of each trace that is a line. */
  #sides: readonly Look["axis"][] = [];
  #laneCount = 0;
  /** The length of each entry's longest value so far. Were it to shrink, the legend would keep wrapping anew and shake the plot. */
  #valueLengths = { curves: this.curves, byPlace: [] as number[] };

  readonly #renderGestures = timeGestures(this, {
    series: () => this.shownSeries,
    zoomValues: (factor, share) => {
      const { y, right } = this.figure();
      this.change({
        ...(y && { left: withEnds(this.left, zoomed(y, factor, share)) }),
        ...(right && { right: withEnds(this.right, zoomed(right, factor, share)) }),
      });
    },
    fitValues: () => {
      const hasEnds = [this.left, this.right].some((axis) => (axis?.min ?? axis?.max) !== undefined);
      if (hasEnds) this.change({ left: withEnds(this.left, undefined), right: withEnds(this.right, undefined) });
    },
  });

  /** The curves that are drawn as lines or steps, and so would suit an XY or spectrum plot. */
  get lines(): PlotCurve[] {
    const { request, answer } = this.#traces;
    const numeric = request?.series.filter((_, i) => answer?.traces[i]?.kind === "line") ?? [];
    return numeric.flatMap((ref) => this.curveOf(ref) ?? []);
  }

  /** @internal A request that waits for its turn reaches only a little past the view that it was made for. */
  protected override get isAwaitingRows(): boolean {
    const { min, max } = this.timeline.range;
    return (
      this.#traces.isStale &&
      ((LOOK_AHEAD - 1) * Number(max - min)) / 1e6 > 4 * Math.max(SLOWEST_LIVE_MS, liveIntervalMs())
    );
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
    const pacing = isMoving ? { atMostEveryMs: Math.max(pixelMs, liveIntervalMs()), gridMs: FRAME_MS } : {};
    this.#traces.ask(this.source(), isWanted ? { series, range: asked, buckets } : undefined, pacing);
    const all = this.curves.flatMap(({ ref }) => ref ?? []);
    const values = { series: all, times: mark === undefined ? [cursor] : [cursor, mark] };
    const isRunning = isMoving && chosenCursor === undefined;
    this.#values.ask(this.source(), all.length > 0 ? values : undefined, isRunning ? LIVE_VALUES : {});

    const { request, answer, isStale } = this.#traces;
    const hasSeries = request?.series.map(seriesKey).join() === series.map(seriesKey).join();
    const isAtHand = hasSeries && request.buckets === buckets && serves(request.range, range);
    if (this.canvas.redrawFor([answer, this.curves, this.left, this.right, this.notes, isMoving]))
      this.#sides = sidesOf(answer?.traces ?? [], this.#looks());
    this.canvas.alignWith(this.timeline, this.#sides.includes("right"));
    if (range !== this.#range)
      this.canvas.redraw(isMoving && isStale ? DATA_PATIENCE_MS.following : isAtHand ? 0 : DATA_PATIENCE_MS.moved);
    this.#range = range;
    return !this.canvas.area || (isStale && !isAtHand && !(isMoving && hasSeries));
  }

  /** @internal */
  protected figure(): Figure {
    const { range, isMoving, dataRange } = this.timeline;
    const { left, right, notes } = this;
    const options = { looks: this.#looks(), left, right, notes, isMoving, dataEnd: dataRange.max };
    return timeFigure(this.#traces.answer, range, options);
  }

  /** @internal */
  protected override pictureLegend(): LegendEntry[] {
    const curves = this.curves.filter(({ ref, hidden }) => ref && !hidden);
    return curves.map((curve) => ({ ...curve, axis: this.#sides[placeIn(this.#traces.request?.series, curve.ref)] }));
  }

  /** @internal */
  protected parts(): PlotParts {
    const { request, answer } = this.#traces;
    return {
      entry: (curve) => this.#entry(curve),
      entryInputs: [
        this.#values.answer,
        this.#sides.join(),
        answer?.traces.map((trace) => trace?.kind).join(),
        request?.series.map(seriesKey).join(),
      ],
      overlay: this.#renderGestures(),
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

  #entry(curve: PlotCurve): EntryContent {
    const { ref, place } = curve;
    const [now, marked] = (this.#values.answer ?? []).map(
      (readings): Reading | null | undefined => readings[placeIn(this.#values.request?.series, ref)],
    );
    const difference = showDifference(marked, now);
    const asked = placeIn(this.#traces.request?.series, ref);
    const trace = this.#traces.answer?.traces[asked];
    const text = now ? showBrief(now.value) : "–";
    if (this.#valueLengths.curves !== this.curves) this.#valueLengths = { curves: this.curves, byPlace: [] };
    const { byPlace } = this.#valueLengths;
    byPlace[place] = Math.min(VALUE_LENGTH.most, Math.max(byPlace[place] ?? VALUE_LENGTH.least, text.length));
    const title = now ? showValue(now.value, now.type) : "No sample yet";
    return {
      symbol: trace?.kind === "bands" ? html`<i class="swatch lane"></i>` : undefined,
      detail: html`<output aria-live="off" title=${title} .style=${`min-width:${byPlace[place]}ch`}>${text}</output>${
          difference ? html`<span class="difference">Δ ${difference}</span>` : nothing
        }${this.#sideMark(curve, this.#sides[asked])}`,
      isMissing: ref ? trace === null : this.error !== undefined,
    };
  }

  /** A series that has been removed since it was asked for is not seen. */
  #looks(): Look[] {
    return this.#traces.request?.series.map((ref) => this.curveOf(ref) ?? { color: "transparent" }) ?? [];
  }

  /** Marks a curve of the right axis and, if the plot is editable, moves a curve from one axis to the other. */
  #sideMark(curve: PlotCurve, side: Look["axis"]): unknown {
    const isRight = side === "right";
    if (!side || !(isRight || this.editable)) return nothing;
    return html`<button
      class="side"
      title="Right axis"
      aria-label="Right axis for ${curve.label}"
      aria-pressed=${isRight}
      ?disabled=${!this.editable}
      @click=${() => this.restyle(curve, { axis: isRight ? "left" : "right" })}
    >
      R
    </button>`;
  }
}
