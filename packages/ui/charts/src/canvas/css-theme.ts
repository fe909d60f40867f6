// Reads a theme from CSS properties. A canvas cannot use `var()` or `light-dark()`, so each colour is given to a hidden
// probe, whose computed colour is read. The probes have a transition, and its end tells of any change, whatever its cause.
import { html, type TemplateResult } from "lit";
import { type Look, runStyle } from "../draw/looks.js";
import { type Color, DARK_THEME, LIGHT_THEME, type Theme } from "../draw/theme.js";

const ROLES = ["background", "text", "muted", "grid", "mark", "error"] as const;

const themed = (name: string, light: string, dark: string): string =>
  `var(--pj-${name}, light-dark(${light}, ${dark}))`;

/** One of the theme's own colours, for a style. */
export function roleCss(role: (typeof ROLES)[number]): string {
  return themed(role, LIGHT_THEME[role], DARK_THEME[role]);
}

/** A series' colour, for a style. A place in the palette follows the page's `--pj-series-N` and its colour scheme. */
export function colorCss(color: Color): string {
  if (typeof color === "string") return color;
  const place = color % LIGHT_THEME.series.length;
  return themed(`series-${place}`, LIGHT_THEME.series[place]!, DARK_THEME.series[place]!);
}

/** A curve's colour in the tone of its run, for a style. */
export function inkCss({ color, run }: Look): string {
  const { tone } = runStyle(run);
  return tone ? `color-mix(in srgb, ${colorCss(color)}, ${roleCss(tone[0])} ${100 * tone[1]}%)` : colorCss(color);
}

/** The probes, for a parent that `themeOf` is then given. */
export const PROBES: readonly TemplateResult[] = [
  ...ROLES.map(roleCss),
  ...LIGHT_THEME.series.map((_, place) => colorCss(place)),
].map((color) => html`<i .style=${`color:${color}`}></i>`);

/** The theme that holds where the probes are. */
export function themeOf(probes: Element): Theme {
  const colors = [...probes.children].map((probe) => getComputedStyle(probe).color);
  // An element outside the page has no styles.
  if (!colors[0]) return LIGHT_THEME;
  const roles = Object.fromEntries(ROLES.map((role, i) => [role, colors[i]]));
  const { fontFamily } = getComputedStyle(probes);
  return { ...LIGHT_THEME, ...roles, series: colors.slice(ROLES.length), fontFamily };
}
