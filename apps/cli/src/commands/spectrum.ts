// `pj spectrum`: prints the peaks of each series' spectrum, or draws it.
import { checkSpectrumOptions, type PowerSpectrum, spectraOf, type Spectrogram, spectrogramsOf } from "@pj/analysis";
import { formatTime, printable, type Timestamp, warnOfAll } from "@pj/base";
import { showCount, showNumber } from "@pj/charts/format";
import { selectInputs } from "@pj/inputs/node";
import { encodePicture, type PictureFormat } from "@pj/pictures";
import type { DataFlags } from "../flags/flag-groups.js";
import { asUsage, countFlag } from "../flags/parse-values.js";
import { alignColumns, indent, printLines } from "../output/columns.js";
import { printJson } from "../output/json.js";
import { styled } from "../output/style.js";
import { writeOutput } from "../output/write-output.js";
import { pictureFormatOf } from "../plot/picture-format.js";
import { withData } from "../with-data.js";

interface SpectrumFlags extends DataFlags {
  readonly segment?: string;
  readonly spectrogram?: boolean;
  readonly output?: string;
}

const PRINTED_COLUMNS = 20;

function heading({ series, rateHz, segment }: PowerSpectrum | Spectrogram, segments: string): string {
  const resolution = `${showCount(segment)} samples, bins ${showNumber(rateHz / segment, 3)} Hz apart`;
  return `${styled("bold", printable(series))}: ${showNumber(rateHz, 4)} Hz, ${segments} of ${resolution}`;
}

function peakLines(spectrum: PowerSpectrum): string[] {
  const rows = spectrum.peaks.map(({ frequency, amplitude }) => [
    `${showNumber(frequency, 4)} Hz`,
    showNumber(amplitude, 3),
  ]);
  const amplitude = spectrum.unit ? `amplitude (${printable(spectrum.unit)})>` : "amplitude>";
  const table = rows.length > 0 ? alignColumns(["peak>", amplitude], rows) : ["no peak stands out"];
  return [heading(spectrum, showCount(spectrum.segments, "segment")), ...indent(table)];
}

function columnsOf({
  origin,
  starts,
  ends,
  frequencies,
  density,
}: Spectrogram): { from: Timestamp; to: Timestamp; density: Float64Array }[] {
  const timeOf = (seconds: number): Timestamp => origin + BigInt(Math.round(seconds * 1e9));
  const bins = frequencies.length;
  return Array.from(starts, (start, i) => ({
    from: timeOf(start),
    to: timeOf(ends[i]!),
    density: density.subarray(i * bins, (i + 1) * bins),
  }));
}

function strongestLines(spectrogram: Spectrogram): string[] {
  // An edge lies between two samples, so digits far below a step mean nothing.
  const grainNs = 10n ** BigInt(Math.max(0, Math.floor(9 - Math.log10(spectrogram.rateHz))));
  const show = (time: Timestamp): string => formatTime(time - (time % grainNs));
  const rows = columnsOf(spectrogram).map(({ from, to, density }) => {
    const bin = density.reduce((best, power, i) => (power > density[best]! ? i : best), 0);
    return [show(from), show(to), `${showNumber(spectrogram.frequencies[bin]!, 4)} Hz`, showNumber(density[bin]!, 3)];
  });
  return [heading(spectrogram, "segments"), ...indent(alignColumns(["from", "to", "strongest>", "density>"], rows))];
}

function toJson(each: PowerSpectrum | Spectrogram): object {
  const { series, unit, rateHz, segment, skipped } = each;
  const shared = { series, unit, rateHz, segment, skipped, frequencies: [...each.frequencies] };
  if ("peaks" in each) return { ...shared, segments: each.segments, density: [...each.density], peaks: each.peaks };
  const columns = columnsOf(each).map(({ from, to, density }) => ({
    from: String(from),
    to: String(to),
    density: [...density],
  }));
  return { ...shared, columns };
}

async function pictureOf(all: PowerSpectrum[] | Spectrogram[], format: PictureFormat): Promise<Uint8Array> {
  const { drawSpectra, drawSpectrograms } = await import("@pj/report");
  const drawing = "peaks" in all[0]! ? drawSpectra(all as PowerSpectrum[]) : drawSpectrograms(all as Spectrogram[]);
  return encodePicture(drawing, format, { title: all.map(({ series }) => printable(series)).join(", ") });
}

/** Runs the command. */
export async function run(inputs: string[], flags: SpectrumFlags): Promise<number> {
  const { output, json, spectrogram = false } = flags;
  const format = pictureFormatOf(output);
  const segment = countFlag("--segment", flags.segment);
  await asUsage(() => checkSpectrumOptions({ segment }));
  return withData(
    inputs,
    flags,
    async (runtime, { report, ...options }) => {
      const data = await selectInputs(runtime, inputs, { ...options, report });
      warnOfAll(report, [...data.rangeWarnings(), ...data.textWarnings()]);
      const columns = json || output ? undefined : PRINTED_COLUMNS;
      return spectrogram ? spectrogramsOf(data, { segment, columns, report }) : spectraOf(data, { segment, report });
    },
    async (all) => {
      if (output !== undefined) await writeOutput(output, [await pictureOf(all, format!)]);
      if (json) return printJson({ series: all.map(toJson) });
      if (output !== undefined && spectrogram) return;
      printLines(
        all.flatMap((each, i) => [
          ...(i > 0 ? [""] : []),
          ...("peaks" in each ? peakLines(each) : strongestLines(each)),
        ]),
      );
    },
  );
}
