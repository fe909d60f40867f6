// Writes a picture, or a canvas, as a PNG file, and puts pictures on the clipboard.
import { PjError } from "@pj/base";
import { type Drawing, drawingOf, type Picture } from "../draw/picture.js";
import { CanvasPainter } from "./canvas-painter.js";

const PIXEL_RATIO = 2;

/** What a canvas shows. */
export async function pngOfCanvas(canvas: HTMLCanvasElement): Promise<Blob> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new PjError("bad-argument", "the picture is empty or too large for this browser; pass another size");
  return blob;
}

/** A picture at twice its size, so that it is sharp on any screen. */
export async function pngOf(picture: Picture | Drawing): Promise<Blob> {
  const drawing = drawingOf(picture);
  const size = { width: PIXEL_RATIO * drawing.widthPx, height: PIXEL_RATIO * drawing.heightPx };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = canvas.getContext("2d")!;
  drawing.draw(new CanvasPainter(context), PIXEL_RATIO);
  context.scale(PIXEL_RATIO, PIXEL_RATIO);
  for (const { box, bytes } of drawing.images ?? []) {
    const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    const scale = Math.min(box.width / bitmap.width, box.height / bitmap.height);
    const [width, height] = [scale * bitmap.width, scale * bitmap.height];
    context.drawImage(bitmap, box.left + (box.width - width) / 2, box.top + (box.height - height) / 2, width, height);
  }
  return pngOfCanvas(canvas);
}

/**
 * Puts a PNG file on the clipboard as an image, or an SVG document as text. Call it straight from a click, with the
 * promise of the picture, as browsers allow it only then.
 */
export async function copyPicture(format: "png" | "svg", picture: Promise<Blob | string>): Promise<void> {
  const type = format === "png" ? "image/png" : "text/plain";
  const blob = picture.then((content) => new Blob([content], { type }));
  const write = async (): Promise<void> => navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
  const [made, written] = await Promise.allSettled([blob, write()]);
  if (made.status === "rejected") throw made.reason;
  if (written.status === "rejected")
    throw new PjError("refused", "the browser does not let this page copy; save the picture", {
      cause: written.reason,
    });
}
