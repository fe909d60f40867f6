// Dragging a plot by its handle, to another place or another tab.
import { cards } from "../work/board.js";
import type { Card } from "../work/panes.js";

const TYPE = "application/x-pj-plot";

/** Makes a drag that is starting carry a plot. */
export function startPlotDrag({ dataTransfer }: DragEvent, { id }: Card): void {
  dataTransfer?.setData(TYPE, String(id));
}

export function carriesPlot({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes(TYPE) === true;
}

/** The plot that a `drop` event brings. */
export function droppedPlot({ dataTransfer }: DragEvent): Card | undefined {
  return cards.value.find(({ id }) => String(id) === dataTransfer?.getData(TYPE));
}
