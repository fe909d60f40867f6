// The few icons of the elements, each one path on a square of 14 units.
import { html, nothing, type TemplateResult } from "lit";

const PATHS = {
  chevron: "M5.5 3.5 9 7l-3.5 3.5",
  close: "m4 4 6 6m0-6-6 6",
  derived: "M2 2h10v10H2zM8.6 4.4C7 4 7 5 7 7s0 3-1.6 2.6M5.5 6.7h3",
  image: "M2 2h10v10H2zM3 12l6-6 3 3M5 5h.1",
  live: "M7 7h.1M4.7 4.7a3.2 3.2 0 0 0 0 4.6m4.6 0a3.2 3.2 0 0 0 0-4.6M2.8 2.8a6 6 0 0 0 0 8.4m8.4 0a6 6 0 0 0 0-8.4",
  search: "M9.5 9.5a4.5 4.5 0 1 1 .01-.01L12.5 12.5",
};

/** An icon. Without a label it is only decoration. */
export function icon(name: keyof typeof PATHS, label?: string): TemplateResult {
  return html`<svg class=${name} viewBox="0 0 14 14" role=${label ? "img" : "none"} aria-label=${label ?? nothing}>
    <path d=${PATHS[name]} />
  </svg>`;
}
