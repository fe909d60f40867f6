import { extname } from "node:path";
import { UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { printLines } from "../output/columns.js";
import { writeOutput } from "../output/write-output.js";
import { figureOf } from "../plot/figure.js";
import { LivePlot, narrow } from "../plot/live-plot.js";
import { SVG_WIDTH, svgOf } from "../plot/svg.js";
import { terminalLines, terminalSize } from "../plot/terminal.js";
import { printStatus } from "../session/live-inputs.js";
import type { OpenInputs } from "../session/open-inputs.js";
import type { Session } from "../session/session.js";
import { withSession } from "../session/with-session.js";

/** Plots a session's series on standard output. */
export function showPlot(session: Session): void {
  const size = terminalSize();
  printLines(terminalLines(figureOf(session, 2 * size.columns), size));
}

/** `pj plot`. */
export function run(inputs: string[], flags: DataFlags & { readonly output?: string }): Promise<number> {
  const { output } = flags;
  const extension = extname(output ?? "").toLowerCase();
  if (output !== undefined && extension !== ".svg" && extension !== ".png")
    throw new UsageError(`cannot plot to ${output}; name a .svg or .png file`);
  const livePlot = new LivePlot(flags.quiet === true);
  let opened: OpenInputs | undefined;
  return withSession(inputs, flags, {
    follows: true,
    needsSamples: true,
    onStatus: (text) => livePlot.tell(text),
    async watch(watched) {
      opened = watched;
      if (output === undefined && process.stdout.isTTY) await livePlot.watch(watched, !inputs.includes("-"));
    },
    async show(whole) {
      const { session, note } = opened ? narrow(whole, opened) : { session: whole, note: "" };
      if (note) printStatus(note, flags.quiet === true);
      if (output === undefined) return showPlot(session);
      const svg = svgOf(figureOf(session, 2 * SVG_WIDTH));
      await writeOutput(output, [extension === ".svg" ? svg : await (await import("../plot/png.js")).pngOf(svg)]);
    },
  });
}
