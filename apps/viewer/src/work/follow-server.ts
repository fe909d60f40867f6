// Keeps the plots in step with the server: with what it suggests, with the datasets that it has, and with senders' clocks.
import { showDuration } from "@pj/charts/format";
import type { LiveSourceStatus, Plot, Suggestion } from "@pj/client";
import { findMoves, movePlot } from "@pj/client/layout";
import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { ask, catalog, status } from "../state/connection.js";
import { attempt, notify } from "../state/notices.js";
import { awaitedRuns } from "../state/inputs.js";
import { timeline } from "../state/timeline.js";
import { allCards, mapCards, notes, shownTab, tabs, toBoard, withShownTab } from "./board.js";
import { rewritePlots } from "./history.js";
import { showRange } from "./layouts.js";
import { withPlots } from "./plots.js";

/** What the page has acted on, so that it does not again after a reload. */
export interface Seen {
  readonly suggestionId?: number;
  readonly addedCount: number;
  /** The live datasets that the plots have been moved to. */
  readonly datasets: readonly string[];
}

export const NOTHING_SEEN: Seen = { addedCount: 0, datasets: [] };

export const seen: Signal<Seen> = signal(NOTHING_SEEN);

/** A view that follows live data is at least this wide, so senders whose clocks differ by less are both in it. */
const SAME_CLOCK_NS = 10_000_000_000n;

const liveSources = (): readonly LiveSourceStatus[] => status.value?.live?.sources ?? [];

/** A plot of the server's may have been made before a sender rebooted. */
function onNewestBoot(plot: Plot): Plot {
  const moves = liveSources().flatMap(({ datasets, dataset }) => datasets.map((old) => [old, dataset] as const));
  return movePlot(plot, new Map(moves), catalog.value);
}

/** A suggestion may come late, so it only ever adds to what the user has made. */
function take(suggestion: Suggestion): void {
  const isNew = suggestion.id !== seen.value.suggestionId;
  const added = suggestion.added.slice(isNew ? 0 : seen.value.addedCount);
  if (!isNew && added.length === 0) return;
  seen.value = { ...seen.value, suggestionId: suggestion.id, addedCount: suggestion.added.length };
  if (isNew && suggestion.tabs.length > 0) {
    const own = allCards.value.length > 0 ? tabs.value : [];
    tabs.value = [...own, ...toBoard(mapCards(onNewestBoot, suggestion.tabs))];
  }
  if (isNew) notes.value = [...notes.value, ...(suggestion.notes ?? [])];
  if (isNew && !timeline.chosenRange) showRange(suggestion);
  tabs.value = withShownTab(withPlots(shownTab.value, added.map(onNewestBoot)));
}

/** When a sender reboots, its rows go to a new dataset, and the plots go with them. */
function followReboots(sources: readonly LiveSourceStatus[]): void {
  const before = seen.value.datasets;
  if (sources.every(({ dataset }) => before.includes(dataset))) return;
  seen.value = { ...seen.value, datasets: sources.map(({ dataset }) => dataset) };
  const moves = new Map(
    sources.flatMap(({ name, datasets, dataset }) => {
      // A dataset may be gone, under a bound on memory.
      const old = before.find((each) => datasets.includes(each) || each === name || each.startsWith(`${name}#`));
      return old === undefined || old === dataset ? [] : [[old, dataset] as const];
    }),
  );
  if (moves.size === 0) return;
  rewritePlots((card) => movePlot(card, moves, catalog.value));
  timeline.reset();
  const names = [...moves.values()].join(", ");
  notify(`The sender's clock was reset, so the plots now show ${names}. The run before is still listed.`);
}

/** Gives a sender on another clock than the first the offset that puts their newest rows side by side, once for each boot. */
function lineUpClocks(sources: readonly LiveSourceStatus[], judged: Set<string>): void {
  const sending = sources.filter(
    ({ condition, edge, isPaused }) => condition === "receiving" && edge !== undefined && !isPaused,
  );
  const leader = sending.find(({ dataset }) => judged.has(dataset)) ?? sending[0];
  for (const { dataset, edge } of sending.length > 1 ? sending.filter((each) => !judged.has(each.dataset)) : []) {
    judged.add(dataset);
    const offsetNs = edge! - leader!.edge!;
    const apartNs = offsetNs < 0n ? -offsetNs : offsetNs;
    const hasOffset = status.value!.datasets.some((each) => each.name === dataset && each.offsetNs !== 0n);
    if (apartNs <= SAME_CLOCK_NS || hasOffset) continue;
    attempt(ask("setOffset", { dataset, offsetNs }));
    notify(
      `${dataset} is on another clock, ${showDuration(apartNs)} away. Its offset under Runs now puts it beside ${leader!.dataset}.`,
    );
  }
}

/** Starts all of this. */
export function followServer(): void {
  const judged = new Set<string>();
  effect(() => {
    const [suggestion, sources] = [status.value?.suggestion, liveSources()];
    untracked(() =>
      batch(() => {
        followReboots(sources);
        if (suggestion) take(suggestion);
        lineUpClocks(sources, judged);
      }),
    );
  });

  // A run that is being loaded, or asked for again, is not yet missing.
  const isSettled = computed(
    () => status.value?.loads.every(({ failure }) => failure !== undefined) === true && awaitedRuns.value.length === 0,
  );
  effect(() => {
    const moves = isSettled.value ? findMoves(allCards.value, catalog.value) : undefined;
    if (moves?.size) tabs.value = mapCards((card) => movePlot(card, moves, catalog.value));
  });
}
