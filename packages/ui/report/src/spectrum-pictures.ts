// Draws spectra and spectrograms as pictures that stand alone.
import type { PowerSpectrum, Spectrogram } from "@pj/analysis";
import { PjError, printable } from "@pj/base";
import { type Drawing, LIGHT_THEME, type Panel, spectrogramFigure, spectrumFigure, stackPanels } from "@pj/charts/draw";
import { showNumber } from "@pj/charts/format";

const MOST_SERIES = LIGHT_THEME.series.length;

function checkCount({ length }: readonly unknown[]): void {
  if (length === 0) throw new PjError("no-samples", "there is no series to draw; name one with `series`");
  if (length > MOST_SERIES)
    throw new PjError(
      "too-many-series",
      `a picture holds ${MOST_SERIES} spectra, not ${length}; pick some with \`series\``,
    );
}

function stacked(panels: readonly Panel[]): Drawing {
  const plotHeightPx = Math.max(200, Math.round(420 / panels.length));
  return stackPanels(panels, { widthPx: 1000, plotHeightPx, theme: { ...LIGHT_THEME, fontPx: 13 } });
}

/** Up to eight power densities in decibels, with a panel for each unit. The legend names each one's strongest peak. */
export function drawSpectra(spectra: readonly PowerSpectrum[]): Drawing {
  checkCount(spectra);
  const lines = spectra.map(({ series, peaks: [peak], frequencies, density, unit }, color) => {
    const note = peak ? ` (peak ${showNumber(peak.amplitude, 3)} at ${showNumber(peak.frequency, 4)} Hz)` : "";
    return { frequencies, values: density, unit, color, label: printable(series) + note };
  });
  return stacked(
    Array.from(new Set(lines.map(({ unit }) => unit)), (unit) => {
      const legend = lines.filter((line) => line.unit === unit);
      return { legend, figure: spectrumFigure(legend, { measure: "density", decibels: true }) };
    }),
  );
}

/** Up to eight spectrograms, one above the other on one time axis. */
export function drawSpectrograms(spectrograms: readonly Spectrogram[]): Drawing {
  checkCount(spectrograms);
  const ends = spectrograms
    .flatMap(({ origin, starts, ends: last }) =>
      [starts[0]!, last.at(-1)!].map((seconds) => origin + BigInt(Math.round(seconds * 1e9))),
    )
    .sort((a, b) => Number(a - b));
  const range = { min: ends[0]!, max: ends.at(-1)! };
  return stacked(
    spectrograms.map((each) => ({ title: printable(each.series), legend: [], figure: spectrogramFigure(each, range) })),
  );
}
