// The ticks of an axis of numbers, and labels for them that fit a narrow margin.
import { showNumber } from "../format/values.js";
import type { Extent } from "./extent.js";

const LONGEST_LABEL = 8;

function roundValues([min, max]: Extent, count: number): number[] {
  const rough = max / count - min / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => rough <= 1.4 * factor * power) ?? 10);
  const first = Math.ceil(min / step);
  const length = Math.min(3 * count, Math.floor(max / step) - first + 1);
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(15)));
}

/** About `count` multiples of 1, 2 or 5 times a power of ten, and at least `least`, so that a scale can be read. */
export function ticksOf(axis: Extent, count: number, least = 0): number[] {
  let ticks = roundValues(axis, count);
  for (let more = Math.floor(count) + 1; ticks.length < least && more <= 4 * least + count; more++)
    ticks = roundValues(axis, more);
  return ticks;
}

/** About `count` powers of ten, with their doubles and fivefolds where there is room. Gives nothing if two do not fit. */
export function logTicksOf([min, max]: Extent, count: number): number[] | undefined {
  const decades = Math.log10(max) - Math.log10(min);
  const stride = Math.max(1, Math.floor(decades / Math.max(2, count)));
  const factors = decades < Math.max(2, count / 2.5) ? [1, 2, 5] : [1];
  const ticks: number[] = [];
  for (let power = stride * Math.floor(Math.log10(min) / stride); power <= Math.log10(max); power += stride)
    ticks.push(...factors.map((factor) => Number(`${factor}e${power}`)).filter((at) => at >= min && at <= max));
  return ticks.length >= 2 ? ticks : undefined;
}

/** A tick's label, with every digit. */
export function fullLabel(tick: number): string {
  const [plain, short] = [showNumber(tick, 15), tick.toExponential().replace("+", "")];
  return plain.length >= LONGEST_LABEL && short.length < plain.length ? short : plain;
}

/** Labels for ticks. Where they would be too long, the first shows its leading digits and the others their distance. */
export function briefLabels(ticks: readonly number[]): string[] {
  const labels = ticks.map(fullLabel);
  if (labels.every(({ length }) => length <= LONGEST_LABEL)) return labels;
  return ticks.map((tick, i) =>
    i === 0 ? `≈${tick.toPrecision(3).replace("+", "")}` : `+${showNumber(tick - ticks[0]!, 3)}`,
  );
}
