// Opens the user's files and folders, and hands files back.
import { formatLayout } from "@pj/client/layout";
import { DEMO_ADDRESS } from "../link/demo-address.js";
import { ask, connect, isLocal, openedClient, status } from "./connection.js";
import { applyLayout, currentLayout, showDemo } from "./layouts.js";
import { alreadyShown, attempt, unlessCancelled } from "./notices.js";
import { openTab } from "./open-views.js";
import { cards, setPlots } from "./plots.js";
import { chosenOptions } from "./reading-options.js";
import { clearTimeline } from "./timeline.js";

const LEAVE_SERVER =
  "Files from this computer open in the browser's own engine, in place of the inputs of pj view. To see them together, name them all on its command line.\n\nOpen here?";

/** Asks the user for files. */
function pickFiles(options: { multiple?: boolean; accept?: string }, use: (files: File[]) => Promise<unknown>): void {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  input.addEventListener("change", () => attempt(use([...input.files!])));
  input.click();
}

/** Hands the user a file. */
export function download(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The first dataset's name, as the start of a file's. */
export function fileStem(): string {
  return (status.value?.datasets[0]?.name ?? "pj").replace(/\.[a-z]\w*$/i, "").replaceAll(/[^\w.-]+/g, "-");
}

/** Downloads the layout. */
export function saveLayout(): void {
  download(`${fileStem()}.layout.json`, [formatLayout(currentLayout())]);
}

/** Asks for a layout file, and shows it. */
export function loadLayout(): void {
  pickFiles({ accept: ".json" }, async ([file]) => applyLayout(await file!.text()));
}

/** A served page starts an engine of its own for files, so that none leaves this computer. Tells whether the user agreed. */
async function goLocal(): Promise<boolean> {
  if (isLocal.value) return true;
  const isDemo = status.value?.datasets.every(({ name, isLive }) => name === "demo" && !isLive) ?? true;
  if (!isDemo && !confirm(LEAVE_SERVER)) return false;
  const { derived } = currentLayout();
  connect();
  if (isDemo) setPlots([]);
  else await ask("setDerived", { specs: derived });
  clearTimeline();
  return true;
}

async function isLayout(file: File): Promise<boolean> {
  return /\.json$/i.test(file.name) && /"format"\s*:\s*"pj-layout"/.test(await file.slice(0, 4096).text());
}

/** Opens recordings, and then any layout among the files. */
async function openFiles(files: readonly File[], folder?: string): Promise<void> {
  const flags = await Promise.all(files.map(isLayout));
  const recordings = files.filter((_, i) => !flags[i]);
  if ((recordings.length > 0 || folder !== undefined) && (await goLocal())) {
    await (await openedClient()).open(recordings, { folder }).catch(alreadyShown);
    const { datasets } = await ask("status", {});
    if (datasets.length > 1 && cards.value.length > 0) openTab.value = "Runs";
  }
  const layout = files[flags.indexOf(true)];
  if (layout) await applyLayout(await layout.text());
}

/** Asks for recordings, and opens them. */
export function chooseFiles(): void {
  pickFiles({ multiple: true }, openFiles);
}

/** Opens the simulated flight. */
export async function openDemo(): Promise<void> {
  if (!(await goLocal())) return;
  const opened = await (await openedClient()).open(DEMO_ADDRESS).catch(unlessCancelled);
  if (opened) await showDemo(opened[0]!.name);
}

/** Reads a dataset again. A browser may not read a file that has changed, so there the user picks it once more. */
export function reload(dataset: string): void {
  if (!isLocal.value) return void ask("reload", { dataset }).catch(alreadyShown);
  pickFiles({}, async (files) =>
    (await openedClient()).open(files, { ...chosenOptions.get(dataset), replaces: dataset }).catch(alreadyShown),
  );
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return all.filter(({ name }) => !name.startsWith("."));
    all.push(...entries);
  }
}

/** Opens a folder's own files, and then those of each folder in it. */
async function openFolder(folder: FileSystemDirectoryEntry): Promise<void> {
  const entries = await entriesOf(folder);
  const fileOf = (entry: FileSystemEntry): Promise<File> =>
    new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
  const files = await Promise.all(entries.filter(({ isFile }) => isFile).map(fileOf));
  const folders = entries.filter(({ isDirectory }) => isDirectory) as FileSystemDirectoryEntry[];
  if (files.length > 0 || folders.length === 0) await openFiles(files, folder.name);
  for (const inner of folders) await openFolder(inner);
}

/** Opens the files and folders that were dropped on the page. */
export async function openDropped({ items }: DataTransfer): Promise<void> {
  // The items can be read only before the first await.
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  for (const { entry } of dropped) if (entry?.isDirectory) await openFolder(entry as FileSystemDirectoryEntry);
  await openFiles(dropped.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? [file] : [])));
}
