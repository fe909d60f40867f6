// Keeps the work through a reload of the page. Each engine has a session of its own, in the tab's storage.
import type { LoadOptions } from "@pj/base";
import type { Layout } from "@pj/client";
import { formatLayout, parseLayout } from "@pj/client/layout";
import { batch, type Signal, signal } from "@preact/signals";
import { type Draft, drafts } from "../editor/drafts.js";
import { DEMO_ADDRESS, DEMO_NAME } from "../link/demo-address.js";
import { catalog, connect, type Engine, engine, openedClient, status, token } from "../state/connection.js";
import {
  otherFiles,
  type AwaitedRun,
  awaitedRuns,
  chosenOptions,
  type LiveInput,
  liveInputs,
} from "../state/inputs.js";
import { alreadyShown, attempt } from "../state/notices.js";
import { openPanel, type PanelName } from "../state/open-views.js";
import { recall, remember } from "../state/preferences.js";
import { clearTimeline, timeline } from "../state/timeline.js";
import { chosenTab, notes, rules, tabPlace, tabs, toBoard } from "./board.js";
import { NOTHING_SEEN, type Seen, seen } from "./follow-server.js";
import { forgetHistory } from "./history.js";
import { currentLayout, showRange } from "./layouts.js";

/** Times are decimal strings of nanoseconds. */
export interface Session {
  /** The text of a layout file, which every later viewer can read. */
  readonly layout: string;
  readonly tabPlace?: number;
  readonly panel?: PanelName | undefined;
  readonly cursor?: string | undefined;
  readonly mark?: string | undefined;
  readonly rules?: string;
  readonly seen?: Seen;
  readonly drafts?: Readonly<Record<string, Draft>>;
  readonly options?: Readonly<Record<string, LoadOptions>>;
  /** What the browser's engine held. */
  readonly runs?: readonly AwaitedRun[] | undefined;
  /** The sources that the page has connected. */
  readonly live?: Readonly<Record<string, LiveInput>>;
}

const EMPTY: Layout = { tabs: [], derived: [], offsets: [] };
const SAVE_EVERY_MS = 2000;
const LAST_KEY = "last-session";

/** The last session of any tab of a static page, which outlives the browser. */
export const lastSession: Signal<Session | undefined> = signal();

/** Whether the page has turned to the browser's engine, and so has two to choose from. */
export const hasLocalSession: Signal<boolean> = signal(false);

/** Until its engine has all of it back, the stored session is the whole one, and must not be written over. */
let isRestoring = false;

const keyOf = (which: Engine): string => `session:${token ?? ""}:${which}`;

function parseSession(text: string | undefined): Session | undefined {
  try {
    const session = JSON.parse(text ?? "") as Session;
    return parseLayout(session.layout).ok ? session : undefined;
  } catch {
    return undefined;
  }
}

function localRuns(): AwaitedRun[] {
  const { datasets = [] } = status.value ?? {};
  const files = datasets.filter(({ name, isLive }) => !isLive && name !== catalog.value.opened);
  return [
    ...files.map(({ name, offsetNs }) => ({ name, offsetNs: String(offsetNs) })),
    ...otherFiles.value.map((name) => ({ name, offsetNs: "0" })),
    ...awaitedRuns.value,
  ];
}

function currentSession(): Session {
  return {
    layout: formatLayout(currentLayout()),
    tabPlace: tabPlace.value,
    panel: openPanel.value,
    cursor: timeline.isPinned ? String(timeline.cursor) : undefined,
    mark: timeline.mark?.toString(),
    rules: rules.value,
    seen: seen.value,
    drafts: drafts.value,
    options: chosenOptions.value,
    runs: engine.value === "local" ? localRuns() : undefined,
    live: liveInputs.value,
  };
}

