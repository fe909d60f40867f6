import { parseArgs } from "node:util";
import type { LiveSession } from "@pj/runtime";
import type { Plan } from "./plan.js";
import { type Outcome, soak } from "./soak.js";

const USAGE = `npm run soak -- [--rate 500000] [--seconds 600] [--rows-per-message 1] [--workers 0] [--find-limit]

Sends --rate values a second, and fails on any loss, on falling behind, or if memory grows.
--find-limit searches for the highest rate that holds, from --rate, in runs of --seconds (then 10 by default).`;
/** Resident memory swings with each garbage collection, so a figure is the median of this many seconds. */
const SECONDS_PER_FIGURE = 15;

const { values: flags } = parseArgs({
  options: {
    rate: { type: "string", default: "500000" },
    seconds: { type: "string" },
    "rows-per-message": { type: "string", default: "1" },
    workers: { type: "string", default: "0" },
    "find-limit": { type: "boolean" },
    help: { type: "boolean" },
  },
});
const plan: Plan = {
  valuesPerSecond: Number(flags.rate),
  seconds: Number(flags.seconds ?? (flags["find-limit"] ? 10 : 600)),
  rowsPerMessage: Number(flags["rows-per-message"]),
  workers: Number(flags.workers),
};

const digits = (count: number): string => Math.round(count).toLocaleString("en");
const mebibytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

/** Each claim, and whether it holds. A sender that is slowed down loses nothing, so keeping up is a claim too. */
function rowChecks({ rowsPlanned, rowsSent, rowsStored, rowsDerived, rowsDropped }: Outcome): [string, boolean][] {
  return [
    [
      `${digits(rowsSent)} rows sent = ${digits(rowsStored)} stored + ${digits(rowsDropped)} dropped`,
      rowsSent === rowsStored + rowsDropped,
    ],
    ["none dropped", rowsDropped === 0],
    [`${digits(rowsDerived)} rows derived`, rowsDerived === rowsStored],
    [
      `kept up with ${((100 * rowsSent) / rowsPlanned).toFixed(2)}% of the rate, at least 99%`,
      rowsSent >= 0.99 * rowsPlanned,
    ],
  ];
}

/** The end of the run against the end of its first fifth: minute ten against minute two. */
function memoryCheck({ residentBytes }: Outcome): [string, boolean] {
  const [early, late] = [Math.ceil(residentBytes.length / 5), residentBytes.length].map((end) => {
    const samples = residentBytes.slice(Math.max(0, end - SECONDS_PER_FIGURE), end).sort((a, b) => a - b);
    return samples[samples.length >> 1]!;
  }) as [number, number];
  const figures = `${mebibytes(early)} at ${plan.seconds / 5} s and ${mebibytes(late)} at ${plan.seconds} s`;
  return [`resident memory ${figures}, within 10%`, Math.abs(late - early) <= 0.1 * early];
}

function showProgress(second: number, session: LiveSession): void {
  if (second % 30 !== 0) return;
  const { rowsPerSecond, lagMs, storedBytes, dropped } = session.stats();
  const memory = `${mebibytes(storedBytes)} stored, ${mebibytes(process.memoryUsage.rss())} resident`;
  console.log(`${second} s: ${digits(rowsPerSecond)} rows/s, lag ${digits(lagMs)} ms, ${dropped} dropped, ${memory}`);
}

async function soakOnce(): Promise<void> {
  const outcome = await soak(plan, showProgress);
  const checks = [...rowChecks(outcome), memoryCheck(outcome)];
  for (const [claim, holds] of checks) console.log(`${holds ? "ok    " : "FAILED"} ${claim}`);
  console.log(`       longest lag ${digits(outcome.longestLagMs)} ms`);
  if (checks.some(([, holds]) => !holds)) process.exitCode = 1;
}

/** Doubles the rate until it fails, and then bisects to within a tenth. */
async function findLimit(): Promise<void> {
  let [held, failed] = [0, Infinity];
  for (
    let rate = plan.valuesPerSecond;
    failed - held > held / 10 && rate >= 1000;
    rate = Math.min(2 * rate, (held + failed) / 2)
  ) {
    const broken = rowChecks(await soak({ ...plan, valuesPerSecond: rate }, showProgress)).find(([, holds]) => !holds);
    console.log(`${digits(rate)} values/s ${broken ? `fails: ${broken[0]}` : "holds"}`);
    if (broken) failed = rate;
    else held = rate;
  }
  console.log(`highest rate that holds: ${digits(held)} values/s`);
}

const isValid = plan.valuesPerSecond > 0 && plan.seconds >= 2 && plan.rowsPerMessage >= 1 && plan.workers >= 0;
if (flags.help || !isValid) {
  console.log(USAGE);
  process.exitCode = isValid ? 0 : 2;
} else await (flags["find-limit"] ? findLimit() : soakOnce());
