// Lists the files and folders of a drop.

/** Files that go together: a folder's own, or those that were dropped by themselves. */
export interface FileGroup {
  readonly files: readonly File[];
  readonly folder?: string;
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

/** A folder's own files, and then those of each folder in it. */
async function* groupsIn(folder: FileSystemDirectoryEntry): AsyncIterable<FileGroup> {
  const entries = await entriesOf(folder);
  const fileOf = (entry: FileSystemEntry): Promise<File> =>
    new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
  const files = await Promise.all(entries.filter(({ isFile }) => isFile).map(fileOf));
  const folders = entries.filter(({ isDirectory }) => isDirectory) as FileSystemDirectoryEntry[];
  if (files.length > 0 || folders.length === 0) yield { files, folder: folder.name };
  for (const inner of folders) yield* groupsIn(inner);
}

/** Start it in the drop's own event, as the items can be read only then. */
export async function* droppedGroups({ items }: DataTransfer): AsyncIterable<FileGroup> {
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  for (const { entry } of dropped) if (entry?.isDirectory) yield* groupsIn(entry as FileSystemDirectoryEntry);
  yield { files: dropped.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? [file] : [])) };
}
