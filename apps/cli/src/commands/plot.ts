// `pj plot`: draws series on the terminal, or to a file.
import { extname } from "node:path";
import type { SelectedData } from "@pj/runtime";
import { UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { following } from "../flags/to-options.js";
import { printLines } from "../output/columns.js";
import { printStatus } from "../output/warnings.js";
import { writeOutput } from "../output/write-output.js";
import { figureOf } from "../plot/figure.js";
import { LivePlot, narrow } from "../plot/live-plot.js";
import { figureAsSvg, SVG_WIDTH } from "../plot/svg.js";
import { terminalLines, terminalSize } from "../plot/terminal.js";
import { withSelection } from "../with-data.js";

/** Plots the selected series on standard output. */
export function showPlot(data: SelectedData): void {
  const size = terminalSize();
  printLines(terminalLines(figureOf(data, 2 * size.columns), size));
}

/** Runs the command. */
export function run(inputs: string[], flags: DataFlags & { readonly output?: string }): Promise<number> {
  const { output } = flags;
  const extension = extname(output ?? "").toLowerCase();
  if (output !== undefined && extension !== ".svg" && extension !== ".png")
    throw new UsageError(`cannot plot to ${output}; name a .svg or .png file`);
  const livePlot = new LivePlot(flags.quiet === true);
  let isLive = false;
  return withSelection(inputs, following(flags), {
    options: {
      onStatus: (text) => livePlot.tell(text),
      async watch(live) {
        isLive = true;
        if (output === undefined && process.stdout.isTTY) await livePlot.watch(live, !inputs.includes("-"));
      },
    },
    // With no sample to show, it fails by itself.
    warnings: (data) => data.textWarnings(),
    async show(whole) {
      const { data, note } = isLive ? narrow(whole) : { data: whole, note: "" };
      if (note) printStatus(note, flags.quiet === true);
      if (output === undefined) return showPlot(data);
      const svg = figureAsSvg(figureOf(data, 2 * SVG_WIDTH));
      await writeOutput(output, [extension === ".svg" ? svg : await (await import("../plot/png.js")).pngOf(svg)]);
    },
  });
}
