// A spectrogram: time across, frequency upwards, and power density as colour. A gap stays blank.
import type { Range, Timestamp } from "@pj/base";
import type { Axis, Spectrogram } from "@pj/client";
import { AREA_COLORS, stepOf } from "./color-ramp.js";
import { type Extent, extentOf } from "./extent.js";
import type { Figure, Surface } from "./figure.js";
import { paintNotes, type TimeNote } from "./paint-notes.js";
import { scaleOf } from "./scale.js";
import { densityUnit } from "./spectrum-figure.js";
import { timeAxisOf } from "./time-figure.js";

/** How to show a spectrogram. */
export interface SpectrogramFigureOptions {
  /** The axis of frequencies. */
  readonly left?: Axis | undefined;
  readonly notes?: readonly TimeNote[] | undefined;
}

/** The colours reach at most this far below the peak. */
const DEPTH_DB = 70;
const CELL_PX = 2;
const BLANK = 255;

/** The first cell that a stretch of an axis touches, and the one after its last. */
function cellsOf(from: number, to: number, count: number): [number, number] {
  const start = Math.round(from);
  return [Math.max(0, start), Math.min(count, Math.max(start + 1, Math.round(to)))];
}

/** A cell that covers several densities shows the highest, so that no thin line is lost. */
function paintCells(surface: Surface, spectrogram: Spectrogram, shift: number, decibels: Extent): void {
  const { frequencies, starts, ends, density } = spectrogram;
  const { painter, ratio, width, height, toX, toY } = surface;
  const [columns, rows] = [width, height].map((px) => Math.max(1, Math.ceil(px / ratio / CELL_PX))) as [number, number];
  const halfBin = frequencies[1]! / 2;
  const rowOf = (hertz: number): number => (toY(Math.max(1e-300, hertz)) / height) * rows;
  const binRows = Array.from(frequencies, (hertz) => cellsOf(rowOf(hertz + halfBin), rowOf(hertz - halfBin), rows));
  const highest = new Float64Array(columns * rows).fill(-1);
  for (const [i, start] of starts.entries()) {
    const [from, to] = cellsOf(
      (toX(start + shift) / width) * columns,
      (toX(ends[i]! + shift) / width) * columns,
      columns,
    );
    for (let column = from; column < to; column++)
      for (let bin = 0; bin < binRows.length; bin++) {
        const power = density[i * binRows.length + bin]!;
        for (let cell = binRows[bin]![0] * columns + column; cell < binRows[bin]![1] * columns; cell += columns)
          if (power > highest[cell]!) highest[cell] = power;
      }
  }
  const steps = new Uint8Array(highest.length).map((_, cell) =>
    highest[cell]! < 0 ? BLANK : Math.max(0, stepOf(10 * Math.log10(highest[cell]!), decibels)),
  );
  painter.cells(surface, { columns, steps, colors: AREA_COLORS });
}

/** A spectrogram over a range. One that was asked for another range is drawn where it belongs in this one. */
export function spectrogramFigure(
  spectrogram: Spectrogram | undefined,
  range: Range<Timestamp>,
  { left, notes = [] }: SpectrogramFigureOptions = {},
): Figure {
  const powers = extentOf([spectrogram?.density ?? []], 0);
  const [lowest, highest] = (powers ?? [1, 1]).map((power) => 10 * Math.log10(power)) as [number, number];
  const extent: Extent = [Math.floor(Math.max(lowest, highest - DEPTH_DB)), Math.floor(highest) + 1];
  return {
    ...timeAxisOf(range),
    y: scaleOf([spectrogram?.frequencies ?? []], left, "Hz", 0),
    ramp: powers && { colors: AREA_COLORS, extent, label: `dB re 1 ${densityUnit(spectrogram?.unit)}` },
    remark: spectrogram && !powers ? "A constant has a spectrum of 0" : undefined,
    paint(surface) {
      if (spectrogram && powers) paintCells(surface, spectrogram, Number(spectrogram.origin - range.min) / 1e9, extent);
      paintNotes(surface, notes, range);
    },
  };
}
