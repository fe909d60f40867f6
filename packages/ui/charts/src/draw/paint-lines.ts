// Draws series as lines or steps, choosing for each the way that is both quick and true to its samples.
import type { Surface } from "./figure.js";
import type { Line } from "./line.js";
import { inkOf, type Look, runStyle } from "./looks.js";
import { toPixels } from "./to-pixels.js";

/** A line, and how it looks. */
export interface StyledLine extends Look {
  readonly line: Line;
  /** Whether every point is a sample, so that it gets a dot where there is room. */
  readonly marksSamples?: boolean;
  /** Set if x may also fall. */
  readonly isUnordered?: boolean;
}

/** A line that travels further than this many widths of its plot is a block of noise. */
const NOISY_TRAVEL = 40;
/** Dashes in a line that travels further would only be holes in it. */
const MOST_DASHED_TRAVEL = 8;
/** Past this many corners in a plot, lines are one pixel wide, which a canvas strokes far faster. */
const MOST_THICK_CORNERS = 4000;
/** The same for a plot that moves, whose lines then only look thick. */
const MOST_MOVING_CORNERS = 300;
const PIXELS_PER_MARK = 14;

/** A sample alone between gaps, or a whole line within one pixel, always gets a dot, or it would not show at all. */
function dotsOf({ x, y }: Line, width: number, marksAll: boolean): Line {
  const isSpeck = x.length === 2 && Math.hypot(x[1]! - x[0]!, y[1]! - y[0]!) < 1;
  const dotted: number[] = [];
  for (let i = 0; i < x.length; i++) {
    const isAlone = isSpeck || ((i === 0 || Number.isNaN(y[i - 1])) && (i === x.length - 1 || Number.isNaN(y[i + 1])));
    // The ends of a clipped line lie on the edges, and are no samples.
    if (!Number.isNaN(y[i]) && (isAlone || (marksAll && x[i]! > 0.01 && x[i]! < width - 0.01))) dotted.push(i);
  }
  return { x: Float64Array.from(dotted, (i) => x[i]!), y: Float64Array.from(dotted, (i) => y[i]!) };
}

/** Draws lines, with a gap at each value that is not finite. Blocks of noise go under the others. */
export function paintLines(surface: Surface, lines: readonly StyledLine[], isMoving = false): void {
  const { painter, theme, ratio, width } = surface;
  const drawn = lines.map((styled) => {
    const scales = { toX: surface.toX, toY: styled.axis === "right" ? surface.toRightY : surface.toY };
    const pixels = toPixels(styled.line, scales, styled.style === "steps");
    const isLine = !styled.isUnordered && styled.style !== "dots";
    const isNoisy = painter.noise !== undefined && isLine && pixels.travel > NOISY_TRAVEL * width;
    const dash =
      pixels.travel > MOST_DASHED_TRAVEL * width ? undefined : runStyle(styled.run).dash?.map((px) => px * ratio);
    return { ...styled, color: inkOf(theme, styled), dash, scales, pixels, isNoisy };
  });
  const noisy = drawn.filter(({ isNoisy }) => isNoisy);
  if (noisy.length > 0) painter.noise!(surface, noisy);

  const cornerCount = drawn.reduce((sum, { pixels, isNoisy }) => sum + (isNoisy ? 0 : pixels.x.length), 0);
  const lineWidth = cornerCount > MOST_THICK_CORNERS * ratio ? 1 : 1.5 * ratio;
  const isRough = isMoving && cornerCount > MOST_MOVING_CORNERS;
  painter.within(surface, () => {
    for (const { line, color, dash, style, marksSamples, scales, pixels, isNoisy } of drawn) {
      if (!isNoisy && style !== "dots") painter.line(pixels, { color, dash, width: lineWidth, isRough });
      const isSparse = line.x.length * PIXELS_PER_MARK * ratio < width;
      const marksAll = style === "dots" || (marksSamples === true && isSparse);
      if (!marksAll && !pixels.hasGaps && pixels.x.length > 2) continue;
      const dots = dotsOf(marksAll ? toPixels(line, scales, false) : pixels, width, marksAll);
      if (dots.x.length > 0) painter.dots(dots, (marksAll && !isSparse ? 1.25 : 2.5) * ratio, color);
    }
  });
}
