// Finds the time field of a stream, and its unit, from the first messages. The choice is the one that a table gets.

import { type LoadOptions, parseDateParts, type ReportView, type Timestamp, type TimeUnit, type Value } from "@pj/base";
import { movesLikeClock } from "./clock-shape.js";
import { StampRate } from "./stamp-rate.js";
import { chooseTimeColumns, ROWS_TO_CHOOSE, type TimeCandidate } from "./time-column.js";
import { isCounterName, isStampName, isTimeName, unitOfName } from "./time-names.js";
import { isDecimal } from "./time-number.js";

/** So many messages that show no pace came at once. */
const MOST_MESSAGES = 5000;
/** A pace that has not steadied in this many intervals never will. */
const MOST_INTERVALS = 10;
/** Below this, stamps are seconds: it lies as far from 1 as from 1000. */
const FASTEST_SECONDS = 30;
/** A number that advances less than this in a second is no clock. */
const SLOWEST_CLOCK = 0.01;
/** A date that this many messages repeat is that of something else, such as a build. */
const LEAST_DATES = 3;
const MOST_FIRST_REPEATS = 3;
const DAY_MS = 86_400_000;

/** What the first messages held in a field that may be their time. */
interface Candidate {
  readonly name: string;
  readonly numbers: number[];
  readonly texts: string[];
  readonly pace: StampRate;
  /** Whether only its values can show that it is a clock, and whether only its pace can show its unit. */
  mayBeReading: boolean;
  lacksUnit: boolean;
}

const isTimeOfDay = (stamp: number, arrivalMs: number): boolean =>
  [1e3, 1, 1e-3, 1e-6].some((toMs) => Math.abs(stamp * toMs - arrivalMs) < DAY_MS);

const isUnchanged = (texts: readonly string[]): boolean => texts.every((text) => text === texts[0]);

function isClear({ numbers, texts, pace, mayBeReading, lacksUnit }: Candidate): boolean {
  if (numbers.length === 0) return !mayBeReading || texts.length >= LEAST_DATES || !isUnchanged(texts);
  if (pace.intervalCount >= MOST_INTERVALS) return true;
  if (!lacksUnit && (!mayBeReading || numbers.length >= ROWS_TO_CHOOSE)) return true;
  if (!pace.isMeasured) return false;
  if (!mayBeReading) return pace.unit !== undefined || pace.fastest < FASTEST_SECONDS;
  return numbers.length > 2 && (pace.unit !== undefined || !movesLikeClock(numbers));
}

/** Gathers what a parser's `preview` sees. */
export class StampFinder {
  readonly #options: LoadOptions;
  readonly #isNamed: boolean;
  /** Every name so far. Those that cannot be time have `undefined`. */
  readonly #known = new Map<string, Candidate | undefined>();
  readonly #candidates: Candidate[] = [];
  #messageCount = 0;

  /** With `isNamed`, the user has named the field, and it is the only one that is added. */
  constructor(options: LoadOptions, isNamed: boolean) {
    this.#options = options;
    this.#isNamed = isNamed;
  }

  /** Whether any field so far may be time. */
  get hasCandidates(): boolean {
    return this.#candidates.length > 0;
  }

  /** Whether a field that may be time has had this name. */
  has(name: string): boolean {
    return this.#known.get(name) !== undefined;
  }

  /** Takes one value of a message. */
  add(name: string, value: Value, arrival: Timestamp): void {
    if (!this.#known.has(name)) this.#known.set(name, this.#toCandidate(name, value));
    const candidate = this.#known.get(name);
    if (!candidate || typeof value === "boolean") return;
    const { numbers, texts, pace } = candidate;
    if (typeof value === "string" && !isDecimal(value)) {
      if (texts.length < ROWS_TO_CHOOSE) texts.push(value);
      return;
    }
    const [stamp, arrivalMs] = [Number(value), Number(arrival) / 1e6];
    if (!Number.isFinite(stamp)) return;
    // However many sensors share the first stamp, it is the next one that shows a clock.
    const isStill = numbers.length === MOST_FIRST_REPEATS && numbers.every((number) => number === stamp);
    if (numbers.length < ROWS_TO_CHOOSE && !isStill) numbers.push(stamp);
    pace.observe(stamp, arrivalMs);
    // A source that gives no time of arrival has no pace.
    if (arrival === 0n) candidate.lacksUnit = false;
    else if (isTimeOfDay(stamp, arrivalMs)) candidate.mayBeReading = candidate.lacksUnit = false;
  }

  /** Ends a message, and gives what `MessageParser.preview` is to give. */
  endMessage(): number | undefined {
    this.#messageCount++;
    if (this.#candidates.length === 0) return this.#messageCount < ROWS_TO_CHOOSE ? 0 : undefined;
    const unclear = this.#candidates.filter((candidate) => !isClear(candidate));
    if (unclear.length === 0 || this.#messageCount >= MOST_MESSAGES) return undefined;
    return Math.max(...unclear.map(({ pace }) => pace.waitMs));
  }

  /** The fields that hold time: one, or a date and a time of day, or none. */
  choose(report: Pick<ReportView, "warn">): string[] {
    if (!this.hasCandidates) return [];
    // A date stands still beside its time of day.
    const hasClock = this.#candidates.some(({ texts }) => !isUnchanged(texts));
    const isStill = ({ name, texts, pace, mayBeReading }: Candidate): boolean => {
      if (!mayBeReading) return false;
      if (texts.length >= LEAST_DATES) return isUnchanged(texts) && !(hasClock && !texts[0]!.includes(":"));
      return !unitOfName(name) && pace.intervalCount >= 2 && pace.fastest < SLOWEST_CLOCK;
    };
    const candidates = this.#candidates
      .filter((candidate) => !isStill(candidate))
      .map(({ name, numbers, texts }): TimeCandidate => {
        return { name, numbers, texts, kind: texts.length > numbers.length ? "text" : "number" };
      });
    const { timeFormat, timeZone } = this.#options;
    const chosen = chooseTimeColumns(candidates, { timeFormat, timeZone, live: true }, report);
    return chosen.ok ? chosen.value.map((index) => candidates[index]!.name) : [];
  }

  /** The unit that a field's pace shows, if nothing else names one. */
  unitOf(name: string): TimeUnit | undefined {
    const candidate = this.#known.get(name);
    return candidate?.lacksUnit ? candidate.pace.unit : undefined;
  }

  #toCandidate(name: string, value: Value): Candidate | undefined {
    const { timeUnit, timeFormat } = this.#options;
    const isDate = typeof value === "string" && (timeFormat !== undefined || !!parseDateParts(value.trim()));
    if (typeof value === "boolean") return undefined;
    if (!this.#isNamed && !isDate && !isTimeName(name) && !isCounterName(name)) return undefined;
    const mayBeReading = !this.#isNamed && !isStampName(name) && !(isDate && isTimeName(name));
    const lacksUnit = (timeUnit ?? unitOfName(name)) === undefined;
    const candidate = { name, numbers: [], texts: [], pace: new StampRate(), mayBeReading, lacksUnit };
    this.#candidates.push(candidate);
    return candidate;
  }
}
