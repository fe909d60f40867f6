// The edits that concern whole runs: their offsets, overlaying them, and closing them.
import type { DatasetStatus, Plot } from "@pj/client";
import { refsIn, withoutSeries, withRun } from "@pj/client/layout";
import { ask, catalog } from "../state/connection.js";
import { attempt, notify } from "../state/notices.js";
import { clearTimeline } from "../state/timeline.js";
import { mapCards, tabs } from "./board.js";
import { edit, editOnServer } from "./history.js";

/** Moves a run later by some time, or earlier. */
export function shiftRun(dataset: string, byNs: bigint): void {
  setOffsets("shift run", ({ name, offsetNs }) => (name === dataset ? offsetNs - byNs : offsetNs), false);
}

/** Gives each run an offset. Unless told otherwise it then shows everything, as the old view may hold nothing. */
export function setOffsets(label: string, offsetOf: (dataset: DatasetStatus) => bigint, showsAll = true): void {
  const calls = async (): Promise<void> => {
    for (const dataset of (await ask("status", {})).datasets)
      await ask("setOffset", { dataset: dataset.name, offsetNs: offsetOf(dataset) });
    if (showsAll) clearTimeline();
  };
  attempt(editOnServer(label, calls));
}

export const alignStarts = (): void => setOffsets("align starts", ({ range }) => range?.min ?? 0n);

/** Adds a run's series to the plots, in every tab, that show them for another. */
export function overlayRun(dataset: string): void {
  const overlaid = mapCards((card) => withRun(card, dataset, catalog.value));
  if (JSON.stringify(overlaid) !== JSON.stringify(tabs.value)) edit("overlay run", { tabs: overlaid });
  else notify(`No plot lacks a series that ${dataset} has.`);
}

/** Takes a run's series off all plots. A plot that had no others keeps them, for the next run to take over. */
export function closeRun(dataset: string): void {
  const without = (plot: Plot): Plot =>
    refsIn(plot).every((ref) => ref.dataset === dataset)
      ? plot
      : withoutSeries(plot, (series) => typeof series !== "string" && series.dataset === dataset);
  edit("take a run off the plots", { tabs: mapCards(without) });
  attempt(ask("remove", { dataset }));
}
