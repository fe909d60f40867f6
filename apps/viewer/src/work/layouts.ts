// Turns the page into a layout, and shows one.
import type { Layout } from "@pj/client";
import { ask, status } from "../state/connection.js";
import { timeline } from "../state/timeline.js";
import { chosenTab, mapCards, notes, toBoard } from "./board.js";
import { editOnServer } from "./history.js";

/** What the page shows now. */
export function currentLayout(): Layout {
  const { derived = [], datasets = [] } = status.value ?? {};
  const range = timeline.chosenRange;
  return {
    tabs: mapCards(({ id: _id, ...plot }) => plot),
    derived: derived.map(({ name, language, source }) => ({ name, language, source })),
    offsets: datasets.flatMap(({ name, offsetNs }) =>
      offsetNs === 0n ? [] : [{ dataset: name, offsetNs: String(offsetNs) }],
    ),
    range: range && { min: String(range.min), max: String(range.max) },
    notes: notes.value.length > 0 ? notes.value : undefined,
  };
}

/** Shows a layout's range or, if it has none, everything. */
export function showRange({ range }: Pick<Layout, "range">): void {
  if (range) timeline.show({ min: BigInt(range.min), max: BigInt(range.max) });
  else timeline.reset();
}

/** Shows a layout's tabs in place of those that there are. Its derived series, offsets and notes join the page's. */
export function applyLayout(layout: Layout): Promise<void> {
  return editOnServer("load layout", async () => {
    const fitted = await ask("applyLayout", { layout });
    const known = new Set(notes.value.map((note) => JSON.stringify(note)));
    const added = fitted.notes?.filter((note) => !known.has(JSON.stringify(note))) ?? [];
    showRange(fitted);
    chosenTab.value = 0;
    return { tabs: toBoard(fitted.tabs), notes: [...notes.value, ...added] };
  });
}
