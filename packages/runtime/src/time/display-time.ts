// Converts between stored time and display time, which is stored time minus a dataset's offset.
import { ALL_TIME, clampTo, hull, type Range, type Timestamp } from "@pj/base";
import type { Dataset } from "../dataset.js";

function shifted({ min, max }: Range<Timestamp>, shiftNs: bigint): Range<Timestamp> {
  return { min: min + shiftNs, max: max + shiftNs };
}

/** The stored time that a display time means for a series, or the nearest that can be stored. */
export function storedTime(
  { dataset }: { readonly dataset: Pick<Dataset, "displayOffsetNs"> },
  time: Timestamp,
): Timestamp {
  const stored = time + dataset.displayOffsetNs;
  return clampTo(ALL_TIME, stored);
}

/** The stored times that a range of display times means for a series. No range means all times. */
export function storedRange(
  info: { readonly dataset: Pick<Dataset, "displayOffsetNs"> },
  range: Range<Timestamp> | undefined,
): Range<Timestamp> {
  return range ? { min: storedTime(info, range.min), max: storedTime(info, range.max) } : ALL_TIME;
}

/** Where the rows of some datasets lie in display time, apart from outliers. */
export function usualDisplayRange(datasets: Iterable<Dataset>): Range<Timestamp> | undefined {
  return hull(
    [...datasets].map(({ usualRange, displayOffsetNs }) => usualRange && shifted(usualRange, -displayOffsetNs)),
  );
}
