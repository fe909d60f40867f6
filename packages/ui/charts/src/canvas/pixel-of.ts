// Turns a CSS colour, which only a canvas can parse, into the four bytes of a pixel.

const MOST_REMEMBERED = 256;
const pixels = new Map<string, number>();
let probe: OffscreenCanvasRenderingContext2D | undefined;

/** A pixel of `ImageData` in some colour, as one number. */
export function pixelOf(color: string): number {
  if (!pixels.has(color)) {
    if (pixels.size >= MOST_REMEMBERED) pixels.clear();
    probe ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
    probe.clearRect(0, 0, 1, 1);
    probe.fillStyle = color;
    probe.fillRect(0, 0, 1, 1);
    pixels.set(color, new Uint32Array(probe.getImageData(0, 0, 1, 1).data.buffer)[0]!);
  }
  return pixels.get(color)!;
}
