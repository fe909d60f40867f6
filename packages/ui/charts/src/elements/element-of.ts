// Which element shows a plot of a layout, and with which properties.
import type { Plot } from "@pj/client";

const TAGS = {
  time: "pj-plot",
  xy: "pj-xy-plot",
  spectrum: "pj-spectrum-plot",
  spectrogram: "pj-spectrogram-plot",
  histogram: "pj-histogram-plot",
  image: "pj-image-plot",
} as const;

/** The tag and the properties of a plot's element. The `detail` of its `pj-change` events can be merged into the plot. */
export function elementOf(plot: Plot): { tag: (typeof TAGS)[Plot["kind"]]; properties: Record<string, unknown> } {
  const { kind, size: _size, title: heading, ...rest } = plot;
  const own = plot.kind === "image" ? { topic: { dataset: plot.dataset, topic: plot.topic } } : rest;
  return { tag: TAGS[kind], properties: { heading, ...own } };
}
