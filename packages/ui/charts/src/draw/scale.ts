// An axis as it is drawn: its ends, whether it is logarithmic, and its label.
import type { Axis } from "@pj/client";
import { type Extent, extentOf, padded, stretched } from "./extent.js";

/** An axis of a figure. */
export interface Scale {
  readonly extent: Extent;
  readonly isLog?: boolean | undefined;
  /** Stands above a vertical axis. */
  readonly label?: string | undefined;
}

const exponents = ([min, max]: Extent): Extent => [Math.log10(min), Math.log10(max)];
const powers = ([min, max]: Extent): Extent => [10 ** Math.max(-307, min), 10 ** Math.min(308, max)];

/**
 * What turns a value into its place on an axis that runs from `start` over `length`: by default, into its share. On a log
 * axis it gives NaN for a value that is not above 0.
 */
export function placesOn({ extent, isLog }: Scale, start = 0, length = 1): (value: number) => number {
  const [min, max] = isLog ? exponents(extent) : extent;
  // Halves keep the longest axis from overflowing. One function serves every axis, so that loops over points inline it.
  const [halfMin, halfSpan] = [min / 2, max / 2 - min / 2];
  return (value) =>
    start + (((isLog ? (value > 0 ? Math.log10(value) : NaN) : value) / 2 - halfMin) / halfSpan) * length;
}

/** The value at a share of an axis. */
export function valueOn({ extent, isLog }: Scale, share: number): number {
  const [min, max] = isLog ? exponents(extent) : extent;
  const along = min + share * (max - min);
  return isLog ? 10 ** along : along;
}

/** The ends of an axis that is made wider by a factor, around the point at a share of its length. */
export function zoomed({ extent, isLog }: Scale, factor: number, share: number): { min: number; max: number } {
  const [min, max] = isLog ? powers(stretched(exponents(extent), factor, share)) : stretched(extent, factor, share);
  return { min, max };
}

/** The units of some series as one label. It is empty if one of them has none, which the label would else claim for it. */
export function labelOfUnits(units: readonly (string | undefined)[]): string | undefined {
  return units.every(Boolean) ? [...new Set(units)].join(", ") || undefined : undefined;
}

/** An axis as the user has set it. The ends that are left out hold some values, with a share of room. */
export function scaleOf(values: readonly ArrayLike<number>[], axis: Axis = {}, label?: string, room?: number): Scale {
  const isLog = axis.log === true;
  const floor = isLog ? 0 : -Infinity;
  const [min, max] = [axis.min, axis.max].map((end) => (end! > floor && Number.isFinite(end) ? end : undefined));
  const fit = (ends: Extent | undefined, share = room): Extent =>
    isLog ? powers(padded(ends && exponents(ends), share)) : padded(ends, share);
  const fitted = fit(extentOf(values, floor));
  let extent: Extent = [min ?? fitted[0], max ?? fitted[1]];
  // All of the values may lie beyond the one end that is given.
  if (!(extent[0] < extent[1])) {
    const around = fit([min ?? max!, min ?? max!]);
    extent = min !== undefined && max !== undefined ? fitted : [min ?? around[0], max ?? around[1]];
  }
  return { extent, isLog, label: axis.unit ?? label };
}

/** Words for a figure that has left values off a log axis. */
export function logRemark(scale: Scale | undefined, values: readonly ArrayLike<number>[]): string | undefined {
  return scale?.isLog && (extentOf(values)?.[0] ?? 1) <= 0 ? "Values up to 0 are left out" : undefined;
}
