// Dragging series from the picker or a legend to a plot, or to any target of the page's own.
import type { SeriesRef } from "@pj/client";

const TYPE = "application/x-pj-series";

/** Makes a drag that is starting carry some series. */
export function startDrag({ dataTransfer }: DragEvent, series: readonly SeriesRef[]): void {
  dataTransfer?.setData(TYPE, JSON.stringify(series));
}

/** Whether a drag carries series. */
export function carriesSeries({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes(TYPE) === true;
}

/** The series that a `drop` event brings. */
export function droppedSeries({ dataTransfer }: DragEvent): SeriesRef[] {
  return JSON.parse(dataTransfer?.getData(TYPE) || "[]") as SeriesRef[];
}
