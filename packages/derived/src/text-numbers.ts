/** Reads numbers from text, for senders that put theirs in quotes. */
import { type ReportView } from "@pj/base";
import type { StringSeries } from "@pj/datastore";

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const NOT_FINITE = /^([+-]?)(?:(nan)|inf(?:inity)?)$/i;
const WHOLE = /^[+-]?\d+$/;
const PROBES = 256;

function parseNumber(text: string): number | undefined {
  if (DECIMAL.test(text)) return Number(text);
  const [word, sign, nan] = NOT_FINITE.exec(text) ?? [];
  return word === undefined ? undefined : nan ? NaN : sign === "-" ? -Infinity : Infinity;
}

/** The samples that spell a number. A blank is no sample; other text, and each integer that is rounded, is counted. */
export function parseSamples(
  times: BigInt64Array,
  texts: readonly string[],
  report: Pick<ReportView, "warn">,
): { readonly times: BigInt64Array; readonly values: Float64Array } {
  const [keptTimes, values] = [new BigInt64Array(times.length), new Float64Array(times.length)];
  let [count, others, rounded] = [0, 0, 0];
  for (let i = 0; i < times.length; i++) {
    const text = texts[i]!.trim();
    const value = parseNumber(text);
    if (value === undefined) {
      if (text !== "") others++;
      continue;
    }
    const isLarge = Math.abs(value) > Number.MAX_SAFE_INTEGER && Number.isFinite(value);
    if (isLarge && WHOLE.test(text) && BigInt(value) !== BigInt(text)) rounded++;
    keptTimes[count] = times[i]!;
    values[count++] = value;
  }
  if (others > 0) report.warn("not-a-number", "text that spells no number was left out", others);
  if (rounded > 0) report.warn("precision-lost", "an integer in quotes was rounded to a double", rounded);
  return { times: keptTimes.subarray(0, count), values: values.subarray(0, count) };
}

/** Whether any sample spells a number. That is enough for a series to be read as numbers where they are asked for. */
export function hasNumbers(series: StringSeries): boolean {
  for (let start = 0; start < series.size; start += PROBES) {
    const texts = series.readValues({ start, end: Math.min(series.size, start + PROBES) }) as readonly string[];
    if (texts.some((text) => parseNumber(text.trim()) !== undefined)) return true;
  }
  return false;
}

/** Whether most samples spell a number, blanks aside. It looks at a few hundred, spread over the series. */
export function isMostlyNumbers(series: StringSeries): boolean {
  const count = Math.min(series.size, PROBES);
  let lead = 0;
  for (let i = 0; i < count; i++) {
    const text = series.sampleAt(Math.floor((i * series.size) / count))!.value.trim();
    if (text !== "") lead += parseNumber(text) === undefined ? -1 : 1;
  }
  return lead > 0;
}
