import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Archive, ArchivedRecording } from "@pj/archive";
import { isArchiveFolder } from "@pj/archive/internal/detect";
import { PjError } from "@pj/base";
import type { Recording, Runtime } from "@pj/runtime";
import { findArchive } from "../find-archive.js";
import { explainPathError } from "./file-source.js";
import { openRecording } from "./open-recording.js";
import { isStray } from "./stray-files.js";

/** A recording that has been found, and not yet opened. */
export interface FoundRecording {
  /** Its file's name, its path within the folder that was searched, or its name in its archive. */
  readonly name: string;
  /** @internal Its name, if it is one of a folder's or an archive's. */
  readonly nameInFolder?: string;
  /** The path or URL of the recording, or of its archive. */
  readonly address: string;
  /** @internal */
  readonly archived?: { readonly archive: Archive; readonly recording: ArchivedRecording };
  open(): Promise<Recording>;
}

/** Sorts `run-2` before `run-10`. */
const byNumbers = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

async function* walk(
  { plugins }: Pick<Runtime, "plugins">,
  folder: string,
  prefix: string,
): AsyncGenerator<FoundRecording> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((thrown: unknown) =>
    Promise.reject(explainPathError(folder, thrown)),
  );
  for (const entry of entries.filter(({ name }) => !name.startsWith(".")).sort((a, b) => byNumbers(a.name, b.name))) {
    const [path, nameInFolder] = [join(folder, entry.name), prefix + entry.name];
    // A folder that cannot be listed is given as a recording, so that opening it reports why and the walk goes on.
    const files = entry.isDirectory() ? await readdir(path).catch(() => null) : undefined;
    // An archive often lies beside what was packed into it, so it counts only where it is named.
    if (files && isArchiveFolder(files)) continue;
    if (files && !plugins.forFolder(files)) yield* walk({ plugins }, path, `${nameInFolder}/`);
    else if (
      files !== undefined ||
      (plugins.forFile(entry.name, new Uint8Array(0)) && !(await isStray(plugins.list(), path)))
    )
      yield { name: nameInFolder, nameInFolder, address: path, open: () => openRecording(path) };
  }
}

/**
 * The recordings that an input stands for: itself, those of an archive or, for a folder that is not one recording, all
 * below it that the runtime's plugins claim by extension, but for notes and settings.
 */
export async function findRecordings(runtime: Runtime, input: string): Promise<FoundRecording[]> {
  const recording = await openRecording(input);
  const archive = await findArchive(recording);
  if (archive) {
    return archive.recordings.map((each) => ({
      name: each.name,
      nameInFolder: each.name,
      address: input,
      archived: { archive, recording: each },
      open: () => Promise.resolve(each),
    }));
  }
  if (!("files" in recording) || runtime.plugins.forFolder(recording.files)) {
    return [{ name: recording.name, address: input, open: () => Promise.resolve(recording) }];
  }
  const found: FoundRecording[] = [];
  for await (const each of walk(runtime, input, "")) found.push(each);
  if (found.length === 0)
    throw new PjError("not-found", `${input}: the folder holds no file of a known format; name a recording`);
  return found;
}
