// Writes several files into a folder, so that they appear only once all are whole.
import { randomUUID } from "node:crypto";
import { constants } from "node:fs";
import { access, appendFile, chmod, mkdir, open, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { PjError } from "@pj/base";
import { explainWriteError } from "./write-file.js";

/** How to write a folder. */
export interface FolderOptions {
  readonly signal?: AbortSignal | undefined;
  /** Hears the path of each file that would be replaced, before anything is, and throws to refuse it. */
  readonly checkReplaced?: ((path: string) => Promise<void>) | undefined;
}

/** The path of a file in a folder. Throws for a name that would lead out of it. */
export function pathInFolder(folder: string, name: string): string {
  if (name === basename(name) && !/^\.*$/.test(name)) return join(folder, name);
  throw new PjError("bad-argument", `"${name}" is no plain file name; pass one with no folder in it`);
}

/** Gives the mode of the file that a new one will replace, if there is one. */
async function checkTarget(path: string, { checkReplaced }: FolderOptions): Promise<number | undefined> {
  const old = await stat(path).catch(() => undefined);
  if (!old) return undefined;
  if (!old.isFile()) throw new PjError("write-failed", `cannot write ${path}: it is no file; move it away`);
  await checkReplaced?.(path);
  await access(path, constants.W_OK);
  return old.mode;
}

/**
 * Writes the pieces of some files, such as those that `exportTopics` gives, and gives the files' names. They gather in a
 * hidden folder, so that a failure or an abort leaves nothing behind. A folder that exists keeps its other files.
 */
export async function writeWholeFolder(
  folder: string,
  pieces: AsyncIterable<{ readonly name: string; readonly bytes: Uint8Array }>,
  options: FolderOptions = {},
): Promise<string[]> {
  const { signal } = options;
  const old = await stat(resolve(folder)).catch(() => undefined);
  if (old && !old.isDirectory())
    throw new PjError("write-failed", `cannot write into ${folder}: it is a file; name a folder`);
  const staging = join(old ? folder : dirname(resolve(folder)), `.${randomUUID()}.part`);
  const modes = new Map<string, number | undefined>();
  try {
    await mkdir(staging, { recursive: true });
    for await (const { name, bytes } of pieces) {
      signal?.throwIfAborted();
      if (!modes.has(name)) modes.set(name, await checkTarget(pathInFolder(folder, name), options));
      await appendFile(join(staging, name), bytes, { mode: modes.get(name) === undefined ? 0o666 : 0o600 });
    }
    for (const [name, mode] of modes) {
      const file = await open(join(staging, name), "r+");
      await file.sync().finally(() => file.close());
      if (mode !== undefined) await chmod(join(staging, name), mode);
      signal?.throwIfAborted();
    }
    if (!old) await rename(staging, folder);
    else for (const name of modes.keys()) await rename(join(staging, name), join(folder, name));
    return [...modes.keys()];
  } catch (thrown) {
    throw explainWriteError(folder, thrown, signal);
  } finally {
    await rm(staging, { recursive: true, force: true }).catch(() => {});
  }
}
