import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { ENGINE_WORKLOADS } from "./engine-workloads.js";
import type { Report, Workload } from "./workload.js";
import { WORKLOADS } from "./workloads.js";

const { values: flags } = parseArgs({
  options: {
    json: { type: "boolean" },
    only: { type: "string" },
    chromium: { type: "boolean" },
    runs: { type: "string", default: "1" },
  },
});
const MEASURE_SCRIPT = fileURLToPath(
  new URL(flags.chromium ? "measure-in-chromium.js" : "measure-one.js", import.meta.url),
);
const KNOWN = flags.chromium ? ENGINE_WORKLOADS : WORKLOADS;

function choose(name: string): Workload {
  const workload = KNOWN.find((candidate) => candidate.name === name);
  if (workload) return workload;
  console.error(`no workload "${name}"; pick from ${KNOWN.map((known) => known.name).join(", ")}`);
  process.exit(2);
}

/** A fresh process for each, so that no workload inherits another's heap or compiled code. */
function measureApart({ name }: Workload): Report | undefined {
  const child = spawnSync(process.execPath, ["--expose-gc", MEASURE_SCRIPT, name], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return child.status === 0 ? (JSON.parse(child.stdout) as Report) : undefined;
}

/** The run whose figure is the median. It gives nothing if any run failed. */
function measureMedian(workload: Workload): Report | undefined {
  const reports = Array.from({ length: Number(flags.runs) }, () => measureApart(workload));
  if (!reports.every((report) => report !== undefined)) return undefined;
  return reports.sort((a, b) => a.figure - b.figure)[reports.length >> 1];
}

const round = (value: number | null): string => (value === null ? "" : String(Number(value.toPrecision(3))));

function printRow(name: string, ...cells: string[]): void {
  console.log(name.padEnd(20) + cells.map((cell) => cell.padStart(11)).join(""));
}

const chosen = flags.only?.split(",").map(choose) ?? KNOWN.filter((workload) => !workload.onlyWhenNamed);
if (!flags.json) printRow("workload", "unit", "ours", "yardstick", "figure", "target");
for (const workload of chosen) {
  const report = measureMedian(workload);
  if (!report) {
    console.error(`${workload.name} failed`);
    process.exitCode = 1;
  } else if (flags.json) {
    console.log(JSON.stringify(report));
  } else {
    const target = `${workload.kind === "speed" ? "≥" : "≤"} ${report.target}`;
    const figures = [report.ours, report.yardstick, report.figure].map(round);
    printRow(report.name, report.unit, ...figures, target, report.met ? "met" : "MISSED");
  }
}
