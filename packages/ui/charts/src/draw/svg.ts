// Writes a picture as an SVG document.
import type { Line } from "./line.js";
import type { Box, Cells, Painter, Stroke, TextStyle } from "./painter.js";
import { type Drawing, drawingOf, type Picture } from "./picture.js";

const ANCHORS = { left: "start", center: "middle", right: "end" };

/** Text as it can stand in XML or HTML, also in an attribute in double quotes. What XML cannot hold is replaced. */
export function escapeMarkup(text: string): string {
  return text.replace(/[<>&"\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) =>
    '<>&"'.includes(character) ? `&#${character.charCodeAt(0)};` : "\ufffd",
  );
}

const rounded = (pixels: number): number => Math.round(10 * pixels) / 10;

const placed = ({ left, top, width, height }: Box): string =>
  `x="${rounded(left)}" y="${rounded(top)}" width="${rounded(width)}" height="${rounded(height)}"`;

class SvgPainter implements Painter {
  readonly elements: string[] = [];

  line({ x, y }: Line, { color, width, hasRoundEnds, dash }: Stroke): void {
    let path = "";
    for (let i = 0; i < x.length; i++)
      if (!Number.isNaN(y[i]))
        path += `${i > 0 && !Number.isNaN(y[i - 1]) ? "L" : "M"}${rounded(x[i]!)} ${rounded(y[i]!)}`;
    const ends = (hasRoundEnds ? ' stroke-linecap="round"' : "") + (dash ? ` stroke-dasharray="${dash.join()}"` : "");
    this.elements.push(
      `<path d="${path}" fill="none" stroke="${escapeMarkup(color)}" stroke-width="${width}"${ends}/>`,
    );
  }

  dots({ x, y }: Line, radius: number, color: string): void {
    for (const [i, at] of x.entries())
      this.elements.push(
        `<circle cx="${rounded(at)}" cy="${rounded(y[i]!)}" r="${radius}" fill="${escapeMarkup(color)}"/>`,
      );
  }

  rectangle(box: Box, color: string, opacity = 1): void {
    const fill = `fill="${escapeMarkup(color)}"${opacity < 1 ? ` opacity="${opacity}"` : ""}`;
    this.elements.push(`<rect ${placed(box)} ${fill}/>`);
  }

  /** A path for each colour, which strokes its runs of cells. */
  cells(box: Box, { columns, steps, colors }: Cells): void {
    const paths = colors.map(() => "");
    for (let start = 0, end = 1; start < steps.length; start = end++) {
      const step = steps[start]!;
      while (end % columns > 0 && steps[end] === step) end++;
      if (step < paths.length) paths[step] += `M${start % columns} ${Math.floor(start / columns)}h${end - start}`;
    }
    const grid = `viewBox="0 -.5 ${columns} ${steps.length / columns}" preserveAspectRatio="none"`;
    this.elements.push(
      `<svg ${placed(box)} ${grid} shape-rendering="crispEdges">`,
      ...paths.flatMap((path, step) => (path ? `<path d="${path}" stroke="${escapeMarkup(colors[step]!)}"/>` : [])),
      "</svg>",
    );
  }

  text(text: string, x: number, y: number, { color, align, font }: TextStyle): void {
    // Not every reader knows `dominant-baseline`, so the baseline is moved by half the height of a digit.
    const place = `x="${rounded(x)}" y="${rounded(y + 0.36 * font.px)}" text-anchor="${ANCHORS[align]}"`;
    const look = `font-family="${escapeMarkup(font.family)}" font-size="${font.px}" font-weight="${font.weight}"`;
    this.elements.push(`<text ${place} ${look} fill="${escapeMarkup(color)}">${escapeMarkup(text)}</text>`);
  }

  /** A nested `svg` both moves the origin and clips. Unlike a `clipPath` it needs no id, which could clash in a page. */
  within(box: Box, draw: () => void): void {
    this.elements.push(`<svg ${placed(box)}>`);
    draw();
    this.elements.push("</svg>");
  }
}

/** Draws a picture as an SVG document. It refers to nothing outside itself, so it can also stand inside a page. */
export function svgOf(picture: Picture | Drawing): string {
  const drawing = drawingOf(picture);
  const painter = new SvgPainter();
  drawing.draw(painter, 1);
  const images = (drawing.images ?? []).map(({ box, type, bytes }) => {
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return `<image ${placed(box)} href="data:${escapeMarkup(type)};base64,${base64}"/>`;
  });
  const { widthPx, heightPx } = drawing;
  const size = `width="${widthPx}" height="${heightPx}" viewBox="0 0 ${widthPx} ${heightPx}"`;
  const start = `<svg xmlns="http://www.w3.org/2000/svg" ${size} stroke-linejoin="bevel">`;
  return [start, ...painter.elements, ...images, "</svg>\n"].join("\n");
}
