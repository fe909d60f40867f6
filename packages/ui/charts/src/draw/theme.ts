// The colours and the font of a drawing.

/** A place in the theme's palette, or a CSS colour. */
export type Color = number | string;

/** How a drawing looks. Colours are CSS colours. */
export interface Theme {
  readonly background: string;
  readonly text: string;
  /** For the labels of axes. */
  readonly muted: string;
  readonly grid: string;
  /** For notes. */
  readonly mark: string;
  /** For failures. */
  readonly error: string;
  /** The palette. */
  readonly series: readonly string[];
  readonly fontFamily: string;
  readonly fontPx: number;
}

const font = { fontFamily: "Inter, Helvetica, Arial, sans-serif", fontPx: 11 };

/** The look on a light page. */
export const LIGHT_THEME: Theme = {
  background: "#ffffff",
  text: "#1a2030",
  muted: "#636d80",
  grid: "#edeff3",
  mark: "#b4359c",
  error: "#cc2936",
  series: ["#2a6fe8", "#e8730c", "#12a066", "#dd3a52", "#8b55e0", "#0a9cb8", "#b58f00", "#d24fae"],
  ...font,
};

/** The look on a dark page. */
export const DARK_THEME: Theme = {
  background: "#151922",
  text: "#e2e6ee",
  muted: "#8d97ab",
  grid: "#1f2430",
  mark: "#f08ade",
  error: "#ff7682",
  series: ["#5b9dff", "#ffa046", "#3ed295", "#ff6b7f", "#b48cff", "#3ccbe6", "#e6cb4a", "#f58ad6"],
  ...font,
};

/** About how wide some text is. It is generous, as text cannot be measured without a DOM. */
export function textWidthPx({ fontPx }: Theme, text: string): number {
  return 0.6 * fontPx * text.length;
}

/** A colour in a theme. The palette repeats. */
export function colorIn({ series }: Theme, color: Color): string {
  return typeof color === "string" ? color : series[color % series.length]!;
}
