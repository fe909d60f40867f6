// The Fourier transform of real values, at any length. fft.js takes only powers of two.
import FFT from "fft.js";

/** Writes the bins from 0 to half the length, each as its real and imaginary part, to an array twice as long as `values`. */
export type RealFft = (bins: Float64Array, values: Float64Array) => void;

/** Bluestein's algorithm: the transform is a convolution with a chirp, which transforms of a power of two can do. */
function byConvolution(length: number): RealFft {
  const size = 2 ** Math.ceil(Math.log2(2 * length));
  const fft = new FFT(size);
  const [chirp, kernel] = [new Float64Array(2 * size), new Float64Array(2 * size)];
  const [inTime, inFrequency] = [new Float64Array(2 * size), new Float64Array(2 * size)];
  for (let i = 0; i < length; i++) {
    const angle = (Math.PI * ((i * i) % (2 * length))) / length;
    const mirrored = (size - i) % size;
    chirp[2 * i] = chirp[2 * mirrored] = Math.cos(angle);
    chirp[2 * i + 1] = chirp[2 * mirrored + 1] = Math.sin(angle);
  }
  fft.transform(kernel, chirp);
  return (bins, values) => {
    inTime.fill(0);
    for (let i = 0; i < length; i++) {
      inTime[2 * i] = values[i]! * chirp[2 * i]!;
      inTime[2 * i + 1] = -values[i]! * chirp[2 * i + 1]!;
    }
    fft.transform(inFrequency, inTime);
    for (let i = 0; i < 2 * size; i += 2) {
      const real = inFrequency[i]!;
      inFrequency[i] = real * kernel[i]! - inFrequency[i + 1]! * kernel[i + 1]!;
      inFrequency[i + 1] = real * kernel[i + 1]! + inFrequency[i + 1]! * kernel[i]!;
    }
    fft.inverseTransform(inTime, inFrequency);
    for (let i = 0; i <= length; i += 2) {
      bins[i] = inTime[i]! * chirp[i]! + inTime[i + 1]! * chirp[i + 1]!;
      bins[i + 1] = inTime[i + 1]! * chirp[i]! - inTime[i]! * chirp[i + 1]!;
    }
  };
}

/** A transform for values of one length, which is at least 4. */
export function createRealFft(length: number): RealFft {
  if (!Number.isInteger(Math.log2(length))) return byConvolution(length);
  const fft = new FFT(length);
  return (bins, values) => fft.realTransform(bins, values);
}
