// <pj-series-picker>: datasets, topics and fields, with a search and their values at the cursor.
import type { Timestamp } from "@pj/base";
import type { Catalog, SeriesRef } from "@pj/client";
import { type CSSResultGroup, html, type PropertyDeclarations, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Color } from "../draw/theme.js";
import { ClientElement } from "../elements/client-element.js";
import { emit } from "../elements/events.js";
import { icon } from "../elements/icons.js";
import { seriesKey } from "../elements/plot-series.js";
import { SeriesPlot } from "../elements/series-plot.js";
import { baseStyles } from "../elements/styles.js";
import { LIVE_VALUES } from "../query.js";
import { pickerRow, pickerStyles, ROW_PX, seriesOf } from "./picker-row.js";
import { foldKey, type Row, rowsOf } from "./rows.js";

const KEY_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 20, PageUp: -20 };
const SPARE_ROWS = 4;
const PACING = { settleMs: 30, atLeastEveryMs: 80 };

/** Only the lines in view are in the page, or asked about, so it takes any number of series. */
export class SeriesPickerElement extends ClientElement {
  static override properties: PropertyDeclarations = { htmlFor: { attribute: "for" }, plotted: { attribute: false } };
  static override styles: CSSResultGroup = [baseStyles, pickerStyles];

  /** The id of a plot. A click then adds a series to it, or takes it off. */
  declare htmlFor: string | undefined;
  /** The series to mark with their colours. Default: those of the plot that `for` names. */
  declare plotted: readonly (SeriesRef & { readonly color?: Color | undefined })[] | undefined;

