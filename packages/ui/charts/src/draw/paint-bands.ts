// Draws a series of text as a lane of coloured bands, one for each state.
import type { BandTrace } from "@pj/client";
import { type Surface, textStyle } from "./figure.js";
import { colorIn, type Theme } from "./theme.js";

/** The height of one string series' lane. */
export const LANE_PX = 24;

const MOST_REMEMBERED = 1000;
const colors = new Map<string, number>();

/** A state keeps its colour for as long as the page is open, in every lane and run. */
function colorOf(theme: Theme, label: string | null): string {
  if (label === null) return theme.muted;
  if (!colors.has(label) && colors.size < MOST_REMEMBERED) colors.set(label, colors.size);
  return colorIn(theme, colors.get(label) ?? label.length);
}

/** Draws states in a lane, counted from the top of the headroom. Seconds are moved by `shift`, and stop at `end`. */
export function paintBands(
  surface: Surface,
  { seconds, labels }: BandTrace,
  lane: number,
  shift: number,
  end: number,
): void {
  const { painter, theme, ratio, width } = surface;
  const [top, height] = [surface.headTop + lane * LANE_PX * ratio, (LANE_PX - 5) * ratio];
  const toX = (time: number): number => Math.round(Math.min(width, Math.max(0, surface.toX(time))));
  const style = textStyle(surface, theme.text, "left", 500);
  for (const [i, label] of labels.entries()) {
    const from = toX(seconds[i]! + shift);
    const to = toX(i + 1 < labels.length ? seconds[i + 1]! + shift : end);
    if (to <= 0 || from >= width) continue;
    const band = { left: surface.left + from, top, width: Math.max(0, to - from), height };
    const color = colorOf(theme, label);
    if (from > 0) painter.rectangle({ ...band, width: ratio }, color);
    painter.rectangle(band, color, 0.22);
    if (label === null || band.width < 24 * ratio) continue;
    painter.within({ ...band, width: band.width - 4 * ratio }, () =>
      painter.text(label, 7 * ratio, height / 2 + ratio / 2, style),
    );
  }
}
