// `pj demo`: a short tour on a simulated flight.
import { join } from "node:path";
import { type FilePiece, SelectedData } from "@pj/runtime";
import { calmFlight, createRuntime, demoFlight, select } from "@pj/standard";
import { writeWholeFolder } from "@pj/standard/node";
import { Exit } from "../exit.js";
import type { GeneralFlags } from "../flags/flag-groups.js";
import { printLines } from "../output/columns.js";
import { statisticsLines } from "../output/statistics-text.js";
import { styled } from "../output/style.js";
import { overviewLines } from "../output/summary-text.js";
import { reportWarnings } from "../output/warnings.js";
import { whileWriting } from "../output/write-output.js";
import { terminalPlot } from "../plot/terminal.js";

const DEFINITIONS = [
  "rpy = quat_to_rpy({attitude/q[0]}, {attitude/q[1]}, {attitude/q[2]}, {attitude/q[3]})",
  "error = {setpoint/roll} - {rpy/roll}",
];

const NEXT_STEPS = [
  ["info FILE", "list what a ULog, MCAP, ROS bag, CSV, JSON Lines, Arrow or Parquet file holds"],
  ["plot FILE --series PATH", "plot it here, or to a file with -o plot.png"],
  ["export FILE -o out.parquet", "export it, or a part with --series, --from and --to"],
  ["--help", "see every command"],
] as const;

async function* flightFiles(): AsyncGenerator<FilePiece, void> {
  for (const [name, flight] of Object.entries({ "calm.mcap": calmFlight, "gusty.mcap": demoFlight }))
    for await (const bytes of (await select(flight)).export("mcap")) yield { name, bytes };
}

async function writeFlights(folder: string): Promise<number> {
  const names = await whileWriting(folder, (signal) => writeWholeFolder(folder, flightFiles(), { signal }));
  printLines(names.map((name) => join(folder, name)));
  return Exit.done;
}

/** Runs the command. */
export async function run(_args: string[], flags: GeneralFlags & { readonly output?: string }): Promise<number> {
  if (flags.output !== undefined) return writeFlights(flags.output);
  const runtime = createRuntime();
  await runtime.load(demoFlight);
  printLines([...new SelectedData(runtime).describe().flatMap(overviewLines), ""]);

  await runtime.derive(DEFINITIONS);
  const data = new SelectedData(runtime, { series: ["rpy/roll", "error"] });
  printLines([
    styled("bold", "Angles from the quaternion, and their distance from a setpoint logged at another rate:"),
    "",
  ]);
  printLines([...DEFINITIONS.map((definition) => `  --derive '${definition}'`), ""]);
  printLines(terminalPlot(data));
  printLines(["", ...statisticsLines(data.statistics())]);

  const command = process.env["npm_lifecycle_event"] === "start" ? "npm start --" : "pj";
  printLines(["", styled("bold", "Try next, on a recording of your own:"), ""]);
  printLines(NEXT_STEPS.map(([args, what]) => `  ${command} ${args.padEnd(28)}${styled("dim", what)}`));
  return reportWarnings([], runtime.datasets, flags);
}
