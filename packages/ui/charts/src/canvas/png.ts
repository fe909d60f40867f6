// Writes a picture, or a canvas, as a PNG file.
import { PjError } from "@pj/base";
import { layOut, type Picture } from "../draw/picture.js";
import { CanvasPainter } from "./canvas-painter.js";

const PIXEL_RATIO = 2;

/** What a canvas shows. */
export async function pngOfCanvas(canvas: HTMLCanvasElement): Promise<Blob> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new PjError("bad-argument", "the picture is empty or too large for this browser; pass another size");
  return blob;
}

/** A picture at twice its size, so that it is sharp on any screen. */
export function pngOf(picture: Picture): Promise<Blob> {
  const { heightPx, draw } = layOut(picture);
  const size = { width: PIXEL_RATIO * picture.widthPx, height: PIXEL_RATIO * heightPx };
  const canvas = Object.assign(document.createElement("canvas"), size);
  draw(new CanvasPainter(canvas.getContext("2d")!), PIXEL_RATIO);
  return pngOfCanvas(canvas);
}
