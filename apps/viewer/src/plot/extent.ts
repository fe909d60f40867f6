/** The ends of an axis. */
export type Extent = readonly [number, number];

/** Beyond this, an axis' length would overflow. */
const LARGEST = 1e307;

/** The least and greatest finite value of some lists, if there is one. */
export function extentOf(lists: Iterable<Iterable<number>>): Extent | undefined {
  let [min, max] = [Infinity, -Infinity];
  for (const list of lists) {
    for (const value of list) {
      if (!Number.isFinite(value)) continue;
      if (value < min) min = value;
      if (value > max) max = value;
    }
  }
  return min <= max ? [min, max] : undefined;
}

/** An axis with some room around its values. It is never flat, as uPlot's ticks would not end. */
export function padded([min, max]: Extent = [0, 1]): Extent {
  const [low, high] = [min, max].map((value) => Math.min(LARGEST, Math.max(-LARGEST, value))) as [number, number];
  const size = Math.max(Math.abs(low), Math.abs(high));
  const room = low === high ? size * 0.05 || 1 : Math.max((high - low) * 0.07, size * 1e-13);
  return [low - room, high + room];
}

/** An axis made wider by a factor, around the point at a share of its length. */
export function stretched([min, max]: Extent, factor: number, share: number): Extent {
  const around = min + (max - min) * share;
  const [low, high] = [around - (around - min) * factor, around + (max - around) * factor];
  return high - low > Math.abs(around) * 1e-13 && high - low < LARGEST ? [low, high] : [min, max];
}
