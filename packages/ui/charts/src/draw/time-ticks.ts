// The ticks of a time axis: round seconds, or round times of day for dates.
import { isDate, type Range, type Timestamp } from "@pj/base";
import { showTime } from "../format/times.js";

const SECOND = 1_000_000_000n;
const DAY = 86_400n * SECOND;

const decimalSteps = (fromPower: number, toPower: number, unit: bigint): bigint[] =>
  Array.from({ length: toPower - fromPower }, (_, i) =>
    [1n, 2n, 5n].map((m) => m * 10n ** BigInt(fromPower + i) * unit),
  ).flat();

const SECOND_STEPS = decimalSteps(0, 22, 1n);
const CLOCK_STEPS = [
  ...decimalSteps(0, 10, 1n),
  ...[10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200].map((seconds) => BigInt(seconds) * SECOND),
  ...decimalSteps(0, 8, DAY),
];

/** At least two round times within a range, with labels that fit side by side in a width. */
export function timeTicks({ min, max }: Range<Timestamp>, widthPx: number): { time: Timestamp; label: string }[] {
  const isClock = isDate(min);
  const labelOf = (time: Timestamp, step: bigint): string => {
    const text = showTime(time, Math.max(0, 10 - String(step).length));
    return !isDate(time) ? text : isClock && step < DAY ? text.slice(11) : text.slice(0, 10);
  };
  const fits = (step: bigint): boolean =>
    (Number(step) / Number(max - min)) * widthPx >= 7 * labelOf(max, step).length + 44;
  const ticksAt = (step: bigint): { time: Timestamp; label: string }[] => {
    const ticks = [];
    for (let time = min + (((-min % step) + step) % step); time <= max; time += step)
      ticks.push({ time, label: labelOf(time, step) });
    return ticks;
  };
  const steps = isClock ? CLOCK_STEPS : SECOND_STEPS;
  const roomy = ticksAt(steps.find(fits) ?? steps.at(-1)!);
  if (roomy.length >= 2) return roomy;
  // One label gives no scale, so a narrow axis gets the two outermost of some finer ticks.
  const finer = ticksAt(steps.findLast((step) => 4n * step <= max - min) ?? 1n);
  return finer.filter((_, i) => i === 0 || i === finer.length - 1);
}
