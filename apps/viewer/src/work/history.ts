// Makes the changes to the user's work, and undoes and redoes them. A step holds only the parts that it changed.
import type { Span } from "@pj/charts";
import type { DerivedSpec, Note, Plot, Tab } from "@pj/client";
import { batch, type Signal, signal } from "@preact/signals";
import pLimit from "p-limit";
import { ask } from "../state/connection.js";
import { attempt } from "../state/notices.js";
import { timeline } from "../state/timeline.js";
import { chosenTab, mapCards, notes, rules, tabPlace, tabs } from "./board.js";
import type { Card } from "./panes.js";

/** The parts of the work that the page holds. */
export interface BoardWork {
  readonly tabs?: readonly Tab[] | undefined;
  readonly notes?: readonly Note[] | undefined;
  readonly rules?: string | undefined;
}

/** The parts that the server holds, and the view, which means nothing under other offsets. */
interface ServerWork {
  readonly derived?: readonly DerivedSpec[] | undefined;
  readonly offsets?: ReadonlyMap<string, bigint> | undefined;
  readonly view?: { readonly range: Span | undefined } | undefined;
}

/** The work as it was on the other side of a change. */
export interface Step extends BoardWork, ServerWork {
  /** What the change was, as in "Undo: close plot". */
  readonly label: string;
  readonly tabPlace: number;
}

const MOST_STEPS = 200;
/** Changes of one kind that follow each other this soon, as the turns of a wheel do, are one step. */
const MERGE_MS = 800;

export const undoSteps: Signal<readonly Step[]> = signal([]);
export const redoSteps: Signal<readonly Step[]> = signal([]);

let last: { readonly key: string; readonly atMs: number } | undefined;
const inTurn = pLimit(1);

/** Shows some parts, and gives what they replace. */
function swap(work: BoardWork): BoardWork {
  const replaced = {
    tabs: work.tabs && tabs.peek(),
    notes: work.notes && notes.peek(),
    rules: work.rules === undefined ? undefined : rules.peek(),
  };
  batch(() => {
    tabs.value = work.tabs ?? tabs.peek();
    notes.value = work.notes ?? notes.peek();
    rules.value = work.rules ?? rules.peek();
  });
  return replaced;
}

function record(step: Step): void {
  undoSteps.value = [...undoSteps.peek(), step].slice(-MOST_STEPS);
  redoSteps.value = [];
}

/** Changes the tabs, the notes or the rules. Changes with the same `mergeKey` may become one step. */
export function edit(label: string, work: BoardWork, mergeKey?: string): void {
  const atMs = performance.now();
  const step = { label, tabPlace: tabPlace.peek(), ...swap(work) };
  if (!last || last.key !== mergeKey || atMs - last.atMs > MERGE_MS) record(step);
  last = mergeKey === undefined ? undefined : { key: mergeKey, atMs };
}

async function readServer(): Promise<Required<ServerWork> & { offsets: ReadonlyMap<string, bigint> }> {
  const { derived, datasets } = await ask("status", {});
  return {
    derived: derived.map(({ name, language, source }) => ({ name, language, source })),
    offsets: new Map(datasets.map(({ name, offsetNs }) => [name, offsetNs])),
    view: { range: timeline.chosenRange },
  };
}

/** Makes one step of some calls that change derived series or offsets, and of the change to the board that they lead to. */
export function editOnServer(label: string, calls: () => Promise<BoardWork | void>): Promise<void> {
  return inTurn(async () => {
    const [before, place] = [await readServer(), tabPlace.peek()];
    const board = swap((await calls()) ?? {});
    const after = await readServer();
    const moved = [...before.offsets].filter(([name, offsetNs]) => after.offsets.get(name) !== offsetNs);
    const changed = {
      ...board,
      derived: JSON.stringify(before.derived) === JSON.stringify(after.derived) ? undefined : before.derived,
      offsets: moved.length > 0 ? new Map(moved) : undefined,
      view: before.view?.range === after.view?.range ? undefined : before.view,
    };
    last = undefined;
    if (Object.values(changed).some(Boolean)) record({ label, tabPlace: place, ...changed });
  });
}

/** Puts the server's parts back, and gives what they replace. A run that has been closed since is passed over. */
async function swapOnServer({ derived, offsets, view }: ServerWork): Promise<ServerWork> {
  if (!derived && !offsets && !view) return {};
  const now = await readServer();
  const moved = [...now.offsets].filter(([name]) => offsets?.has(name));
  if (derived) await ask("setDerived", { specs: derived });
  for (const [dataset] of moved) await ask("setOffset", { dataset, offsetNs: offsets!.get(dataset)! });
  if (view?.range) timeline.show(view.range);
  else if (view) timeline.reset();
  return { derived: derived && now.derived, offsets: offsets && new Map(moved), view: view && now.view };
}

function travel(from: Signal<readonly Step[]>, to: Signal<readonly Step[]>): void {
  const go = async (): Promise<void> => {
    const step = from.peek().at(-1);
    if (!step) return;
    const replaced = await swapOnServer(step);
    last = undefined;
    batch(() => {
      from.value = from.peek().filter((other) => other !== step);
      to.value = [...to.peek(), { label: step.label, tabPlace: step.tabPlace, ...replaced, ...swap(step) }];
      if (step.tabs) chosenTab.value = step.tabPlace;
    });
  };
  attempt(inTurn(go));
}

export const undo = (): void => travel(undoSteps, redoSteps);
export const redo = (): void => travel(redoSteps, undoSteps);

/** Changes every plot, in the history too, for what is not the user's doing and so is no step. */
export function rewritePlots(change: (card: Card) => Plot): void {
  const rewritten = (step: Step): Step => ({ ...step, tabs: step.tabs && mapCards(change, step.tabs) });
  batch(() => {
    tabs.value = mapCards(change);
    for (const steps of [undoSteps, redoSteps]) steps.value = steps.peek().map(rewritten);
  });
}

export function forgetHistory(): void {
  undoSteps.value = redoSteps.value = [];
}