  readonly #catalog = this.query((client, _request: object, signal) => client.catalog({ signal }));
  readonly #values = this.query((client, request: { series: SeriesRef[]; times: Timestamp[] }, signal) =>
    client.call("valuesAt", request, { signal }),
  );
  #search = "";
  /** The keys of the lines that the user has folded or unfolded. Each search starts with none, so that no fold hides a match. */
  readonly #folds = { inList: new Set<string>(), inSearch: new Set<string>() };
  #listed: { readonly catalog: Catalog | undefined; readonly rows: Row[]; readonly firstMatch: number } | undefined;
  #chosen: number | undefined;
  #inView = { start: 0, end: 0 };
  #stop: (() => void) | undefined;

  /** Puts the caret in the search field, with its text selected. */
  override focus(options?: FocusOptions): void {
    const input = this.shadowRoot?.querySelector("input");
    input?.focus(options);
    input?.select();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const observer = new ResizeObserver(() => this.#measure());
    observer.observe(this);
    const root = this.getRootNode();
    const onDraw = ({ target }: Event): void => {
      if (this.htmlFor && target === this.#plot) this.requestUpdate();
    };
    root.addEventListener("pj-draw", onDraw);
    this.#stop = () => {
      observer.disconnect();
      root.removeEventListener("pj-draw", onDraw);
    };
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
  }

  /** @internal */
  protected get isEmpty(): boolean {
    return this.#rows.length === 0;
  }

  /** @internal */
  protected override get isAwaitingRows(): boolean {
    return this.#values.isStale;
  }

  /** @internal */
  protected ask(): boolean {
    this.#catalog.ask(this.source("catalogVersion"), {});
    const [{ start, end }, { cursor, isMoving }] = [this.#inView, this.timeline];
    const series = this.#rows.slice(start, end).flatMap((row) => (row.kind === "field" ? seriesOf(row) : []));
    this.#values.ask(
      this.source(),
      series.length > 0 ? { series, times: [cursor] } : undefined,
      isMoving ? LIVE_VALUES : PACING,
    );
    return this.#catalog.isStale;
  }

  /** @internal */
  protected override render(): TemplateResult {
    const [rows, current, { start, end }] = [this.#rows, this.#current, this.#inView];
    const inputs = [rows, current, start, end, this.#values.answer, this.plotted, this.#plot?.curves, this.status];
    const lines = guard(inputs, () => this.#renderLines());
    const hasNoMatch = this.#search && rows.every((row) => row.kind === "dataset" && row.isOpen);
    return html`<label part="search">
        ${icon("search")}
        <input
          type="search"
          placeholder="Search series"
          aria-label="Search series"
          autocomplete="off"
          spellcheck="false"
          @input=${({ target }: Event) => this.#searchFor((target as HTMLInputElement).value)}
          @keydown=${this.#onKeyDown}
        />
        <slot name="search"></slot>
      </label>
      ${this.renderMessage(hasNoMatch ? `No series matches “${this.#search}”.` : undefined)}
      <div
        class="rows"
        part="list"
        role="tree"
        tabindex="0"
        aria-label="Series"
        aria-activedescendant="row-${current}"
        @scroll=${() => this.#measure()}
        @keydown=${this.#onKeyDown}
      >
        <div .style=${`height:${rows.length * ROW_PX}px`}>${lines}</div>
      </div>`;
  }

  #renderLines(): TemplateResult[] {
    const [rows, current, { start, end }] = [this.#rows, this.#current, this.#inView];
    const { request, answer } = this.#values;
    const readings = new Map(request?.series.map((ref, i) => [seriesKey(ref), answer?.[0]?.[i]]));
    const plotted = this.plotted ?? this.#plot?.curves.flatMap(({ ref, color }) => (ref ? [{ ...ref, color }] : []));
    const colors = new Map(plotted?.map((series) => [seriesKey(series), series.color ?? 0]));
    return rows.slice(start, end).map((row, i) => {
      const key = row.kind === "field" ? seriesKey(seriesOf(row)[0]!) : "";
      return pickerRow(row, {
        place: start + i,
        isCurrent: start + i === current,
        dataset: this.status?.datasets.find(({ name }) => name === row.dataset),
        reading: readings.get(key),
        color: colors.get(key),
        onClick: ({ shiftKey, detail: clickCount, target }) => {
          // The second click of a double click would undo the first, or make another plot.
          if (clickCount > 1) return;
          this.#chosen = start + i;
          if ((target as Element).closest(".chevron")) this.#fold(row);
          else this.#use(row, shiftKey);
        },
      });
    });
  }

  get #plot(): SeriesPlot | undefined {
    const element = this.htmlFor && (this.getRootNode() as Partial<Document>).getElementById?.(this.htmlFor);
    return element instanceof SeriesPlot ? element : undefined;
  }

  get #list(): HTMLElement | null {
    return this.renderRoot.querySelector(".rows");
  }

  get #flipped(): Set<string> {
    return this.#search.trim() ? this.#folds.inSearch : this.#folds.inList;
  }

  get #rows(): Row[] {
    const catalog = this.#catalog.answer;
    if (!this.#listed || this.#listed.catalog !== catalog) {
      const rows = catalog ? rowsOf(catalog, this.#search, this.#flipped) : [];
      this.#listed = {
        catalog,
        rows,
        firstMatch: rows.findIndex(
          (row) => !("isOpen" in row) || (row.kind === "topic" && row.isCamera && !row.isOpen),
        ),
      };
    }
    return this.#listed.rows;
  }

  get #current(): number {
    return Math.min(this.#rows.length - 1, this.#chosen ?? (this.#search ? this.#listed!.firstMatch : 0));
  }

  #measure(): void {
    const start = Math.max(0, Math.floor((this.#list?.scrollTop ?? 0) / ROW_PX) - SPARE_ROWS);
    this.#inView = { start, end: start + Math.ceil(this.clientHeight / ROW_PX) + 2 * SPARE_ROWS };
    this.requestUpdate();
  }

  #searchFor(text: string): void {
    this.#search = text;
    this.#folds.inSearch.clear();
    this.#chosen = this.#listed = undefined;
    this.#list!.scrollTop = 0;
    this.#measure();
  }

  #fold(row: Row): void {
    if (!this.#flipped.delete(foldKey(row))) this.#flipped.add(foldKey(row));
    this.#listed = undefined;
    this.requestUpdate();
  }

  #use(row: Row, wantsNewPlot: boolean): void {
    this.requestUpdate();
    if (row.kind === "image" || (row.kind === "topic" && row.isCamera))
      return emit(this, "pj-pick-image", { dataset: row.dataset, topic: "name" in row ? row.name : row.topic.name });
    if (row.kind === "dataset" || (row.kind === "topic" && !wantsNewPlot)) return this.#fold(row);
    const [series, plot] = [seriesOf(row), this.#plot];
    const present = plot?.curves.find(({ ref }) => ref && seriesKey(ref) === seriesKey(series[0]!));
    if (present && !wantsNewPlot) plot!.removeCurve(present);
    else plot?.addSeries(series);
    emit(this, "pj-pick", { series, wantsNewPlot });
  }

  #moveTo(place: number): void {
    const [top, list] = [place * ROW_PX, this.#list!];
    this.#chosen = place;
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_PX - list.clientHeight));
    this.#measure();
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const [{ key, target }, current] = [event, this.#current];
    const [row, input] = [this.#rows[current], this.renderRoot.querySelector("input")!];
    // What the page has put into a slot has its own use for keys.
    if (target !== event.currentTarget) return;
    if (KEY_STEPS[key]) this.#moveTo(Math.max(0, Math.min(this.#rows.length - 1, current + KEY_STEPS[key])));
    else if (key === "Enter" && row) this.#use(row, event.shiftKey);
    else if (key === "Escape" && this.#search) this.#searchFor((input.value = ""));
    else if (key === "Escape" && target === input) input.blur();
    else if (target !== input && row && "isOpen" in row && key === (row.isOpen ? "ArrowLeft" : "ArrowRight"))
      this.#fold(row);
    else return;
    event.preventDefault();
  };
}
