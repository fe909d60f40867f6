// Writes a picture as an SVG document.
import type { Line } from "./line.js";
import type { Box, Painter, Stroke, TextStyle } from "./painter.js";
import { layOut, type Picture } from "./picture.js";

const ANCHORS = { left: "start", center: "middle", right: "end" };

/** Names come from users' files. They stay text, and what XML cannot hold is replaced. */
function escaped(text: string): string {
  return text.replace(/[<>&"\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) =>
    '<>&"'.includes(character) ? `&#${character.charCodeAt(0)};` : "\ufffd",
  );
}

const rounded = (pixels: number): number => Math.round(10 * pixels) / 10;

const sized = ({ width, height }: Box): string => `width="${rounded(width)}" height="${rounded(height)}"`;

class SvgPainter implements Painter {
  readonly elements: string[] = [];

  line({ x, y }: Line, { color, width, hasRoundEnds }: Stroke): void {
    let path = "";
    for (let i = 0; i < x.length; i++)
      if (!Number.isNaN(y[i]))
        path += `${i > 0 && !Number.isNaN(y[i - 1]) ? "L" : "M"}${rounded(x[i]!)} ${rounded(y[i]!)}`;
    const ends = hasRoundEnds ? ' stroke-linecap="round"' : "";
    this.elements.push(`<path d="${path}" fill="none" stroke="${escaped(color)}" stroke-width="${width}"${ends}/>`);
  }

  dots({ x, y }: Line, radius: number, color: string): void {
    for (const [i, at] of x.entries())
      this.elements.push(`<circle cx="${rounded(at)}" cy="${rounded(y[i]!)}" r="${radius}" fill="${escaped(color)}"/>`);
  }

  rectangle(box: Box, color: string, opacity = 1): void {
    const fill = `fill="${escaped(color)}"${opacity < 1 ? ` opacity="${opacity}"` : ""}`;
    this.elements.push(`<rect x="${rounded(box.left)}" y="${rounded(box.top)}" ${sized(box)} ${fill}/>`);
  }

  text(text: string, x: number, y: number, { color, align, font }: TextStyle): void {
    // Not every reader knows `dominant-baseline`, so the baseline is moved by half the height of a digit.
    const place = `x="${rounded(x)}" y="${rounded(y + 0.36 * font.px)}" text-anchor="${ANCHORS[align]}"`;
    const look = `font-family="${escaped(font.family)}" font-size="${font.px}" font-weight="${font.weight}"`;
    this.elements.push(`<text ${place} ${look} fill="${escaped(color)}">${escaped(text)}</text>`);
  }

  /** A nested `svg` both moves the origin and clips. Unlike a `clipPath` it needs no id, which could clash in a page. */
  within(box: Box, draw: () => void): void {
    this.elements.push(`<svg x="${rounded(box.left)}" y="${rounded(box.top)}" ${sized(box)}>`);
    draw();
    this.elements.push("</svg>");
  }
}

/** An SVG document of some size around its elements. */
export function svgDocument(width: number, height: number, elements: readonly string[]): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return [`<svg xmlns="http://www.w3.org/2000/svg" ${size} stroke-linejoin="bevel">`, ...elements, "</svg>\n"].join(
    "\n",
  );
}

/** Draws a picture as an SVG document. */
export function svgOf(picture: Picture): string {
  const { heightPx, draw } = layOut(picture);
  const painter = new SvgPainter();
  draw(painter, 1);
  return svgDocument(picture.widthPx, heightPx, painter.elements);
}
