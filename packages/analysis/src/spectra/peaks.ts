// Finds the frequencies that stand out of a spectrum.

/** A frequency in Hz, and the amplitude of the sine that would give the spectrum its height there. */
export interface Peak {
  readonly frequency: number;
  readonly amplitude: number;
}

const MOST_PEAKS = 10;
/** A peak is this many times as high as the valleys on both sides, which makes one peak of a ragged hump. */
const PROMINENCE = 2;
/** Beside the strongest peak, a weaker one than this is rounding. */
const LEAST_SHARE = 1e-3;

/** Bin 0 is no valley: taking out the mean lowers it, which would make a peak of every slow drift. */
function prominentBins(amplitudes: Float64Array): number[] {
  const bins: number[] = [];
  let valley = Infinity;
  let top: number | undefined;
  for (let bin = 1; bin < amplitudes.length; bin++) {
    const height = amplitudes[bin]!;
    if (top === undefined) {
      valley = Math.min(valley, height);
      if (height > 0 && height >= PROMINENCE * valley) top = bin;
    } else if (height > amplitudes[top]!) top = bin;
    else if (PROMINENCE * height <= amplitudes[top]!) {
      bins.push(top);
      [top, valley] = [undefined, height];
    }
  }
  return top === undefined ? bins : [...bins, top];
}

/** Under a Hann window, a bin's two neighbours tell exactly where between bins a sine lies, and how much lower that shows it. */
function refined(amplitudes: Float64Array, bin: number, binHz: number): Peak {
  const [before, height] = [amplitudes[bin - 1]!, amplitudes[bin]!];
  const after = amplitudes[bin + 1] ?? before;
  const offset = (2 * (after - before)) / (before + 2 * height + after);
  const gain = offset === 0 ? 1 : Math.sin(Math.PI * offset) / (Math.PI * offset * (1 - offset ** 2));
  return { frequency: (bin + offset) * binHz, amplitude: height / gain };
}

/** The strongest peaks, strongest first. */
export function findPeaks(amplitudes: Float64Array, binHz: number): Peak[] {
  const peaks = prominentBins(amplitudes)
    .map((bin) => refined(amplitudes, bin, binHz))
    .sort((a, b) => b.amplitude - a.amplitude);
  return peaks.slice(0, MOST_PEAKS).filter(({ amplitude }) => amplitude >= LEAST_SHARE * peaks[0]!.amplitude);
}
