// `pj plot`: draws series on the terminal, or to a file.
import { encodePicture } from "@pj/pictures";
import type { SelectedData } from "@pj/runtime";
import { UsageError } from "../exit.js";
import { following } from "../flags/to-options.js";
import { printLines } from "../output/columns.js";
import { printStatus } from "../output/warnings.js";
import { writeOutput } from "../output/write-output.js";
import { drawingOf, pictureTheme, USUAL_WIDTH_PX } from "../plot/drawing.js";
import { figureOf } from "../plot/figure.js";
import { type PlotFlags, sizeOf, writeLayoutPicture } from "../plot/layout-picture.js";
import { LivePlot, narrow } from "../plot/live-plot.js";
import { pictureFormatOf } from "../plot/picture-format.js";
import { terminalLines, terminalSize } from "../plot/terminal.js";
import { withSelection } from "../with-data.js";

/** Plots the selected series on standard output. */
export function showPlot(data: SelectedData): void {
  const size = terminalSize();
  printLines(terminalLines(figureOf(data, 2 * size.columns), size));
}

/** Runs the command. */
export function run(inputs: string[], flags: PlotFlags): Promise<number> {
  const { output, layout } = flags;
  const format = pictureFormatOf(output);
  const forFile = (["layout", "size", "dark"] as const).find((name) => flags[name] !== undefined);
  if (forFile && !format) throw new UsageError(`--${forFile} is for a picture; add -o with a .svg, .png or .html file`);
  if (layout !== undefined) return writeLayoutPicture(inputs, { ...flags, layout, output: output! }, format!);
  if (flags.tab !== undefined) throw new UsageError("--tab names a tab of a layout; add --layout");
  const { widthPx = USUAL_WIDTH_PX, heightPx } = sizeOf(flags);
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
      const theme = pictureTheme(flags.dark);
      const drawing = drawingOf(figureOf(data, 2 * widthPx), theme, widthPx, heightPx);
      const title = data.runtime.datasets.map(({ name }) => name).join(", ");
      await writeOutput(output, [await encodePicture(drawing, format!, { title, theme })]);
    },
  });
}
