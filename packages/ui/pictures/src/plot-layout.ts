// Draws a layout from a runtime's data. It asks through a client, as the viewer does, so the two cannot disagree.
import { MAX_TIMESTAMP, MIN_TIMESTAMP, PjError, type Problem, type Range, type Timestamp } from "@pj/base";
import { drawLayout, type LayoutOptions } from "@pj/charts/draw";
import { type Client, type Layout, openClient } from "@pj/client";
import { type Runtime, SelectedData, type SelectOptions } from "@pj/runtime";
import { serve } from "@pj/server";
import * as abilities from "@pj/server/abilities";
import { encodePicture, type PictureFormat } from "./formats.js";

/** How to draw a layout. `from` and `to` take the place of its range. */
export interface PlotLayoutOptions
  extends Omit<LayoutOptions, "range">, Pick<SelectOptions, "from" | "to" | "timeZone"> {
  readonly format: PictureFormat;
}

/** A picture of a layout. */
export interface LayoutPicture {
  readonly bytes: Uint8Array;
  /** What the layout names and the picture lacks, and why. */
  readonly problems: readonly Problem[];
}

/** Where the options give one end, the other is that of the data. */
async function chooseRange(
  client: Client,
  runtime: Runtime,
  layout: Layout,
  { from, to, timeZone, signal }: PlotLayoutOptions,
): Promise<Range<Timestamp> | undefined> {
  if (from === undefined && to === undefined) return undefined;
  // The layout's offsets move the data, and with that the start from which times may count.
  await client.applyLayout({ tabs: [], derived: [], offsets: layout.offsets }, { signal });
  const [given, data] = [new SelectedData(runtime, { from, to, timeZone }).range, runtime.usualDisplayRange()];
  if (!given || !data) return undefined;
  const min = given.min > MIN_TIMESTAMP ? given.min : data.min;
  const max = given.max < MAX_TIMESTAMP ? given.max : data.max;
  if (min <= data.max && max >= data.min) return { min, max };
  throw new PjError("no-samples", "the range holds no sample; pass a `from` and a `to` within the data");
}

/**
 * Draws a layout as the viewer would show it. The runtime gets the layout's derived series and offsets, and plots of a dataset that is not
 * loaded move to one that has their series. It throws if nothing can be drawn.
 */
export async function plotLayout(runtime: Runtime, layout: Layout, options: PlotLayoutOptions): Promise<LayoutPicture> {
  const { port1, port2 } = new MessageChannel();
  const serving = serve(runtime, port1, { abilities });
  try {
    const client = await openClient(port2);
    const range = await chooseRange(client, runtime, layout, options);
    const drawing = await drawLayout(client, layout, { ...options, range });
    const title = runtime.datasets.map(({ name }) => name).join(", ");
    const page = { title, remarks: drawing.problems.map(({ message }) => message), theme: options.theme };
    return { bytes: await encodePicture(drawing, options.format, page), problems: drawing.problems };
  } finally {
    serving.close();
    port1.close();
  }
}
