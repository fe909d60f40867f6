// Turns the page into a layout and back, and keeps its plots on the datasets that there are.
import { unwrap } from "@pj/base";
import type { Layout } from "@pj/client";
import { demoLayout, formatLayout, parseLayout, plotsIn, tabOf } from "@pj/client/layout";
import { batch, computed, effect, untracked } from "@preact/signals";
import { ask, catalog, status } from "./connection.js";
import { notify } from "./notices.js";
import { cards, setPlots } from "./plots.js";
import { recall, remember } from "./preferences.js";
import { movePlots, rebind } from "./runs.js";
import { timeline } from "./timeline.js";

const currentTabs = (): Layout["tabs"] => [tabOf(cards.value.map(({ id: _id, ...plot }) => plot))];

/** What the page shows now. */
export function currentLayout(): Layout {
  const { derived = [], datasets = [] } = status.value ?? {};
  const range = timeline.chosenRange;
  return {
    tabs: currentTabs(),
    derived: derived.map(({ name, language, source }) => ({ name, language, source })),
    offsets: datasets.flatMap(({ name, offsetNs }) =>
      offsetNs === 0n ? [] : [{ dataset: name, offsetNs: String(offsetNs) }],
    ),
    range: range && { min: String(range.min), max: String(range.max) },
  };
}

/** A range from another recording may miss this one's data, and is then left out. */
function show({ tabs, range }: Pick<Layout, "tabs" | "range">, data: { min: bigint; max: bigint } | undefined): void {
  batch(() => {
    setPlots(tabs.flatMap(plotsIn));
    timeline.reset();
    if (range && data && BigInt(range.min) <= data.max && BigInt(range.max) >= data.min)
      timeline.show({ min: BigInt(range.min), max: BigInt(range.max) });
  });
}

/** Shows the layout in a file's text. If that is no layout it throws, and nothing changes. */
export async function applyLayout(text: string): Promise<void> {
  const layout = unwrap(parseLayout(text));
  await ask("setDerived", { specs: layout.derived });
  for (const { name: dataset } of status.value?.datasets ?? []) {
    const offsetNs = BigInt(layout.offsets.find((offset) => offset.dataset === dataset)?.offsetNs ?? 0);
    await ask("setOffset", { dataset, offsetNs });
  }
  show(layout, (await ask("status", {})).range);
}

/** Shows the tour of the simulated flight, in the dataset with this name. */
export async function showDemo(dataset: string): Promise<void> {
  const layout = demoLayout(dataset);
  await ask("setDerived", { specs: layout.derived });
  show(layout, undefined);
}

/** When a sender reboots, its rows go to a new dataset, and the plots go with them. */
export function followClockResets(): void {
  let before: readonly string[] = [];
  effect(() => {
    const writing = status.value?.live?.sources.map(({ dataset }) => dataset) ?? [];
    const moves = new Map(before.flatMap((name, i) => (writing[i] && writing[i] !== name ? [[name, writing[i]]] : [])));
    before = writing;
    if (moves.size === 0) return;
    untracked(() => {
      cards.value = movePlots(cards.value, moves, catalog.value);
      timeline.reset();
      notify(
        `The sender's clock was reset, so the plots now show ${[...moves.values()].join(", ")}. The run before is still listed.`,
      );
    });
  });
}

/**
 * Takes over the plots that the server suggests, and moves plots to the datasets that there are. Given a token, it
 * also keeps the plots through a reload of the page, which the server outlives.
 */
export function followServer(token: string | undefined): void {
  const stored = (name: string): string | undefined =>
    token ? recall("sessionStorage", `${name}:${token}`) : undefined;
  const kept = parseLayout(stored("layout") ?? "");
  let taken = stored("suggestion");
  if (kept.ok) setPlots(kept.value.tabs.flatMap(plotsIn));

  effect(() => {
    const suggestion = status.value?.suggestion;
    if (!suggestion || String(suggestion.id) === taken) return;
    taken = String(suggestion.id);
    if (token) remember("sessionStorage", `suggestion:${token}`, taken);
    untracked(() => show(suggestion, status.value?.range));
  });

  const isSettled = computed(() => status.value?.loads.every(({ failure }) => failure !== undefined) === true);
  effect(() => {
    const moved = isSettled.value && rebind(cards.value, catalog.value);
    if (moved) cards.value = moved;
  });

  if (token)
    effect(() =>
      remember("sessionStorage", `layout:${token}`, formatLayout({ tabs: currentTabs(), derived: [], offsets: [] })),
    );
}
