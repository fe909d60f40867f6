// Spectra against frequency, as they are or in decibels.
import type { Axis } from "@pj/client";
import { extentOf } from "./extent.js";
import type { Figure } from "./figure.js";
import { clipLine, type Line } from "./line.js";
import type { Look } from "./looks.js";
import { paintLines } from "./paint-lines.js";
import { labelOfUnits, scaleOf } from "./scale.js";

/** One spectrum to draw. */
export interface SpectrumLine extends Partial<Look> {
  readonly frequencies: Float64Array;
  readonly values: Float64Array;
  /** That of the series. */
  readonly unit?: string | undefined;
}

/** How to show spectra. */
export interface SpectrumFigureOptions {
  /** What the values are: amplitudes, or power for each hertz. Default: amplitudes. */
  readonly measure?: "amplitude" | "density" | undefined;
  readonly decibels?: boolean | undefined;
  readonly left?: Axis | undefined;
  readonly bottom?: Axis | undefined;
}

/** Decibels are shown down to this far below the peak. */
const DEPTH_DB = 100;
/** Where a spectrum of nothing but zeros lies, in decibels, if there is no other for it to lie under. */
const SILENCE_DB = -200;

/** The unit of a power density, for a series' unit. */
export function densityUnit(unit: string | undefined): string {
  return `${unit && !/^\p{L}+$/u.test(unit) ? `(${unit})` : (unit ?? "unit")}²/Hz`;
}

/** A figure of spectra, with each line as it is drawn. */
export function spectrumFigure(
  spectra: readonly SpectrumLine[],
  { measure = "amplitude", decibels, left, bottom }: SpectrumFigureOptions = {},
): Figure & { readonly lines: readonly Line[] } {
  const allHertz = spectra.map(({ frequencies }) => frequencies);
  const x = scaleOf(allHertz, bottom, undefined, 0);
  const inDecibels = (value: number): number => (measure === "density" ? 10 : 20) * Math.log10(value);
  const peaks = spectra.map(({ values }) => extentOf([values])?.[1] ?? 0);
  const floors = spectra.map(({ values }, i) =>
    Math.max(inDecibels(extentOf([values])?.[0] ?? 0), inDecibels(peaks[i]!) - DEPTH_DB),
  );
  const lowest = extentOf([floors])?.[0];
  const silence = lowest === undefined ? SILENCE_DB : 10 * Math.floor(lowest / 10 - 1);
  const lines = spectra.map(({ frequencies, values }, i) => {
    const floor = peaks[i]! > 0 ? floors[i]! : silence;
    const y = decibels ? values.map((value) => Math.max(floor, inDecibels(value))) : values;
    return clipLine({ x: frequencies, y }, x.extent, false);
  });
  const unit = labelOfUnits(spectra.map((spectrum) => spectrum.unit));
  const linearUnit = measure === "density" ? densityUnit(unit) : unit;
  const label = [decibels && "dB", linearUnit].filter(Boolean).join(" re 1 ");
  const values = lines.map(({ y }) => y);
  const y = scaleOf(values, { ...left, log: left?.log && !decibels }, label || undefined);
  const styled = spectra.map((look, i) => ({ color: look.color ?? i, run: look.run, line: lines[i]! }));
  return {
    x,
    y,
    lines,
    caption: `${measure === "density" ? "Power density" : "Amplitude"}${decibels ? " in dB" : ""} by frequency in Hz`,
    remark: decibels && peaks.includes(0) ? `A constant is drawn at ${silence} dB` : undefined,
    paint: (surface) => paintLines(surface, styled),
  };
}
