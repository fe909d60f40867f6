/** The one pass over a column whose findings every encoding plans from. */
import { ZONE_VALUES } from "../kernels/kernels.js";
import { Address, type Scratch } from "../kernels/scratch.js";
import type { Profile } from "./encoding.js";

/** Profiles the first `count` doubles of `scratch.values`, and leaves the bounds of each zone in `scratch.zones`. */
export function profileValues(scratch: Scratch, count: number, knownFloat32: boolean): Profile {
  const { values, results } = scratch;
  const zoneCount = Math.ceil(count / ZONE_VALUES);
  for (let i = count; i <= zoneCount * ZONE_VALUES; i++) values[i] = values[count - 1]!;
  scratch.kernels.scan(Address.values, zoneCount, Address.zones, Address.results);
  const min = results[3]!;
  const negatedMax = results[4]!;
  const allIntegers = results[2] === 1;
  return {
    scratch,
    count,
    min,
    max: -negatedMax,
    runCount: results[0]!,
    allFinite: results[1] === 1,
    allIntegers,
    isFloat32: knownFloat32 || (allIntegers && Math.min(min, negatedMax) >= -(2 ** 24)),
  };
}
