// Counts values in equal bins, as `numpy.histogram` does.

/** Bin `i` holds the values from `edges[i]` up to `edges[i + 1]`, and the last one also its upper edge. */
export interface Histogram {
  readonly edges: readonly number[];
  readonly counts: readonly number[];
}

/** Takes finite values, with their least and greatest. Equal values get bins that are 1 wide together. */
export function histogramOf(values: Float64Array, min: number, max: number, bins: number): Histogram {
  const [from, to] = min === max ? [min - 0.5, max + 0.5] : [min, max];
  // Halving is exact, and keeps the widest range of doubles finite.
  const halfWidth = (to / 2 - from / 2) / bins;
  const edges = Array.from({ length: bins + 1 }, (_, i) => (i === bins ? to : 2 * (i * halfWidth + from / 2)));
  const counts = new Float64Array(bins);
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    let bin = Math.min(bins - 1, Math.floor((value / 2 - from / 2) / halfWidth) || 0);
    // The edges decide, where rounding has put a value on the wrong side of one.
    if (value < edges[bin]!) bin--;
    else if (bin < bins - 1 && value >= edges[bin + 1]!) bin++;
    counts[bin]!++;
  }
  return { edges, counts: [...counts] };
}
