// A plot's legend: an entry for each curve, which hides it, removes it, and can be dragged to another plot.
import { css, type CSSResult, html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { colorCss } from "../canvas/css-theme.js";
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
  readonly toggle: (() => void) | undefined;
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
  .entry [aria-pressed="false"] {
    opacity: 0.5;
    text-decoration: line-through;
  }
  .entry .remove {
    flex: none;
    margin-left: -4px;
    color: var(--_muted);
  }
  @media (hover: hover) {
    .entry:not(:hover) .remove:not(:focus-visible) {
      opacity: 0;
    }
  }
  .swatch {
    flex: none;
    width: 12px;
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
  .note {
    color: var(--_muted);
  }
`;

/** One entry. */
export function legendEntry(
  { ref, label, color, hidden }: PlotCurve,
  { symbol, detail, isMissing }: EntryContent,
  { toggle, remove }: EntryActions,
): TemplateResult {
  const swatch = symbol ?? html`<i class="swatch" .style=${`color:${colorCss(color)}`}></i>`;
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
    <button class="name" title=${label} aria-pressed=${toggle ? !hidden : nothing} @click=${toggle}>
      ${swatch}<span>${label}</span>
    </button>
    ${isMissing ? html`<span class="missing">not loaded</span>` : detail}${remove ? removal : nothing}
  </div>`;
}
