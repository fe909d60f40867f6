// `pj plot`: draws series on the terminal, or to a file.
import { plotSeries } from "@pj/pictures";
import { UsageError } from "../exit.js";
import { following } from "../flags/to-options.js";
import { printLines } from "../output/columns.js";
import { printStatus } from "../output/warnings.js";
import { writeOutput } from "../output/write-output.js";
import { type PlotFlags, sizeOf, writeLayoutPicture } from "../plot/layout-picture.js";
import { LivePlot, narrow } from "../plot/live-plot.js";
import { pictureFormatOf } from "../plot/picture-format.js";
import { terminalPlot } from "../plot/terminal.js";
import { withSelection } from "../with-data.js";

/** Runs the command. */
export function run(inputs: string[], flags: PlotFlags): Promise<number> {
  const { output, layout } = flags;
  const format = pictureFormatOf(output);
  const forFile = (["layout", "size", "dark"] as const).find((name) => flags[name] !== undefined);
  if (forFile && !format) throw new UsageError(`--${forFile} is for a picture; add -o with a .svg, .png or .html file`);
  if (layout !== undefined) return writeLayoutPicture(inputs, { ...flags, layout, output: output! }, format!);
  if (flags.tab !== undefined) throw new UsageError("--tab names a tab of a layout; add --layout");
  const size = sizeOf(flags);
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
      if (!format) return printLines(terminalPlot(data));
      await writeOutput(output, [await plotSeries(data, { format, dark: flags.dark, ...size })]);
    },
  });
}
