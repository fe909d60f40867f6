// What stands on the time axis of every plot: the user's notes, and the failures of rules.
import type { TimeNote } from "@pj/charts";
import { computed, type ReadonlySignal } from "@preact/signals";
import { notes } from "./board.js";

export const timeMarks: ReadonlySignal<readonly TimeNote[]> = computed(() => [...notes.value]);
