// The ends of an axis: finding them, padding them and zooming them.

/** The ends of an axis. */
export type Extent = readonly [number, number];

/** The least and greatest finite value of some lists that lies above a floor, if there is one. */
export function extentOf(lists: readonly ArrayLike<number>[], floor: number = -Infinity): Extent | undefined {
  let [min, max] = [Infinity, -Infinity];
  for (const list of lists) {
    for (let i = 0; i < list.length; i++) {
      const value = list[i]!;
      if (!(value > floor && value < Infinity)) continue;
      if (value < min) min = value;
      if (value > max) max = value;
    }
  }
  return min <= max ? [min, max] : undefined;
}

/** An axis with a share of room around its values. It is never flat, as no tick could divide it. */
export function padded([min, max]: Extent = [0, 1], share = 0.07): Extent {
  const size = Math.max(Math.abs(min), Math.abs(max));
  if (share === 0 && max > min) return [min, max];
  const room = size === 0 ? 1 : Math.max(max > min ? share * max - share * min : 0.05 * size, 1e-13 * size, 1e-300);
  return [Math.max(-Number.MAX_VALUE, min - room), Math.min(Number.MAX_VALUE, max + room)];
}

/** How far along an axis a value lies. Halves keep the length of the longest axis from overflowing. */
export function shareAlong(axis: Extent, value: number): number {
  return (value / 2 - axis[0] / 2) / (axis[1] / 2 - axis[0] / 2);
}

/** An axis made wider by a factor, around the point at a share of its length. */
export function stretched([min, max]: Extent, factor: number, share: number): Extent {
  const around = min + (max - min) * share;
  const [low, high] = [around - (around - min) * factor, around + (max - around) * factor];
  return high - low > Math.abs(around) * 1e-13 && Number.isFinite(high - low) ? [low, high] : [min, max];
}
