// One line of the series picker, and the picker's styles.
import type { DatasetStatus, Reading, SeriesRef } from "@pj/client";
import { css, type CSSResult, html, nothing, type TemplateResult } from "lit";
import { colorCss } from "../canvas/css-theme.js";
import type { Color } from "../draw/theme.js";
import { icon } from "../elements/icons.js";
import { startDrag } from "../elements/series-drag.js";
import { showBrief, showCount, showSeries, showValue } from "../format/values.js";
import type { Row } from "./rows.js";

/** The height of every line. */
export const ROW_PX = 24;

/** One more than a plot takes, so that it can tell that some were left out. */
const MOST_PICKED = 65;
const LEVELS = { dataset: 1, topic: 2, image: 2, field: 3 };

/** What a line shows besides its name. */
export interface RowState {
  readonly place: number;
  readonly isCurrent: boolean;
  readonly dataset: DatasetStatus | undefined;
  readonly reading: Reading | null | undefined;
  /** That of a field which is plotted. */
  readonly color: Color | undefined;
  readonly onClick: (event: MouseEvent) => void;
}

/** The series that a line stands for: a field's own, or those listed under a topic. */
export function seriesOf(row: Row): SeriesRef[] {
  if (row.kind !== "field" && row.kind !== "topic") return [];
  const indexes = row.kind === "field" ? [row.index] : row.matches.slice(0, MOST_PICKED);
  return indexes.map((index) => ({ dataset: row.dataset, topic: row.topic.name, field: row.topic.fields[index]! }));
}

function nameOf(row: Row): string {
  if (row.kind === "field") return showSeries(seriesOf(row)[0]!, false);
  return row.kind === "dataset" ? row.dataset : row.kind === "topic" ? row.topic.name : row.name;
}

function contentOf(row: Row, { dataset, reading, color }: RowState): TemplateResult {
  switch (row.kind) {
    case "dataset":
      return html`<span class="name">${row.dataset}</span>${dataset?.isLive ? icon("live", "Live") : nothing}
        <slot name="dataset:${row.dataset}"></slot>`;
    case "topic":
      return html`${row.isCamera ? icon("image", "Camera") : nothing}<span class="name">${row.topic.name}</span>
        ${row.topic.isDerived ? icon("derived", "Derived") : nothing}
        <span class="count" title="Rows">${showCount(dataset?.rowCounts[row.place] ?? 0)}</span>`;
    case "image":
      return html`${icon("image")}<span class="name">${row.name}</span>`;
    case "field": {
      const title = reading ? showValue(reading.value, reading.type) : nothing;
      const [kind, text] = [typeof reading?.value, reading ? showBrief(reading.value) : "–"];
      return html`<i class="dot" .style=${color === undefined ? "" : `border:0;background:${colorCss(color)}`}></i>
        <span class="name tail"><bdi>${row.topic.fields[row.index]}</bdi></span>
        <output aria-live="off" class=${kind} title=${title}>${text}</output>`;
    }
  }
}

/** One line. */
export function pickerRow(row: Row, state: RowState): TemplateResult {
  const name = nameOf(row);
  return html`<div
    id="row-${state.place}"
    class="row ${row.kind}"
    .style=${`top:${state.place * ROW_PX}px`}
    role="treeitem"
    aria-label=${name}
    aria-level=${LEVELS[row.kind]}
    aria-selected=${state.isCurrent}
    aria-expanded=${"isOpen" in row ? row.isOpen : nothing}
    title=${row.kind === "field" ? `${name} (${row.topic.types[row.index]})` : name}
    draggable=${"topic" in row ? "true" : "false"}
    @dragstart=${(event: DragEvent) => startDrag(event, seriesOf(row))}
    @click=${state.onClick}
  >
    ${"isOpen" in row ? icon("chevron") : nothing}${contentOf(row, state)}
  </div>`;
}

/** The styles of the search field and the lines. */
export const pickerStyles: CSSResult = css`
  :host {
    height: 360px;
    font-size: 13px;
  }
  label {
    display: flex;
    flex: none;
    align-items: center;
    gap: 7px;
    height: 30px;
    margin: 8px;
    padding: 0 6px 0 9px;
    border: 1px solid color-mix(in srgb, var(--_muted) 22%, transparent);
    border-radius: 7px;
    background: color-mix(in srgb, var(--_muted) 5%, transparent);
  }
  label:focus-within {
    border-color: var(--_accent);
  }
  label:focus-within slot {
    display: none;
  }
  input {
    flex: 1;
    min-width: 0;
  }
  input:focus-visible,
  .rows:focus-visible {
    outline: 0;
  }
  .rows {
    position: relative;
    flex: 1 1 0;
    overflow: hidden auto;
  }
  .message {
    margin: 8px;
  }
  .row {
    position: absolute;
    right: 4px;
    left: 4px;
    display: flex;
    align-items: center;
    gap: 6px;
    height: ${ROW_PX}px;
    padding: 0 8px 0 14px;
    border-radius: 5px;
    white-space: nowrap;
    cursor: pointer;
    user-select: none;
  }
  .row:hover {
    background: var(--_hover);
  }
  :is(.rows:focus-visible, label:focus-within ~ .rows) [aria-selected="true"] {
    background: var(--_wash);
  }
  .row.dataset {
    padding: 0 2px 0 4px;
    font-weight: 600;
  }
  .row.field {
    padding-left: 34px;
  }
  .name,
  .string {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* The end of a long path tells more than its start. */
  .tail {
    direction: rtl;
  }
  svg {
    color: var(--_accent);
  }
  .chevron,
  .search {
    color: var(--_muted);
  }
  [aria-expanded="true"] .chevron {
    rotate: 90deg;
  }
  .count,
  output,
  .row slot {
    display: flex;
    flex: none;
    margin-left: auto;
    padding-left: 4px;
    font-size: 12px;
  }
  .count {
    color: var(--_muted);
    font-size: 11px;
  }
  .string {
    display: block;
    max-width: 55%;
  }
  .dot {
    flex: none;
    width: 8px;
    height: 8px;
    border: 1px solid color-mix(in srgb, var(--_muted) 45%, transparent);
    border-radius: 50%;
  }
`;
