import { formatSeconds, type ReportView, type Timestamp } from "@pj/base";

const SECOND_NS = 1_000_000_000n;
const LEAST_ROWS = 3;
/** So many rows are no late burst, however quickly they came. */
const CONVINCING_ROWS = 100;

/** Rows that lie behind the stamps before them, with none on the old clock between. */
interface Run {
  readonly from: Timestamp;
  readonly to: Timestamp;
  readonly sinceArrival: Timestamp;
  count: number;
}

/** Warns when a sender's clock starts again, which in a journal mixes the rows from before and after. */
export class ResetWatch {
  readonly #report: Pick<ReportView, "warn">;
  #last: Timestamp | undefined;
  #beforeLast: Timestamp | undefined;
  #run: Run | undefined;

  constructor(report: Pick<ReportView, "warn">) {
    this.#report = report;
  }

  observe(stamp: Timestamp, arrival: Timestamp): void {
    const [last, beforeLast] = [this.#last, this.#beforeLast];
    this.#beforeLast = last;
    this.#last = stamp;
    if (this.#run && stamp < this.#run.from) return this.#extend(this.#run, arrival);
    this.#run = undefined;
    if (last === undefined || beforeLast === undefined || stamp >= last) return;
    // Behind two stamps, because one may be wild.
    if (last - stamp > SECOND_NS && beforeLast - stamp > SECOND_NS)
      this.#run = { from: last, to: stamp, sinceArrival: arrival, count: 1 };
  }

  #extend(run: Run, arrival: Timestamp): void {
    const hasLasted = ++run.count >= LEAST_ROWS && arrival - run.sinceArrival >= SECOND_NS;
    if (!hasLasted && run.count < CONVINCING_ROWS) return;
    this.#run = undefined;
    const jump = `the sender's clock jumped back from ${formatSeconds(run.from)} s to ${formatSeconds(run.to)} s`;
    const remedy = "pass --time-field publish to order them by arrival";
    this.#report.warn("clock-reset", `${jump}, so rows from before and after are mixed; ${remedy}`);
  }
}
