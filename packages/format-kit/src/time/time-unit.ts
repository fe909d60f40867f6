import type { LoadOptions, ReportView } from "@pj/base";
import { unitOfName } from "./time-names.js";
import type { TimeScale } from "./time-number.js";

const MOST_SAMPLES = 4096;

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** Finds the unit of numeric times: from `--time-unit`, else the column's name, else the size of its values. */
export class TimeUnitFinder {
  readonly #name: string;
  readonly #given: TimeScale | undefined;
  #sizes: number[] = [];
  #steps: number[] = [];
  #previous = Number.NaN;
  #stride = 1;
  #untilNext = 1;

  constructor(name: string, options: Pick<LoadOptions, "timeUnit">) {
    this.#name = name;
    this.#given = options.timeUnit ?? unitOfName(name);
  }

  /** Takes the next value. It is cheap enough for every row, as only an evenly spaced sample is kept. */
  observe(value: number): void {
    const step = Math.abs(value - this.#previous);
    this.#previous = value;
    // A clock that is not yet set reads 0 in any unit.
    if (value === 0 || !Number.isFinite(value) || --this.#untilNext > 0) return;
    this.#sizes.push(Math.abs(value));
    if (step > 0) this.#steps.push(step);
    if (this.#sizes.length === MOST_SAMPLES) {
      this.#sizes = this.#sizes.filter((_, i) => i % 2 === 0);
      this.#steps = this.#steps.filter((_, i) => i % 2 === 0);
      this.#stride *= 2;
    }
    this.#untilNext = this.#stride;
  }

  /** The unit, by the median of the values so far, so that a few wild stamps do not change it. */
  unit(): TimeScale {
    if (this.#given) return this.#given;
    const size = median([...this.#sizes]);
    if (size >= 1e17) return "ns";
    if (size >= 1e14) return "us";
    return size >= 1e11 ? "ms" : "s";
  }

  /** Gives `time-unit-guessed` if the values were taken as seconds but look like a finer count since boot. */
  warnIfDoubtful(report: Pick<ReportView, "warn">): void {
    const step = median([...this.#steps]);
    if (this.#given || step < 100 || median([...this.#sizes]) >= 1e9) return;
    const doubt = `"${this.#name}" was read as seconds, which puts its rows ${step} s apart`;
    report.warn("time-unit-guessed", `${doubt}; if that is wrong, pass --time-unit ms, us or ns`);
  }
}
