import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { PjError } from "@pj/base";
import type { Recording, Runtime } from "@pj/runtime";
import { httpSource } from "../http-source.js";
import { explainPathError, fileSource, folderSource } from "./file-source.js";
import { isStray } from "./stray-files.js";

/** A recording that has been found, and not yet opened. */
export interface FoundRecording {
  /** For one that was found in a folder, its path from there, with slashes. */
  readonly nameInFolder: string | undefined;
  open(): Promise<Recording>;
}

/** Sorts `run-2` before `run-10`. */
const byNumbers = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

/** Opens an `http(s)://` URL, a file, or a folder that holds one recording. */
export async function openRecording(input: string): Promise<Recording> {
  if (/^https?:\/\//i.test(input)) {
    if (URL.canParse(input)) return httpSource(input);
    throw new PjError("bad-url", "the URL cannot be read; write it as https://HOST/PATH");
  }
  const found = await stat(input).catch((thrown: unknown) => Promise.reject(explainPathError(input, thrown)));
  return found.isDirectory() ? folderSource(input) : fileSource(input);
}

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
    if (files && !plugins.forFolder(files)) yield* walk({ plugins }, path, `${nameInFolder}/`);
    else if (
      files !== undefined ||
      (plugins.forFile(entry.name, new Uint8Array(0)) && !(await isStray(plugins.list(), path)))
    )
      yield { nameInFolder, open: () => openRecording(path) };
  }
}

/**
 * The recordings that an input stands for: itself or, for a folder that is not one recording, all below it that the
 * runtime's plugins claim by extension, but for notes and settings.
 */
export async function findRecordings(runtime: Runtime, input: string): Promise<FoundRecording[]> {
  const recording = await openRecording(input);
  if (!("files" in recording) || runtime.plugins.forFolder(recording.files)) {
    return [{ nameInFolder: undefined, open: () => Promise.resolve(recording) }];
  }
  const found: FoundRecording[] = [];
  for await (const each of walk(runtime, input, "")) found.push(each);
  if (found.length === 0)
    throw new PjError("not-found", `${input}: the folder holds no file of a known format; name a recording`);
  return found;
}
