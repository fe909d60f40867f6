// Keeps a figure drawn on a canvas inside an element: at the right size and sharpness, in the page's theme, once a frame at most.
import { css, type CSSResult, html, type LitElement, type ReactiveController, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { drawFigure, type Figure } from "../draw/figure.js";
import { LIGHT_THEME, type Theme } from "../draw/theme.js";
import { emit } from "../elements/events.js";
import { CanvasPainter } from "./canvas-painter.js";
import { PROBES, themeOf } from "./css-theme.js";
import { dropTurn, setFollowing, takeTurn } from "./live-turns.js";

/** Fixed margins keep stacked plots in line with each other. A right axis takes as much as the left one. */
const MARGIN = { top: 8, right: 20, bottom: 26, left: 62 };

/** The canvases that stand in line, each with whether it has a right axis. */
const lineUps = new WeakMap<object, Map<FigureCanvas, boolean>>();

/** The styles of what `FigureCanvas.render` gives. */
export const canvasStyles: CSSResult = css`
  .chart {
    position: relative;
    flex: 1;
    contain: strict;
  }
  .chart canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .area {
    position: absolute;
    inset: ${MARGIN.top}px ${MARGIN.right}px ${MARGIN.bottom}px ${MARGIN.left}px;
  }
  .probes i {
    position: absolute;
    transition: color 1ms;
    forced-color-adjust: none;
  }
`;

/** The canvas of an element. It asks for the figure only when it draws. */
export class FigureCanvas implements ReactiveController {
  /** The size of the plotting area in CSS pixels, once it has been measured. */
  area: { readonly width: number; readonly height: number } | undefined;
  readonly #host: LitElement;
  readonly #figureOf: () => Figure | undefined;
  #size = { width: 0, height: 0 };
  #rightPx = MARGIN.right;
  #lineUp: Map<FigureCanvas, boolean> | undefined;
  #theme: Theme | undefined;
  #inputs: readonly unknown[] = [];
  #frame: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stop: (() => void) | undefined;

  constructor(host: LitElement, figureOf: () => Figure | undefined) {
    this.#host = host;
    this.#figureOf = figureOf;
    host.addController(this);
  }

  /** The colours and font that the page gives the element. */
  get theme(): Theme {
    const probes = this.#host.shadowRoot?.querySelector(".probes");
    return probes ? themeOf(probes) : LIGHT_THEME;
  }

  /** The canvas, with something laid over its plotting area. */
  render(overlay?: unknown): TemplateResult {
    return html`<div class="chart">
      <canvas part="canvas" aria-hidden="true"></canvas>
      <div class="probes" @transitionend=${this.#restyle}>${guard([], () => PROBES)}</div>
      <div class="area" .style=${`right:${this.#rightPx}px`}>${overlay}</div>
    </div>`;
  }

  /** Draws at the next frame, if one of the figure's inputs is another than last time. Tells whether one is. */
  redrawFor(inputs: readonly unknown[]): boolean {
    const hasChanged = inputs.some((input, i) => input !== this.#inputs[i]);
    if (hasChanged) this.redraw();
    this.#inputs = inputs;
    return hasChanged;
  }

  /** Keeps the plotting area as wide as those of a group, which all leave room for a right axis if one has it. */
  alignWith(group: object | undefined, hasRightAxis: boolean): void {
    if (group && !lineUps.has(group)) lineUps.set(group, new Map());
    const [before, lineUp] = [this.#lineUp, group && lineUps.get(group)];
    if (lineUp === before && lineUp?.get(this) === hasRightAxis) return;
    before?.delete(this);
    this.#lineUp = lineUp?.set(this, hasRightAxis);
    for (const members of [before, lineUp]) {
      const rightPx = [...(members?.values() ?? [])].includes(true) ? MARGIN.left : MARGIN.right;
      for (const canvas of members?.keys() ?? []) canvas.#setRightMargin(rightPx);
    }
  }

  /** Draws at the next frame, or after a wait in which something else may ask for it. */
  redraw(waitMs = 0): void {
    if (!this.#host.isConnected) return;
    if (waitMs > 0) this.#timer ??= setTimeout(() => this.redraw(), waitMs);
    else if (!takeTurn(this, () => this.#draw())) this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    if (this.#stop || !this.#host.isConnected) return;
    const observer = new ResizeObserver(([entry]) => this.#resize(entry!.contentRect));
    observer.observe(this.#host.renderRoot.querySelector(".chart")!);
    // A canvas does not draw itself again when its font arrives, or when the page is zoomed.
    document.fonts.addEventListener("loadingdone", this.#restyle);
    addEventListener("resize", this.#restyle);
    this.#stop = () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", this.#restyle);
      removeEventListener("resize", this.#restyle);
    };
  }

  hostDisconnected(): void {
    this.#stop?.();
    this.#stop = undefined;
    setFollowing(this, false);
    this.alignWith(undefined, false);
    this.#cancel();
    // The pixels are freed now, and not whenever the element is collected.
    const canvas = this.#host.renderRoot.querySelector("canvas");
    if (canvas) canvas.width = 0;
  }

  readonly #restyle = (): void => {
    this.#theme = undefined;
    this.redraw();
  };

  #cancel(): void {
    dropTurn(this);
    cancelAnimationFrame(this.#frame ?? 0);
    clearTimeout(this.#timer);
    this.#frame = this.#timer = undefined;
  }

  #setRightMargin(rightPx: number): void {
    if (rightPx === this.#rightPx) return;
    this.#rightPx = rightPx;
    if (this.area) this.#measure();
    this.redraw();
    // The host may be in the middle of an update, in which a request would be lost.
    queueMicrotask(() => this.#host.requestUpdate());
  }

  #measure(): void {
    this.area = {
      width: Math.max(0, this.#size.width - MARGIN.left - this.#rightPx),
      height: Math.max(0, this.#size.height - MARGIN.top - MARGIN.bottom),
    };
  }

  #resize({ width, height }: DOMRectReadOnly): void {
    this.#size = { width, height };
    this.#measure();
    this.#theme = undefined;
    // At once, or the old pixels would be shown stretched for a frame.
    this.#draw();
    this.#host.requestUpdate();
  }

  #draw(): void {
    this.#cancel();
    if (!this.area?.width) return;
    const canvas = this.#host.renderRoot.querySelector("canvas")!;
    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(this.#size.width * ratio), Math.round(this.#size.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d")!;
    context.clearRect(0, 0, width, height);
    const figure = this.#figureOf();
    if (!figure) return;
    const area = { ...this.area, left: MARGIN.left, top: MARGIN.top };
    const margins = { left: MARGIN.left, right: this.#rightPx };
    drawFigure(new CanvasPainter(context), figure, { area, margins, ratio, theme: (this.#theme ??= this.theme) });
    emit(this.#host, "pj-draw", null);
  }
}
