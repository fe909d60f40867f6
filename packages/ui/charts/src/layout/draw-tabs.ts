// Draws the tabs of a layout as one picture, with no DOM.
import { PjError, type Range, type Timestamp } from "@pj/base";
import type { Client, Pane, Plot, Tab } from "@pj/client";
import { sharesOf } from "@pj/client/layout";
import { textStyle } from "../draw/figure.js";
import type { TimeNote } from "../draw/paint-notes.js";
import type { Box, Painter } from "../draw/painter.js";
import { type Drawing, layOutPanel, marginsOf, type Panel } from "../draw/picture.js";
import { LIGHT_THEME, type Theme } from "../draw/theme.js";
import { type ImageFile, imageFileOf } from "./image-file.js";
import { panelsOf, type PlotContext } from "./plot-panels.js";

/** How to draw tabs. */
export interface TabOptions {
  /** Default: all of the data. */
  readonly range?: Range<Timestamp> | undefined;
  /** The time whose images are shown. Default: the end of the range. */
  readonly cursor?: Timestamp | undefined;
  readonly notes?: readonly TimeNote[] | undefined;
  /** Default: 1,200. */
  readonly widthPx?: number | undefined;
  /** The height of each tab. Default: what its plots need. */
  readonly heightPx?: number | undefined;
  /** Default: the light theme. */
  readonly theme?: Theme | undefined;
  /** In a time plot that sets no axis, gives series of unlike scale a second axis or panels of their own. */
  readonly separatesScales?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** A picture of tabs, and what it lacks. */
export interface TabsDrawing extends Drawing {
  /** Why each curve or image that is left out is. */
  readonly problems: readonly PjError[];
  /** Whether nothing that the tabs name was found. */
  readonly isEmpty: boolean;
}

type Content = ImageFile | Panel[];

const PANEL_PX = 280;
const HEADING_PX = 32;
const MOST_PX = 20_000;

/** Each plot of a pane, with its box. */
function place(pane: Pane, box: Box): { plot: Plot; box: Box }[] {
  if (!("panes" in pane)) return [{ plot: pane, box }];
  const [start, length] = pane.kind === "row" ? (["left", "width"] as const) : (["top", "height"] as const);
  let along = 0;
  return sharesOf(pane).flatMap((share, i) => {
    const [from, to] = [Math.round(along * box[length]), Math.round((along += share) * box[length])];
    return place(pane.panes[i]!, { ...box, [start]: box[start] + from, [length]: to - from });
  });
}

/** The height at which a pane's plots can be read. A very small share does not blow up the whole. */
function neededHeightPx(pane: Pane, contents: ReadonlyMap<Plot, Content>): number {
  if (!("panes" in pane)) return PANEL_PX * (1 + 0.6 * ([contents.get(pane)].flat().length - 1));
  const needs = pane.panes.map((each) => neededHeightPx(each, contents));
  if (pane.kind === "row") return Math.max(0, ...needs);
  const sum = needs.reduce((total, px) => total + px, 0);
  return Math.min(2 * sum, Math.max(sum, ...sharesOf(pane).map((share, i) => (0.7 * needs[i]!) / share)));
}

function checkSize(sides: readonly number[]): void {
  const wrong = sides.find((px) => !(px >= 1 && px <= MOST_PX));
  if (wrong !== undefined)
    throw new PjError("limit", `a side of a tab can have 1 to ${MOST_PX} pixels, not ${wrong}; draw at another size`);
}

async function contextOf(client: Client, options: TabOptions, tell: PlotContext["tell"]): Promise<PlotContext> {
  const { notes, signal, separatesScales = false } = options;
  const status = await client.status({ signal });
  const { min, max } = options.range ?? status.range ?? { min: 0n, max: 0n };
  const range = min < max ? { min, max } : { min: min - 500_000_000n, max: min + 500_000_000n };
  const datasets = status.datasets.map(({ name }) => name);
  return { client, datasets, range, dataEnd: status.range?.max, notes, separatesScales, signal, tell };
}

/** Draws tabs as the viewer shows them. Several stand one above the other, each under its name. */
export async function drawTabs(client: Client, tabs: readonly Tab[], options: TabOptions = {}): Promise<TabsDrawing> {
  const { widthPx = 1200, theme = LIGHT_THEME } = options;
  checkSize([widthPx, options.heightPx ?? 1]);
  const told: (PjError | undefined)[] = [];
  const context = await contextOf(client, options, (problem) => told.push(problem));
  const contents = new Map<Plot, Content>();
  const texts: { text: string; left: number; top: number; weight: number }[] = [];
  const panels: { panel: Panel; box: Box }[] = [];
  const images: NonNullable<Drawing["images"]>[number][] = [];
  let heightPx = 0;

  for (const tab of tabs) {
    for (const { plot, box } of place(tab, { left: 0, top: 0, width: widthPx, height: 1 })) {
      const cursor = options.cursor ?? context.range.max;
      const asked = plot.kind === "image" ? imageFileOf(context, plot, cursor) : panelsOf(context, plot, box.width + 1);
      contents.set(plot, await asked);
    }
    if (tabs.length > 1) {
      texts.push({ text: tab.name, left: 12, top: heightPx + HEADING_PX - 10, weight: 700 });
      heightPx += HEADING_PX;
    }
    const height = Math.round(options.heightPx ?? Math.max(HEADING_PX, neededHeightPx(tab, contents)));
    for (const { plot, box } of place(tab, { left: 0, top: heightPx, width: widthPx, height })) {
      const content = contents.get(plot)!;
      if (Array.isArray(content)) {
        const each = Math.floor(box.height / content.length);
        for (const [i, panel] of content.entries()) {
          const title = i === 0 ? plot.title : undefined;
          panels.push({ panel: { ...panel, title }, box: { ...box, top: box.top + i * each, height: each } });
        }
        continue;
      }
      const text = [plot.title, content.caption].filter(Boolean).join(": ");
      texts.push({ text, left: box.left + 12, top: box.top + 18, weight: 400 });
      const inner = { left: box.left + 12, top: box.top + HEADING_PX, width: box.width - 24, height: box.height - 44 };
      if (content.file && inner.width > 0 && inner.height > 0) images.push({ ...content.file, box: inner });
    }
    heightPx += height;
  }
  heightPx = Math.max(1, heightPx);

  const draw = (painter: Painter, ratio: number): void => {
    painter.rectangle({ left: 0, top: 0, width: widthPx * ratio, height: heightPx * ratio }, theme.background);
    for (const { panel, box } of panels) {
      // Those in one column stand in line.
      const column = panels.filter((other) => other.box.left === box.left && other.box.width === box.width);
      const inLine = column.map((other) => other.panel);
      layOutPanel(panel, box.width, marginsOf(inLine, box.height, theme), theme).draw(painter, ratio, box);
    }
    for (const { text, left, top, weight } of texts)
      painter.text(text, left * ratio, top * ratio, textStyle({ theme, ratio }, theme.text, "left", weight));
  };
  const problems = told.filter((problem) => problem !== undefined);
  return { widthPx, heightPx, draw, images, problems, isEmpty: problems.length === told.length };
}
