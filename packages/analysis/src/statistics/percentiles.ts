// Exact percentiles, by numpy's default rule: linear between the two nearest ranks.
import quickselect from "quickselect";

/** Takes at least one value and no NaN, and reorders them. Gives each percentile under its number. */
export function percentilesOf(values: Float64Array, percents: readonly number[]): Record<string, number> {
  const last = values.length - 1;
  // In rising order, each selection needs to look only at the values above the one before.
  let placed = -1;
  const ranked = (rank: number): number => {
    if (rank > placed) quickselect(values as unknown as number[], rank, placed + 1, last);
    placed = Math.max(placed, rank);
    return values[rank]!;
  };
  const found: Record<string, number> = {};
  for (const percent of percents.toSorted((a, b) => a - b)) {
    const place = (percent / 100) * last;
    const share = place % 1;
    const [below, above] = [ranked(Math.floor(place)), ranked(Math.ceil(place))];
    const half = above / 2 - below / 2;
    if (!Number.isFinite(half)) found[percent] = Number.isFinite(below) ? above : below;
    else found[percent] = share < 0.5 ? below + half * (2 * share) : above - half * (2 - 2 * share);
  }
  return found;
}
