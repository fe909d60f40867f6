// The image of a layout's plot, as a file that a picture can hold.
import { messageOf, PjError, type Timestamp } from "@pj/base";
import type { ImagePlot } from "@pj/client";
import { rawPixels } from "../draw/raw-pixels.js";
import { showTime, unitOf } from "../format/times.js";
import type { PlotContext } from "./plot-panels.js";

/** An image with its caption, or the words that stand in its place. */
export interface ImageFile {
  readonly caption: string;
  readonly file?: { readonly type: string; readonly bytes: Uint8Array };
}

/** A camera's last image at or before a time. */
export async function imageFileOf(context: PlotContext, plot: ImagePlot, time: Timestamp): Promise<ImageFile> {
  const { dataset, topic } = plot;
  try {
    const frame = await context.client.image({ dataset, topic }, time, { signal: context.signal });
    if (!frame?.payload) throw new Error(`there is no image at or before ${showTime(time, 3)} ${unitOf(time)}`);
    const { encoding, width, height } = frame.metadata;
    const isFile = encoding === "jpeg" || encoding === "png";
    const bytes = isFile
      ? frame.payload
      : (await import("fast-png")).encode({ width, height, data: rawPixels(frame.payload, frame.metadata) });
    context.tell(undefined);
    const caption = `${topic} at ${showTime(frame.time, 3)} ${unitOf(frame.time)}`;
    return { caption, file: { type: `image/${isFile ? encoding : "png"}`, bytes } };
  } catch (cause) {
    context.signal?.throwIfAborted();
    context.tell(new PjError("no-samples", `"${topic}" is not drawn: ${messageOf(cause)}`, { cause }));
    return { caption: `${topic} (no image)` };
  }
}
