// What explains a plot: its heading, its footer, and its legend, whose entries hide, remove and drag their curves.
import { css, type CSSResult, html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { colorCss, inkCss } from "../canvas/css-theme.js";
import type { Figure } from "../draw/figure.js";
import type { LabelPart } from "../draw/label-parts.js";
import { runStyle } from "../draw/looks.js";
import { showNumber } from "../format/values.js";
import { icon } from "./icons.js";
import type { PlotCurve } from "./plot-series.js";
import { startDrag } from "./series-drag.js";

/** What differs between the entries of the kinds of plot. */
export interface EntryContent {
  /** Stands before the name, in place of a dash in the curve's colour. */
  readonly symbol?: TemplateResult | undefined;
  /** Stands after the name. */
  readonly detail?: unknown;
  readonly isMissing?: boolean;
}

/** What the user may do with an entry. */
export interface EntryActions {
  readonly toggle: () => void;
  readonly remove: (() => void) | undefined;
}

/** The styles of the legend. */
export const legendStyles: CSSResult = css`
  .legend {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    min-width: 0;
    max-height: 76px;
    overflow: hidden auto;
  }
  .entry {
    display: flex;
    align-items: center;
    gap: 7px;
    max-width: 100%;
    height: 24px;
    padding: 0 4px 0 6px;
    border-radius: 5px;
    white-space: nowrap;
  }
  .entry[draggable="true"]:hover {
    background: var(--_hover);
  }
  .entry button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    cursor: pointer;
  }
  .entry span,
  .entry output {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .entry output {
    flex: none;
    max-width: 32ch;
    font-weight: 600;
  }
  .entry .name[aria-pressed="false"] {
    opacity: 0.5;
    text-decoration: line-through;
  }
  .entry .path {
    display: flex;
  }
  /* Right to left, the ellipsis takes the start of a part, and its end stays. */
  .path span {
    min-width: 0;
    direction: rtl;
    white-space: pre;
  }
  .path .shared {
    flex-shrink: 10000;
    min-width: 1ch;
  }
  .entry .side {
    flex: none;
    padding: 0 3px;
    border: 1px solid;
    border-radius: 3px;
    color: var(--_muted);
    font-size: 10px;
  }
  .entry .remove {
    flex: none;
    margin-left: -4px;
    color: var(--_muted);
  }
  @media (hover: hover) {
    .entry:not(:hover) :is(.remove, .side[aria-pressed="false"]):not(:focus-visible) {
      opacity: 0;
    }
  }
  .swatch {
    flex: none;
    width: 16px;
    height: 3px;
    border-radius: 2px;
    background: currentColor;
  }
  .swatch.lane {
    height: 9px;
    background: linear-gradient(to right, ${unsafeCSS(colorCss(1))} 40%, ${unsafeCSS(colorCss(2))} 0);
    opacity: 0.6;
  }
  .missing {
    color: var(--_error);
  }
  .difference {
    color: var(--_mark);
  }
  /* A name gives way to a note, but not wholly. */
  .entry:has(.note) .name {
    flex-shrink: 10000;
    min-width: calc(22px + 5ch);
  }
  .count {
    width: 24ch;
  }
  .note {
    color: var(--_muted);
  }
`;

/** A plot's title, if it has one. */
export function heading(text: string | undefined): unknown {
  return text ? html`<b class="heading" part="heading" title=${text}>${text}</b>` : nothing;
}

/** A plot's caption, and what its colours stand for. */
export function renderFooter({ caption, ramp }: Pick<Figure, "caption" | "ramp">): TemplateResult {
  const [low, high] = ramp?.extent.map((end) => html`<span class="shade">${showNumber(end, 4)}</span>`) ?? [];
  const gradient = `background:linear-gradient(to right,${ramp?.colors.join()})`;
  const scale = ramp && html`<span>${ramp.label}</span>${low}<i class="ramp" .style=${gradient}></i>${high}`;
  return html`<footer part="footer">
    <slot name="footer"></slot>${caption && html`<span>${caption}</span>`}${scale}
  </footer>`;
}

function swatchCss(curve: PlotCurve): string {
  let end = 0;
  const stops = runStyle(curve.run).dash?.map(
    (px, i) => `${i % 2 ? "transparent" : "currentColor"} 0 ${(end += px)}px`,
  );
  return `color:${inkCss(curve)};${stops ? `background:repeating-linear-gradient(to right,${stops.join()})` : ""}`;
}

/** One entry. */
export function legendEntry(
  curve: PlotCurve,
  parts: readonly LabelPart[],
  { symbol, detail, isMissing }: EntryContent,
  { toggle, remove }: EntryActions,
): TemplateResult {
  const { ref, label, hidden } = curve;
  const swatch = symbol ?? html`<i class="swatch" .style=${swatchCss(curve)}></i>`;
  const path = parts.map(
    ({ text, isShared }) => html`<span class=${isShared ? "shared" : ""}><bdi>${text}</bdi></span>`,
  );
  const removal = html`<button class="remove" aria-label="Remove ${label}" title="Remove" @click=${remove}>
    ${icon("close")}
  </button>`;
  return html`<div
    class="entry"
    role="group"
    aria-label=${label}
    draggable=${ref ? "true" : "false"}
    @dragstart=${(event: DragEvent) => startDrag(event, ref ? [ref] : [])}
  >
    <button class="name" title=${label} aria-label=${label} aria-pressed=${!hidden} @click=${toggle}>
      ${swatch}<span class="path">${path}</span>
    </button>
    ${isMissing ? html`<span class="missing">not loaded</span>` : detail}${remove ? removal : nothing}
  </div>`;
}
