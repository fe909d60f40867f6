import { formatLayout } from "@pj/viewer-backend/protocol";
import type { OpenFiles } from "../link/link.js";
import { workerLink } from "../link/worker-link.js";
import { ask, connect, link, status } from "./connection.js";
import { applyLayout, currentLayout } from "./layouts.js";
import { attempt } from "./notices.js";
import { openTab } from "./open-views.js";
import { cards, setPlots } from "./plots.js";
import { chosenCursor, isPinned, mark, resetView } from "./timeline.js";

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

/** The server takes no uploads, so a served page starts an engine of its own. Tells whether the user agreed. */
async function goLocal(): Promise<boolean> {
  if (link.value!.isLocal) return true;
  const isDemo = status.value?.datasets.every(({ name, isLive }) => name === "demo" && !isLive) ?? true;
  if (!isDemo && !confirm(LEAVE_SERVER)) return false;
  const { derived } = currentLayout();
  void connect(workerLink());
  if (isDemo) setPlots([]);
  else await ask("setDerived", { specs: derived });
  resetView();
  chosenCursor.value = mark.value = undefined;
  isPinned.value = false;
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
    await link.value!.send("openFiles", { files: recordings, folder } satisfies OpenFiles);
    const { datasets } = await ask("status", { after: -1 });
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
  if (await goLocal()) await link.value!.send("openDemo", {});
}

/** Reads a dataset again. A browser may not read a file that has changed, so there the user picks it once more. */
export function reload(dataset: string): void {
  // The backend shows a failed reload itself.
  if (!link.value!.isLocal) return attempt(link.value!.send("reload", { dataset }));
  pickFiles({}, async (files) => link.value!.send("openFiles", { files, replaces: dataset } satisfies OpenFiles));
}

async function filesOf(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const files: File[] = [];
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return files;
    for (const entry of entries.filter(({ isFile }) => isFile))
      files.push(await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)));
  }
}

/** Opens the files and folders that were dropped on the page. */
export async function openDropped({ items }: DataTransfer): Promise<void> {
  // The items can be read only before the first await.
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  for (const { entry } of dropped)
    if (entry?.isDirectory) await openFiles(await filesOf(entry as FileSystemDirectoryEntry), entry.name);
  await openFiles(dropped.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? [file] : [])));
}
