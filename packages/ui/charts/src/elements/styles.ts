// The styles that the elements share. A page sets the `--pj-` properties; the short names are those with their defaults.
import { css, type CSSResult, unsafeCSS } from "lit";
import { roleCss } from "../canvas/css-theme.js";

/** For every element. */
export const baseStyles: CSSResult = css`
  :host {
    --_background: ${unsafeCSS(roleCss("background"))};
    --_muted: ${unsafeCSS(roleCss("muted"))};
    --_accent: var(--pj-accent, light-dark(#2563eb, #6ea3ff));
    --_mark: ${unsafeCSS(roleCss("mark"))};
    --_error: ${unsafeCSS(roleCss("error"))};
    --_hover: color-mix(in srgb, var(--_muted) 12%, transparent);
    --_wash: color-mix(in srgb, var(--_accent) 13%, transparent);
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    min-width: 0;
    height: 260px;
    background: var(--_background);
    color: ${unsafeCSS(roleCss("text"))};
    font: 12px/1.4 var(--pj-font, system-ui, sans-serif);
  }
  :host([hidden]),
  [hidden] {
    display: none;
  }
  * {
    box-sizing: border-box;
    scrollbar-width: thin;
  }
  p {
    margin: 0;
  }
  button,
  input {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
  }
  output {
    font-variant-numeric: tabular-nums;
  }
  svg {
    flex: none;
    width: 14px;
    height: 14px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: -1px;
  }
  .message {
    padding: 4px 10px;
    border-radius: 6px;
    color: var(--_muted);
    font-size: 13px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .message[role="alert"] {
    background: color-mix(in srgb, var(--_error) 8%, var(--_background));
    color: var(--_error);
  }
  .message ::slotted([role="alert"]) {
    color: var(--_error);
  }
`;

/** For a plot: its header, body and footer, and what is laid over its plotting area. */
export const plotStyles: CSSResult = css`
  :host([dropping]) {
    background: color-mix(in srgb, var(--_accent) 10%, var(--_background));
  }
  header {
    display: flex;
    align-items: flex-start;
    gap: 2px;
    min-height: 30px;
    padding: 4px 4px 0 6px;
    /* A layer of its own. Otherwise Chromium tries, in every frame, to merge each entry with the layers of all other plots. */
    will-change: opacity;
  }
  .body {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 0;
  }
  .body .message {
    position: absolute;
    top: calc(50% - 13px);
    right: 16px;
    left: 16px;
    width: fit-content;
    max-height: 100%;
    margin: auto;
    overflow: hidden;
    translate: 0 -50%;
    pointer-events: none;
  }
  footer {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding: 0 10px 6px;
    color: var(--_muted);
    font-size: 11px;
    white-space: nowrap;
    overflow: hidden;
  }
  .ramp {
    flex: 0 1 160px;
    min-width: 30px;
    height: 6px;
    border-radius: 3px;
  }
  .heading {
    max-width: 50%;
    padding: 0 6px;
    overflow: hidden;
    font-weight: 600;
    line-height: 24px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .gestures {
    position: absolute;
    inset: 0;
    cursor: crosshair;
    touch-action: pan-y;
    user-select: none;
  }
  .cursor-line,
  .selection {
    position: absolute;
    top: 0;
    bottom: 0;
    pointer-events: none;
  }
  .cursor-line {
    border-left: 1px solid var(--_muted);
  }
  .cursor-line.pinned {
    border-color: color-mix(in srgb, currentColor 60%, transparent);
  }
  .cursor-line.mark {
    border-left: 1px dashed var(--_mark);
  }
  .selection {
    border-inline: 1px solid var(--_accent);
    background: var(--_wash);
  }
`;
