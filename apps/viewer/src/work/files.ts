// Opens the user's recordings and layouts.
import { unwrap } from "@pj/base";
import type { Client, Status } from "@pj/client";
import { demoLayout, formatLayout, parseLayout } from "@pj/client/layout";
import { DEMO_ADDRESS, DEMO_NAME } from "../link/demo-address.js";
import { ask, engine, openedClient } from "../state/connection.js";
import { download, pickFiles } from "../state/download.js";
import { droppedGroups, type FileGroup } from "../state/dropped-files.js";
import { archiveNames, awaitedRuns, chosenOptions } from "../state/inputs.js";
import { alreadyShown, notify } from "../state/notices.js";
import { openPanel } from "../state/open-views.js";
import { clearTimeline } from "../state/timeline.js";
import { allCards } from "./board.js";
import { applyLayout, currentLayout } from "./layouts.js";
import { turnTo, welcomeBack } from "./session.js";

/** Downloads the layout. */
export function saveLayout(): void {
  download(".layout.json", [formatLayout(currentLayout())]);
}

/** If the file is no layout this throws, and nothing changes. */
async function openLayout(file: File): Promise<void> {
  const leftOut: string[] = [];
  await applyLayout(unwrap(parseLayout(new Uint8Array(await file.arrayBuffer()), (message) => leftOut.push(message))));
  if (leftOut.length > 0) notify(`${file.name}: ${leftOut.join(" · ")}`, true);
}

/** Asks for a layout file, and shows it. */
export function loadLayout(): void {
  pickFiles({ accept: ".json,.xml" }, ([file]) => openLayout(file!));
}

async function isLayout(file: File): Promise<boolean> {
  if (!/\.(json|xml)$/i.test(file.name)) return false;
  // Without its zeros, UTF-16 spells these words too.
  const start = (await file.slice(0, 4096).text()).replaceAll("\0", "");
  return /"format"\s*:\s*"pj-layout"|<tabbed_widget\b/.test(start);
}

/**
 * Has the browser's engine load something, so that no file leaves this computer. The page turns to that engine only if it
 * has gained data, and so a file that is refused costs nothing. Gives its status before and after.
 */
export async function loadLocally(load: (local: Client) => Promise<unknown>): Promise<[Status, Status]> {
  const local = await openedClient("local");
  const before = await local.status();
  await load(local).catch(alreadyShown);
  const after = await local.status();
  const added = after.datasets.slice(before.datasets.length);
  if (added.length === 0 && after.searchable === before.searchable) return [before, after];
  if (engine.value === "served") turnTo("local");
  // Another recording takes over the plots of those that were asked for.
  if (awaitedRuns.value.length > 0 && added.some(({ name }) => !awaitedRuns.value.some((run) => run.name === name))) {
    if (before.datasets.length === 0) clearTimeline();
    awaitedRuns.value = [];
  }
  await welcomeBack();
  return [before, after];
}

/** A file that is asked for again is read as it was before. */
async function openRecordings({ files, folder }: FileGroup): Promise<void> {
  const isAwaited = ({ name }: File): boolean => awaitedRuns.value.some((run) => run.name === name);
  const special = files.filter((file) => isAwaited(file) && file.name in chosenOptions.value);
  const [plain, wasAwaiting] = [files.filter((file) => !special.includes(file)), files.some(isAwaited)];
  const [before, after] = await loadLocally(async (local) => {
    for (const file of special) await local.open(file, chosenOptions.value[file.name]).catch(alreadyShown);
    if (plain.length > 0 || special.length === 0) await local.open(plain, { folder });
  });
  if (after.searchable !== before.searchable) {
    archiveNames.value = [
      ...archiveNames.value,
      ...files.map(({ name }) => name).filter((name) => /\.zip$/i.test(name)),
    ];
    await welcomeBack();
  }
  const hasAnother = after.datasets.length > Math.max(1, before.datasets.length);
  if (hasAnother && !wasAwaiting && allCards.value.length > 0) openPanel.value = "Runs";
}

/** Opens recordings, and then any layout among the files. */
async function openFiles({ files, folder }: FileGroup): Promise<void> {
  const flags = await Promise.all(files.map(isLayout));
  const recordings = files.filter((_, i) => !flags[i]);
  if (recordings.length > 0 || folder !== undefined) await openRecordings({ files: recordings, folder });
  const layout = files[flags.indexOf(true)];
  if (layout) await openLayout(layout);
}

/** Asks for recordings, and opens them. */
export function chooseFiles(): void {
  pickFiles({ multiple: true }, (files) => openFiles({ files }));
}

/** Opens the files and folders that were dropped on the page. */
export async function openDropped(dropped: DataTransfer): Promise<void> {
  for await (const group of droppedGroups(dropped)) await openFiles(group);
}

/** Opens the simulated flight, with its tour. */
export async function openDemo(): Promise<void> {
  const [, { datasets }] = await loadLocally((local) => local.open(DEMO_ADDRESS));
  if (datasets.some(({ name }) => name === DEMO_NAME)) await applyLayout(demoLayout(DEMO_NAME));
}

/** Reads a dataset again. A browser may not read a file that has changed, so there the user picks it once more. */
export function reload(dataset: string): void {
  if (engine.value === "served") return void ask("reload", { dataset }).catch(alreadyShown);
  pickFiles({}, async (files) =>
    (await openedClient()).open(files, { ...chosenOptions.value[dataset], replaces: dataset }).catch(alreadyShown),
  );
}
