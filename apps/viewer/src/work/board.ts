// What is on the board: tabs of plots, and the notes and rules that mark their time axis.
import type { Note, Plot, Tab } from "@pj/client";
import { mapPlots, plotsIn } from "@pj/client/layout";
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Card, tidied } from "./panes.js";

let lastId = 0;

/** A tab with no plot. */
export const emptyTab = (name = "Plots"): Tab => ({ name, kind: "column", panes: [] });

/** There is always one. Each of their plots is a {@link Card}. A change that the user makes goes through `edit`. */
export const tabs: Signal<readonly Tab[]> = signal([emptyTab()]);

export const notes: Signal<readonly Note[]> = signal([]);

/** The text of a rules file, which every run is held to. */
export const rules: Signal<string> = signal("");

/** The place of the tab that was last chosen. */
export const chosenTab: Signal<number> = signal(0);

/** The place of the tab on show. */
export const tabPlace: ReadonlySignal<number> = computed(() => Math.min(chosenTab.value, tabs.value.length - 1));

export const shownTab: ReadonlySignal<Tab> = computed(() => tabs.value[tabPlace.value]!);

/** The plots of the tab on show, from the top left. */
export const cards: ReadonlySignal<readonly Card[]> = computed(() => plotsIn(shownTab.value) as Card[]);

/** The plots of all tabs. */
export const allCards: ReadonlySignal<readonly Card[]> = computed(() => tabs.value.flatMap(plotsIn) as Card[]);

export function cardOf<P extends Plot>(plot: P): Card<P> {
  return { ...plot, id: ++lastId };
}

/** A layout's tabs as the board holds them. */
export function toBoard(given: readonly Tab[]): Tab[] {
  return given.length > 0 ? given.map((tab) => tidied(mapPlots(tab, cardOf))) : [emptyTab()];
}

/** Some tabs, by default the board's, with each plot changed. */
export function mapCards(change: (card: Card) => Plot, all: readonly Tab[] = tabs.peek()): Tab[] {
  return all.map((tab) => mapPlots(tab, (plot) => change(plot as Card)));
}

/** The board's tabs, with another in place of the one on show. */
export function withShownTab(tab: Tab): Tab[] {
  return tabs.peek().with(tabPlace.peek(), tab);
}
