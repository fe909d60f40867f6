// `pj plot --layout`: draws a layout file.
import { warnOfAll } from "@pj/base";
import { DARK_THEME } from "@pj/charts/draw";
import { selectInputs } from "@pj/inputs/node";
import { type PictureFormat, plotLayout } from "@pj/pictures";
import { UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { writeOutput } from "../output/write-output.js";
import { readLayout } from "../server/read-layout.js";
import { withData } from "../with-data.js";

/** The flags of `pj plot`. */
export interface PlotFlags extends DataFlags {
  readonly output?: string;
  readonly layout?: string;
  readonly tab?: string;
  readonly size?: string;
  readonly dark?: boolean;
}

/** The size that `--size` gives. */
export function sizeOf({ size }: PlotFlags): { widthPx?: number; heightPx?: number } {
  if (size === undefined) return {};
  const [, width, height] = /^(\d{3,4})(?:[x×](\d{3,4}))?$/i.exec(size) ?? [];
  if (!width || Number(width) < 100 || Number(height) < 100)
    throw new UsageError(`--size ${size} is no size; write a width, or both sides as in 1600x900, from 100 to 9999`);
  return { widthPx: Number(width), ...(height && { heightPx: Number(height) }) };
}

/** Writes the picture, and gives the exit status. */
export async function writeLayoutPicture(
  inputs: readonly string[],
  flags: PlotFlags & { readonly layout: string; readonly output: string },
  format: PictureFormat,
): Promise<number> {
  if (flags.series) throw new UsageError("--layout names the series to plot; leave out --series");
  const look = { format, tab: flags.tab, theme: flags.dark ? DARK_THEME : undefined, ...sizeOf(flags) };
  return withData(
    inputs,
    flags,
    async (runtime, { from, to, ...options }) => {
      const layout = await readLayout(flags.layout, options.report);
      const data = await selectInputs(runtime, inputs, { ...options, lazy: true, needsStart: true });
      const offsets = (options.align ?? options.offsets) === undefined ? layout.offsets : [];
      // As in `pj view`, a definition on the command line takes the place of the layout's.
      const derived = layout.derived.filter(({ name }) => !data.options.derivedNames?.includes(name));
      const { bytes, problems } = await plotLayout(
        runtime,
        { ...layout, derived, offsets },
        { ...look, from, to, timeZone: options.timeZone },
      );
      warnOfAll(options.report, problems);
      return bytes;
    },
    (bytes) => writeOutput(flags.output, [bytes]),
  );
}
