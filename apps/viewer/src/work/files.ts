// Opens the user's recordings.
import { isDbcName } from "@pj/base";
import type { Client, Status } from "@pj/client";
import { demoLayout } from "@pj/client/layout";
import { DEMO_ADDRESS, DEMO_NAME } from "../link/demo-address.js";
import { ask, engine, openedClient } from "../state/connection.js";
import { pickFiles } from "../state/download.js";
import { droppedGroups, type FileGroup } from "../state/dropped-files.js";
import { awaitedRuns, chosenOptions, otherFiles } from "../state/inputs.js";
import { alreadyShown, notify } from "../state/notices.js";
import { openPanel } from "../state/open-views.js";
import { clearTimeline } from "../state/timeline.js";
import { allCards } from "./board.js";
import { applyLayout } from "./layouts.js";
import { turnTo, welcomeBack } from "./session.js";
import { openerOf } from "./side-files.js";

const isDbc = ({ name }: File): boolean => isDbcName(name);

/** After a reload of the page these are asked for again too. */
function noteOpened(files: readonly File[]): Promise<void> {
  otherFiles.value = [...new Set([...otherFiles.value, ...files.map(({ name }) => name)])];
  return welcomeBack();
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
  const dbc = files.filter(isDbc);
  const [before, after] = await loadLocally(async (local) => {
    for (const file of special) await local.open([file, ...dbc], chosenOptions.value[file.name]).catch(alreadyShown);
    if (plain.length > dbc.length || special.length === 0) await local.open(plain, { folder });
  });
  const archives = after.searchable === before.searchable ? [] : files.filter(({ name }) => /\.zip$/i.test(name));
  if (engine.value === "local") await noteOpened([...archives, ...dbc]);
  const hasAnother = after.datasets.length > Math.max(1, before.datasets.length);
  if (hasAnother && !wasAwaiting && allCards.value.length > 0) openPanel.value = "Runs";
}

/** By themselves they decode the logs on show, which may be those of `pj view`. */
async function openDbc(files: readonly File[]): Promise<void> {
  const { dataVersion } = await ask("status", {});
  await (await openedClient()).open(files);
  if (engine.value === "local") await noteOpened(files);
  if ((await ask("status", {})).dataVersion !== dataVersion) return;
  await (await openedClient("local")).open(files);
  notify("No CAN log is open. The next one that you open will be decoded.");
}

/** Opens recordings, and then any layout or rules among the files. */
async function openFiles({ files, folder }: FileGroup): Promise<void> {
  const openers = await Promise.all(files.map(openerOf));
  const recordings = files.filter((_, i) => !openers[i]);
  if (recordings.length > 0 && recordings.every(isDbc)) await openDbc(recordings);
  else if (recordings.length > 0 || (files.length === 0 && folder !== undefined))
    await openRecordings({ files: recordings, folder });
  for (const open of openers) await open?.();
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
