// The edits that can be made to tabs and to notes.
import type { Note } from "@pj/client";
import { MOST_CURVES } from "@pj/client/layout";
import { notify } from "../state/notices.js";
import { betweenCursors, cursor } from "../state/timeline.js";
import { chosenTab, emptyTab, notes, tabPlace, tabs } from "./board.js";
import { edit } from "./history.js";

/** Adds an empty tab, and shows it. */
export function addTab(): void {
  const all = tabs.value;
  if (all.length === MOST_CURVES) return notify(`There can be ${MOST_CURVES} tabs; close one first.`);
  let number = all.length + 1;
  while (all.some(({ name }) => name === `Tab ${number}`)) number++;
  edit("add tab", { tabs: [...all, emptyTab(`Tab ${number}`)] });
  chosenTab.value = all.length;
}

export function renameTab(place: number, name: string): void {
  const tab = tabs.value[place]!;
  if (name !== "" && name !== tab.name) edit("rename tab", { tabs: tabs.value.with(place, { ...tab, name }) });
}

/** Closing the last one leaves it empty. */
export function closeTab(place: number): void {
  const [others, shown] = [tabs.value.toSpliced(place, 1), tabPlace.value];
  edit("close tab", { tabs: others.length > 0 ? others : [emptyTab()] });
  chosenTab.value = place < shown ? shown - 1 : shown;
}

/** Gives a tab another place in the row. */
export function moveTab(from: number, to: number): void {
  if (from === to) return;
  edit("move tab", { tabs: tabs.value.toSpliced(from, 1).toSpliced(to, 0, tabs.value[from]!) });
  chosenTab.value = to;
}

/** Adds a note at the cursor, or between the two cursors. Notes are kept in time order. */
export function addNote(text: string): void {
  const { min: from, max: to } = betweenCursors.value ?? { min: cursor.value, max: cursor.value };
  const note = { from: String(from), to: to > from ? String(to) : undefined, text };
  edit("add note", { notes: [...notes.value, note].sort((a, b) => Number(BigInt(a.from) - BigInt(b.from))) });
}

/** With no text, the note is removed. */
export function editNote(note: Note, text: string): void {
  const changed = notes.value.flatMap((other) => (other !== note ? other : text ? { ...note, text } : []));
  if (text !== note.text) edit(text ? "change note" : "remove note", { notes: changed });
}
