import { PALETTE_SIZE } from "../state/plots.js";
import { theme } from "../state/preferences.js";

const resolved = new Map<string, string>();

/** The value of one of the theme's custom properties, for a canvas. */
export function themeColor(name: string): string {
  const key = `${theme.peek()} ${name}`;
  if (!resolved.has(key)) resolved.set(key, getComputedStyle(document.documentElement).getPropertyValue(`--${name}`));
  return resolved.get(key)!;
}

/** A colour of the palette, for a canvas. */
export function seriesColor(color: number): string {
  return themeColor(`series-${color % PALETTE_SIZE}`);
}

/** A colour of the palette, for a style. */
export function seriesCss(color: number): string {
  return `var(--series-${color % PALETTE_SIZE})`;
}

/** The colour map, from 0 to 1. Its lightness rises evenly, and both ends show on both themes. */
export function rampColor(share: number): string {
  return `oklch(${0.48 + 0.36 * share} 0.16 ${305 - 210 * share})`;
}
