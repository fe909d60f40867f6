// Guesses the unit of numeric times by their size. A count from 1970 has been above 1e11 in milliseconds since 1973, and
// will be below that in seconds for millennia. The thresholds for finer units are 1000 times as large.
import type { ReportView } from "@pj/base";
import { isDayNumber, judgeDayNumbers } from "./day-numbers.js";
import { unitOfName } from "./time-names.js";
import type { TimeScale } from "./time-number.js";

const MOST_SAMPLES = 4096;

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
}

/** Days since 1900 that fall between 2000 and 2050, on a whole second that no short decimal would hit. */
function looksLikeSerialDate(days: number): boolean {
  const offWhole = (value: number): number => Math.abs(value - Math.round(value));
  return days > 36_526 && days < 54_789 && offWhole(days * 86_400) < 0.01 && offWhole(days * 1e4) > 0.001;
}

/** Finds the unit of numeric times: the one that is given, else from the column's name, else the size of its values. */
export class TimeUnitFinder {
  readonly #name: string;
  readonly #given: TimeScale | undefined;
  #sizes: number[] = [];
  #steps: number[] = [];
  #previous = Number.NaN;
  #stride = 1;
  #untilNext = 1;

  constructor(name: string, options: { readonly timeUnit?: TimeScale | undefined }) {
    this.#name = name;
    this.#given = options.timeUnit ?? unitOfName(name);
  }

  /** Takes the next value. It is cheap enough for every row, as only an evenly spaced sample is kept. */
  observe(value: number): void {
    const step = Math.abs(value - this.#previous);
    this.#previous = value;
    // A clock that is not yet set reads 0 in any unit, and what is past int64 fits none.
    if (value === 0 || !(Math.abs(value) <= 2 ** 63) || --this.#untilNext > 0) return;
    this.#sizes.push(Math.abs(value));
    if (step > 0 && step < 1e9) this.#steps.push(step);
    if (this.#sizes.length === MOST_SAMPLES) {
      this.#sizes = this.#sizes.filter((_, i) => i % 2 === 0);
      this.#steps = this.#steps.filter((_, i) => i % 2 === 0);
      this.#stride *= 2;
    }
    this.#untilNext = this.#stride;
  }

  /** The unit, by the median of the values so far, so that a few wild stamps do not change it. */
  unit(): TimeScale {
    return this.#judgeDayNumbers() === "sure" ? "d" : this.unitAt(median([...this.#sizes]));
  }

  /** Whether there is anything to go by. */
  get hasEvidence(): boolean {
    return this.#given !== undefined || this.#sizes.length > 0;
  }

  /** Whether values in a unit that this has found are a spreadsheet's day numbers, which do not count from 1970. */
  countsDayNumbers(unit: TimeScale): boolean {
    return unit === "d" && this.#given === undefined;
  }

  /** The unit for values of this size. */
  unitAt(size: number): TimeScale {
    if (this.#given) return this.#given;
    if (isDayNumber(this.#name, size)) return "d";
    if (size >= 1e17) return "ns";
    if (size >= 1e14) return "us";
    return size >= 1e11 ? "ms" : "s";
  }

  /** Gives `time-unit-guessed` if the values were taken as seconds but look like something else. */
  warnIfDoubtful(report: Pick<ReportView, "warn">): void {
    if (this.#given || this.unit() === "d") return;
    if (this.#judgeDayNumbers() || this.#sizes.filter(looksLikeSerialDate).length * 2 > this.#sizes.length) {
      const doubt = `"${this.#name}" was read as seconds, but looks like a spreadsheet's day numbers`;
      return report.warn("time-unit-guessed", `${doubt}; if so, name the column "Date", or format it as dates`);
    }
    const step = median([...this.#steps]);
    if (step < 100 || median([...this.#sizes]) >= 1e9) return;
    const doubt = `"${this.#name}" was read as seconds, which puts its rows ${step} s apart`;
    report.warn("time-unit-guessed", `${doubt}; if that is wrong, pass \`timeUnit: "ms"\`, us or ns`);
  }

  #judgeDayNumbers(): ReturnType<typeof judgeDayNumbers> {
    if (this.#given) return undefined;
    const longest = 2.5 * median([...this.#steps]);
    return judgeDayNumbers(
      median([...this.#sizes]),
      this.#steps.filter((step) => step <= longest),
    );
  }
}
