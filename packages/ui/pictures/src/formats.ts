// Writes drawings as the bytes of a PNG, SVG or HTML file.
import { PjError } from "@pj/base";
import { type Drawing, escapeMarkup, LIGHT_THEME, svgOf, type Theme } from "@pj/charts/draw";

/** The kinds of file, by their extensions. */
export const PICTURE_FORMATS: readonly ["png", "svg", "html"] = ["png", "svg", "html"];

/** A kind of file. */
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

/** What stands around the drawing in a page. */
export interface PageOptions {
  readonly title?: string | undefined;
  /** Lines of text under the drawing. */
  readonly remarks?: readonly string[] | undefined;
  /** That of the drawing. Default: the light theme. */
  readonly theme?: Theme | undefined;
}

/** At twice the size, this is 400 MB of pixels. */
const MOST_PNG_PIXELS = 25_000_000;

function pageOf(svg: string, { title = "Plots", remarks = [], theme = LIGHT_THEME }: PageOptions): string {
  const look = `background:${theme.background};color:${theme.text};font-family:${theme.fontFamily}`;
  return [
    "<!doctype html>",
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">`,
    '<meta name="viewport" content="width=device-width">',
    `<title>${escapeMarkup(title)}</title>`,
    "<style>h1{font-size:1.2em}body>svg{max-width:100%;height:auto}</style>",
    `<body style="${escapeMarkup(look)}">`,
    `<h1>${escapeMarkup(title)}</h1>`,
    svg,
    ...remarks.map((remark) => `<p>${escapeMarkup(remark)}</p>`),
    "</body>\n",
  ].join("\n");
}

/** The file of a drawing. A PNG has twice its size, and a page needs no script or network. */
export async function encodePicture(
  drawing: Drawing,
  format: PictureFormat,
  page: PageOptions = {},
): Promise<Uint8Array> {
  if (!PICTURE_FORMATS.includes(format))
    throw new PjError("bad-argument", `there is no format "${format}"; pass one of ${PICTURE_FORMATS.join(", ")}`);
  const { widthPx, heightPx } = drawing;
  if (format === "png" && widthPx * heightPx > MOST_PNG_PIXELS)
    throw new PjError(
      "limit",
      `${widthPx} × ${heightPx} pixels are too many for a PNG file; write SVG or HTML, or draw one tab`,
    );
  const svg = svgOf(drawing);
  if (format === "png") return (await import("./png.js")).pngOf(svg);
  return new TextEncoder().encode(format === "svg" ? svg : pageOf(svg, page));
}
