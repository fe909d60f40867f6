import type { BandTrace } from "@pj/viewer-backend/protocol";
import type { Surface } from "./chart.js";
import { seriesColor, themeColor } from "./colors.js";

/** The height of one string series' lane. */
export const LANE_PX = 24;

const MOST_REMEMBERED = 1000;
const colors = new Map<string, number>();

/** A state keeps its colour for as long as the page is open, in every lane and run. */
function colorOf(label: string | null): string {
  if (label === null) return themeColor("muted");
  if (!colors.has(label) && colors.size < MOST_REMEMBERED) colors.set(label, colors.size);
  return seriesColor(colors.get(label) ?? label.length);
}

/** Draws states in a lane, counted upwards from the plotting area. Seconds are moved by `shift`, and stop at `end`. */
export function paintBands(
  surface: Surface,
  { seconds, labels }: BandTrace,
  lane: number,
  shift: number,
  end: number,
): void {
  const { context, ratio, left, width } = surface;
  const [top, height] = [surface.top - (lane + 1) * LANE_PX * ratio, (LANE_PX - 5) * ratio];
  const toX = (time: number): number => Math.round(Math.min(left + width, Math.max(left, surface.toX(time))));
  context.font = `500 ${11 * ratio}px Inter, system-ui, sans-serif`;
  context.textAlign = "left";
  context.textBaseline = "middle";
  for (const [i, label] of labels.entries()) {
    const from = toX(seconds[i]! + shift);
    const to = toX(i + 1 < labels.length ? seconds[i + 1]! + shift : end);
    if (to <= left || from >= left + width) continue;
    context.fillStyle = colorOf(label);
    if (from > left) context.fillRect(from, top, ratio, height);
    context.globalAlpha = 0.22;
    context.fillRect(from, top, Math.max(0, to - from), height);
    context.globalAlpha = 1;
    if (label === null || to - from < 24 * ratio) continue;
    context.save();
    context.beginPath();
    context.rect(from, top, to - from - 4 * ratio, height);
    context.clip();
    context.fillStyle = themeColor("text");
    context.fillText(label, from + 7 * ratio, top + height / 2 + ratio / 2);
    context.restore();
  }
}
