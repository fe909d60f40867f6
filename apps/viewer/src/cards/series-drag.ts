import type { SeriesRef } from "@pj/viewer-backend/protocol";
import { type Signal, signal } from "@preact/signals";
import { useState } from "preact/hooks";

/** The series that are being dragged. */
export const dragged: Signal<readonly SeriesRef[] | undefined> = signal();

/** The properties that let an element be dragged as some series. */
export function dragSource(refs: () => readonly SeriesRef[]): object {
  return {
    draggable: true,
    onDragStart(event: DragEvent) {
      event.dataTransfer!.setData("application/x-pj-series", "");
      dragged.value = refs();
    },
    onDragEnd: () => (dragged.value = undefined),
  };
}

/** The properties that let series be dropped on an element. It has `data-drop` while they are over it. */
export function useDropTarget(onDrop: (refs: readonly SeriesRef[]) => void): object {
  const [isOver, setOver] = useState(false);
  return {
    "data-drop": isOver ? "" : undefined,
    onDragOver(event: DragEvent) {
      if (!dragged.value) return;
      event.preventDefault();
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    onDrop() {
      setOver(false);
      if (dragged.value) onDrop(dragged.value);
      dragged.value = undefined;
    },
  };
}