function saveSession(): void {
  if (isRestoring || !status.value) return;
  const session = currentSession();
  remember("sessionStorage", keyOf(engine.value), JSON.stringify(session));
  // A URL may hold a password, which must not outlast the tab.
  if (!token && session.runs?.length)
    remember("localStorage", LAST_KEY, JSON.stringify({ ...session, live: undefined }));
}

/** Opens again what needs no one to pick it, and asks for the rest. A server still has its own. */
async function restoreLocal({ runs = [], live = {} }: Session, { derived }: Layout): Promise<void> {
  const local = await openedClient("local");
  const { datasets } = await local.status();
  const isOpen = (name: string): boolean =>
    datasets.some((each) => each.name === name) || otherFiles.value.includes(name);
  awaitedRuns.value = runs.filter(({ name }) => !isOpen(name));
  await local.applyLayout({ ...EMPTY, tabs: currentLayout().tabs, derived });
  if (awaitedRuns.value.some(({ name }) => name === DEMO_NAME)) await local.open(DEMO_ADDRESS).catch(alreadyShown);
  for (const [name, { url, options }] of Object.entries(live)) if (!isOpen(name)) attempt(local.connect(url, options));
  await welcomeBack();
}

/** Gives the runs that are back their offsets, and stops waiting for them. */
export async function welcomeBack(): Promise<void> {
  const local = await openedClient("local");
  const names = (await local.status()).datasets.map(({ name }) => name);
  for (const { name, offsetNs } of awaitedRuns.value)
    if (names.includes(name)) await local.setOffset(name, BigInt(offsetNs));
  awaitedRuns.value = awaitedRuns.value.filter(({ name }) => ![...names, ...otherFiles.value].includes(name));
}

/** Shows a session, or an empty page, on the engine in use. */
export function restoreSession(session: Session = { layout: formatLayout(EMPTY) }): void {
  const parsed = parseLayout(session.layout);
  const layout = parsed.ok ? parsed.value : EMPTY;
  batch(() => {
    tabs.value = toBoard(layout.tabs);
    notes.value = layout.notes ?? [];
    rules.value = session.rules ?? "";
    chosenTab.value = session.tabPlace ?? 0;
    openPanel.value = session.panel;
    seen.value = session.seen ?? NOTHING_SEEN;
    drafts.value = session.drafts ?? {};
    chosenOptions.value = { ...session.options, ...chosenOptions.value };
    liveInputs.value = session.live ?? {};
    awaitedRuns.value = [];
    forgetHistory();
  });
  clearTimeline();
  showRange(layout);
  if (session.mark !== undefined) timeline.setMark(BigInt(session.mark));
  if (session.cursor !== undefined) timeline.setCursor(BigInt(session.cursor));
  timeline.setPinned(session.cursor !== undefined);
  if (engine.value === "served") return;
  isRestoring = true;
  attempt(restoreLocal(session, layout).finally(() => (isRestoring = false)));
}

/** Turns to an engine and its session. One that has had none starts with the plots and definitions on show, but for the demo's. */
export function turnTo(which: Engine): void {
  saveSession();
  const isDemo = status.value?.datasets.every(({ name, isLive }) => name === DEMO_NAME && !isLive) ?? true;
  const carried = isDemo
    ? undefined
    : { layout: formatLayout({ ...currentLayout(), range: undefined, notes: undefined }), rules: rules.value };
  hasLocalSession.value ||= which === "local" || recall("sessionStorage", keyOf("local")) !== undefined;
  remember("sessionStorage", `engine:${token}`, which);
  connect(which);
  restoreSession(parseSession(recall("sessionStorage", keyOf(which))) ?? carried);
}

/** Brings back the tab's session, and keeps it stored. */
export function startSession(): void {
  if (!token) lastSession.value = parseSession(recall("localStorage", LAST_KEY));
  turnTo(token && recall("sessionStorage", `engine:${token}`) !== "local" ? "served" : "local");
  addEventListener("pagehide", saveSession);
  // A tab that crashes gives no warning.
  setInterval(saveSession, SAVE_EVERY_MS);
}
