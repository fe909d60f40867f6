import { extname } from "node:path";
import { UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { printLines } from "../output/columns.js";
import { writeOutput } from "../output/write-output.js";
import { figureOf } from "../plot/figure.js";
import { SVG_WIDTH, svgOf } from "../plot/svg.js";
import { terminalLines, terminalSize } from "../plot/terminal.js";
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
  if (output === undefined) return withSession(inputs, flags, { show: showPlot });
  const extension = extname(output).toLowerCase();
  if (extension !== ".svg" && extension !== ".png")
    throw new UsageError(`cannot plot to ${output}; name a .svg or .png file`);
  return withSession(inputs, flags, {
    async show(session) {
      const svg = svgOf(figureOf(session, 2 * SVG_WIDTH));
      await writeOutput(output, [extension === ".svg" ? svg : await (await import("../plot/png.js")).pngOf(svg)]);
    },
  });
}
