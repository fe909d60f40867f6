// Finds the recordings that a path stands for, walking through folders.
import { readdir } from "node:fs/promises";
import { basename, join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { isArchiveFolder } from "@pj/archive/detect";
import { isDbcName, PjError } from "@pj/base";
import { explainPathError, fileSource } from "@pj/files";
import { isWorkbook } from "@pj/plugin-host";
import type { Runtime } from "@pj/runtime";
import {
  findRecordings as findAnywhere,
  type FoundRecording,
  type PassedOver,
  type RecordingFinder,
  recordingsIn,
} from "../find/find-recordings.js";
import { openAddress } from "./open-address.js";
import { isStray } from "./stray-files.js";

/** Sorts `run-2` before `run-10`. */
const byNumbers = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

/** A workbook is listed so that opening it says what to do, unless it is Excel's lock file or has been saved as CSV. */
function isUnsavedWorkbook(name: string, beside: readonly { readonly name: string }[]): boolean {
  return (
    isWorkbook(name) && !name.startsWith("~$") && !beside.some((other) => other.name === `${parse(name).name}.csv`)
  );
}

async function whyPassedOver(plugins: Runtime["plugins"], path: string): Promise<PassedOver["reason"] | undefined> {
  if (isDbcName(path)) return "DBC file";
  // One that cannot be read is listed, so that opening it reports why.
  if (!(await plugins.forListedFile(basename(path), () => fileSource(path)).catch(() => true)))
    return /\.zip$/i.test(path) ? "archive" : "unknown format";
  return (await isStray(plugins.list(), path)) ? "no table" : undefined;
}

async function* walk(
  { plugins }: Pick<Runtime, "plugins">,
  folder: string,
  prefix: string,
  onPassedOver: (file: PassedOver) => void,
): AsyncGenerator<FoundRecording> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((thrown: unknown) =>
    Promise.reject(explainPathError(folder, thrown)),
  );
  const names = entries.map(({ name }) => name);
  // A sidecar is read with its recording, so it is not passed over.
  const listed = entries.filter(({ name }) => !name.startsWith(".") && !plugins.isSidecar(name, names));
  for (const entry of listed.sort((a, b) => byNumbers(a.name, b.name))) {
    const [path, nameInFolder] = [join(folder, entry.name), prefix + entry.name];
    // A folder that cannot be listed is given as a recording, so that opening it reports why and the walk goes on.
    const files = entry.isDirectory() ? await readdir(path).catch(() => null) : undefined;
    // An archive often lies beside what was packed into it, so it counts only where it is named.
    if (files && isArchiveFolder(files)) onPassedOver({ path, reason: "archive" });
    else if (files && !plugins.forFolder(files, entry.name))
      yield* walk({ plugins }, path, `${nameInFolder}/`, onPassedOver);
    else {
      const isRecording = files !== undefined || isUnsavedWorkbook(entry.name, entries);
      const reason = isRecording ? undefined : await whyPassedOver(plugins, path);
      if (reason) onPassedOver({ path, reason });
      else yield { name: nameInFolder, nameInFolder, address: path, open: () => openAddress(path) };
    }
  }
}

/**
 * The recordings that an input stands for: itself, those of an archive or, for a folder that is not one recording, all
 * below it that the runtime's plugins claim by extension, but for notes and settings.
 */
export const findRecordings: RecordingFinder = async (runtime, given, options = {}) => {
  const input = given instanceof URL && given.protocol === "file:" ? fileURLToPath(given) : given;
  if (typeof input !== "string") return findAnywhere(runtime, input, options);
  const source = await openAddress(input, options.signal);
  if (!("files" in source) || isArchiveFolder(source.files) || runtime.plugins.forFolder(source.files, source.name))
    return recordingsIn(source, input);
  const { onPassedOver = () => {} } = options;
  const found: FoundRecording[] = [];
  for await (const each of walk(runtime, input, "", onPassedOver)) found.push(each);
  if (found.length === 0)
    throw new PjError("not-found", `${input}: the folder holds no file of a known format; name a recording`);
  return found;
};
