import { ALL_TIME, type Range, type Timestamp } from "@pj/base";
import type { Dataset } from "../dataset.js";
import { hull } from "./usual-range.js";

function shifted({ min, max }: Range<Timestamp>, shiftNs: bigint): Range<Timestamp> {
  return { min: min + shiftNs, max: max + shiftNs };
}

/** The stored times that a range of display times means for a series. No range means all times. */
export function storedRange(
  { dataset }: { readonly dataset: Dataset },
  range: Range<Timestamp> | undefined,
): Range<Timestamp> {
  return range ? shifted(range, dataset.displayOffsetNs) : ALL_TIME;
}

/** Where the rows of some datasets lie in display time, apart from outliers. */
export function usualDisplayRange(datasets: Iterable<Dataset>): Range<Timestamp> | undefined {
  return hull(
    [...datasets].map(({ usualRange, displayOffsetNs }) => usualRange && shifted(usualRange, -displayOffsetNs)),
  );
}
