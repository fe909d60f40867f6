// Judges a rule that limits statistics of a series.
import { is64BitInteger, PjError, type Range, type ReportView, type Timestamp } from "@pj/base";
import { hasNumbers, parseSamples } from "@pj/derived";
import { fillIntervals, findRuns } from "@pj/derived/internal/parts";
import type { Series, Statistics, StringSeries } from "@pj/runtime";
import { finiteIn, momentsOf, type NumberArray, toDoubles } from "../statistics/moments.js";
import { percentilesOf } from "../statistics/percentiles.js";
import type { Limit, RuleMatch, Verdict } from "./rule.js";

/** The samples of one stretch of time in which a rule is in force. */
interface Stretch {
  readonly values: NumberArray;
  readTimes(): BigInt64Array;
}

type Measured = number | bigint | undefined;

const isWithin = ({ below, above }: Limit, value: number | bigint): boolean =>
  (!below || value < below.value) && (!above || value > above.value);

/** The verdict on some limits, given the value of each. One that has no value is missing. */
export function verdictOf(limits: readonly Limit[], values: readonly Measured[]): Verdict {
  const broken = limits.findIndex((limit, i) => values[i] !== undefined && !isWithin(limit, values[i]));
  if (broken < 0) {
    const absent = limits[values.indexOf(undefined)];
    if (!absent) return { status: "pass", value: values[0] };
    return {
      status: "missing",
      message: `it has no ${absent.statistic === "gap" ? "two samples" : "sample"} to judge`,
    };
  }
  const [{ statistic, below, above }, value] = [limits[broken]!, values[broken]!];
  const shown = typeof value === "bigint" || Number.isInteger(value) ? value : Number(value.toPrecision(6));
  const wanted = below && !(value < below.value) ? `below ${below.text}` : `above ${above!.text}`;
  return { status: "fail", value, message: `${statistic} is ${shown}${statistic === "gap" ? "s" : ""}, not ${wanted}` };
}

function stretchOf(series: Series | StringSeries, range: Range<Timestamp>, report: Pick<ReportView, "warn">): Stretch {
  const span = series.spanOf(range);
  if (series.field.type === "string") {
    const { times, values } = parseSamples(series.readTimes(span), series.readValues(span) as string[], report);
    return { values, readTimes: () => times };
  }
  const values = is64BitInteger(series.field.type) ? series.readValues(span) : (series as Series).readDoubles(span);
  return { values: values as NumberArray, readTimes: () => series.readTimes(span) };
}

function joined(stretches: readonly Stretch[]): NumberArray {
  const first = stretches[0]!.values;
  if (stretches.length === 1) return first;
  const length = stretches.reduce((sum, { values }) => sum + values.length, 0);
  const all = new (first.constructor as new (length: number) => NumberArray)(length);
  let offset = 0;
  for (const { values } of stretches) {
    all.set(values as never, offset);
    offset += values.length;
  }
  return all;
}

/** NaN is no sample. An infinity is one here, as an error that is infinite must not pass. */
function measure(all: NumberArray, statistic: string): Measured {
  // Most series are finite throughout, which their mean shows, and then need no copy.
  const whole = statistic.startsWith("p") ? undefined : momentsOf(all);
  if (whole && Number.isFinite(whole.mean)) return whole[statistic as keyof Statistics];
  const finite = finiteIn(all, [0, all.length]);
  const infinite =
    finite.length < all.length ? (all as Float64Array).filter((value) => Math.abs(value) === Infinity) : [];
  if (finite.length + infinite.length === 0) return undefined;
  if (statistic === "count") return finite.length + infinite.length;
  const percent = { min: 0, max: 100 }[statistic] ?? Number(statistic.slice(1));
  if (infinite.length === 0 && !statistic.startsWith("p")) return momentsOf(finite)![statistic as keyof Statistics];
  if (infinite.length === 0) return percentilesOf(toDoubles(finite), [percent])[percent];
  if (Number.isNaN(percent))
    return statistic === "mean" ? (infinite as Float64Array).reduce((a, b) => a + b) : Infinity;
  return percentilesOf(
    (all as Float64Array).filter((value) => !Number.isNaN(value)),
    [percent],
  )[percent];
}

/** The longest step in seconds, and those that are too long. Steps count only within a stretch. */
function measureGaps(stretches: readonly BigInt64Array[], { below }: Limit, matches: RuleMatch[]): Measured {
  let longest = -1;
  const tooLong = Number(below?.value ?? Infinity);
  for (const times of stretches) {
    const steps = new Float64Array(times.length);
    fillIntervals(steps, times, undefined);
    for (let i = 1; i < steps.length; i++) {
      if (steps[i]! > longest) longest = steps[i]!;
      if (steps[i]! >= tooLong) matches.push({ from: times[i - 1]!, to: times[i]! });
    }
  }
  return longest < 0 ? undefined : longest;
}

/** The runs of samples that put a maximum too high, or a minimum too low. */
function findExcesses(stretches: readonly Stretch[], { statistic, below, above }: Limit): RuleMatch[] {
  const isExcess =
    statistic === "max"
      ? below && ((value: number | bigint): boolean => value >= below.value)
      : statistic === "min" && above && ((value: number | bigint): boolean => value <= above.value);
  if (!isExcess) return [];
  return stretches.flatMap((stretch) => {
    const holds = Uint8Array.from(stretch.values as ArrayLike<number | bigint>, (value) => Number(isExcess(value)));
    return findRuns(holds, () => stretch.readTimes()).map(({ min, max }) => ({ from: min, to: max }));
  });
}

/** `inForce` has at least one range. Text has only a count and gaps, unless it spells numbers. */
export function judgeLimits(
  series: Series | StringSeries,
  limits: readonly Limit[],
  inForce: readonly Range<Timestamp>[],
  report: Pick<ReportView, "warn">,
): Verdict {
  const isText = series.field.type === "string" && !hasNumbers(series as StringSeries);
  const spans = inForce.map((range) => series.spanOf(range));
  const count = spans.reduce((sum, { start, end }) => sum + end - start, 0);
  const found: RuleMatch[][] = limits.map(() => []);
  let stretches: Stretch[] | undefined;
  const values = limits.map((limit, i): Measured => {
    const { statistic } = limit;
    if (statistic === "gap")
      return measureGaps(
        spans.map((span) => series.readTimes(span)),
        limit,
        found[i]!,
      );
    if (count === 0) return undefined;
    if (isText && statistic === "count") return count;
    if (isText) throw new PjError("type-mismatch", `it is text, which has no ${statistic}; compare it in a never rule`);
    stretches ??= inForce.map((range) => stretchOf(series, range, report));
    const value = measure(joined(stretches), statistic);
    if (value !== undefined && !isWithin(limit, value)) found[i] = findExcesses(stretches, limit);
    return value;
  });
  return { ...verdictOf(limits, values), matches: found.flat().sort((a, b) => Number(a.from - b.from)) };
}
