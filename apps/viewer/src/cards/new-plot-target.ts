// Lets series be dropped on the board, to get a plot of their own.
import { carriesSeries, droppedSeries } from "@pj/charts";
import { useEffect, useState } from "preact/hooks";
import { addPlot, plotOf } from "../work/plots.js";

/** Whether series are being dragged anywhere on the page. */
export function useIsDragging(): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const unmounted = new AbortController();
    for (const type of ["dragstart", "dragend", "drop"] as const)
      addEventListener(type, (event) => setDragging(type === "dragstart" && carriesSeries(event)), {
        signal: unmounted.signal,
      });
    return () => unmounted.abort();
  }, []);
  return isDragging;
}

/** The properties of an element that takes them. It has `data-drop` while they are over it. */
export function useNewPlotTarget(): object {
  const [isOver, setOver] = useState(false);
  const onDrag = (event: DragEvent): void => {
    if (!carriesSeries(event)) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") addPlot(plotOf(droppedSeries(event)));
  };
  return { "data-drop": isOver ? "" : undefined, onDragOver: onDrag, onDragLeave: onDrag, onDrop: onDrag };
}
