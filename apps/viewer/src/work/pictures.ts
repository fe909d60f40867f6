// Saves and copies pictures of plots and of the tab.
import { copyPicture, pngOf } from "@pj/charts";
import { DARK_THEME, drawTabs, LIGHT_THEME, svgOf, type TabsDrawing } from "@pj/charts/draw";
import { Copy, ImageDown } from "lucide-preact";
import type { MenuItem } from "../shell/menu.js";
import { openedClient } from "../state/connection.js";
import { download } from "../state/download.js";
import { attempt, notify } from "../state/notices.js";
import { theme } from "../state/preferences.js";
import { timeline } from "../state/timeline.js";
import { shownTab } from "./board.js";
import { timeMarks } from "./marks.js";

/** What can be drawn in either format. */
export interface Pictured {
  toPng(): Promise<Blob>;
  toSvg(): Promise<string>;
}

const FORMATS = ["png", "svg"] as const;

/** The tab on show, at the size that it has. */
async function drawTab(): Promise<TabsDrawing> {
  const { clientWidth: widthPx, clientHeight: heightPx } = document.querySelector(".dock > div")!;
  const { range, cursor } = timeline;
  const look = { widthPx, heightPx, theme: theme.value === "dark" ? DARK_THEME : LIGHT_THEME };
  const drawing = await drawTabs(await openedClient(), [shownTab.value], {
    range,
    cursor,
    notes: timeMarks.value,
    ...look,
  });
  const [problem] = drawing.problems;
  if (problem) notify(`The picture lacks something: ${problem.message}`, true);
  return drawing;
}

export const TAB_PICTURE: Pictured = { toPng: () => drawTab().then(pngOf), toSvg: () => drawTab().then(svgOf) };

/** The items of a menu that save and copy a picture. `name` ends its file's name. */
export function pictureItems(name: string, subject: () => Pictured): MenuItem[] {
  const draw = (format: "png" | "svg"): Promise<Blob | string> =>
    format === "png" ? subject().toPng() : subject().toSvg();
  return [
    ...FORMATS.map((format) => ({
      label: `Save as ${format.toUpperCase()}`,
      icon: ImageDown,
      run: () => attempt(draw(format).then((picture) => download(`-${name}.${format}`, [picture]))),
    })),
    ...FORMATS.map((format) => ({
      label: `Copy as ${format.toUpperCase()}`,
      icon: Copy,
      run: () => attempt(copyPicture(format, draw(format)).then(() => notify("The picture is on the clipboard."))),
    })),
  ];
}
