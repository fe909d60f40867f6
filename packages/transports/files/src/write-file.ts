// Writes a file so that it appears whole or not at all.
import { randomUUID } from "node:crypto";
import { constants, createWriteStream, type Stats } from "node:fs";
import { access, chmod, chown, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { messageOf, PjError } from "@pj/base";

/** The pieces of a file, such as those that `exportTable` gives. */
export type FilePieces = Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string>;

async function replace(
  target: string,
  old: Stats | undefined,
  pieces: FilePieces,
  signal?: AbortSignal,
): Promise<void> {
  // A rename asks only the folder for permission, so it would replace a file that its owner has made read-only.
  if (old) await access(target, constants.W_OK);
  // Hidden, so that a walk over the folder passes over it; and short, as the target's name may be at the limit.
  const part = join(dirname(target), `.${randomUUID()}.part`);
  try {
    const stream = createWriteStream(part, { flags: "wx", mode: old ? 0o600 : 0o666, flush: true });
    await pipeline(pieces, stream, { signal });
    if (old) {
      // Only root may give a file away.
      await chown(part, old.uid, old.gid).catch(() => {});
      await chmod(part, old.mode);
    }
    await rename(part, target);
  } catch (thrown) {
    await rm(part, { force: true }).catch(() => {});
    throw thrown;
  }
}

/**
 * Writes beside `path` and then renames, so that a failure or an abort leaves nothing behind, and an older file as it
 * was. A file that is replaced keeps its mode, and a link to it stays a link. A device or a pipe is written directly.
 */
export async function writeWholeFile(
  path: string,
  pieces: FilePieces,
  { signal }: { readonly signal?: AbortSignal | undefined } = {},
): Promise<void> {
  const old = await stat(path).catch(() => undefined);
  try {
    if (old && !old.isFile()) await pipeline(pieces, createWriteStream(path), { signal });
    else await replace(old ? await realpath(path) : path, old, pieces, signal);
  } catch (thrown) {
    throw explainWriteError(path, thrown, signal);
  }
}

/** Says in plain words why a write has failed. What the file system did not throw stays as it is. */
export function explainWriteError(path: string, thrown: unknown, signal?: AbortSignal): unknown {
  if (signal?.aborted) return new PjError("cancelled", `stopped; ${path} was not written`);
  if ((thrown as NodeJS.ErrnoException).syscall === undefined) return thrown;
  const cause = messageOf(thrown).replaceAll(/^\w+: |, \w+( '.*)?$/g, "");
  return new PjError("write-failed", `cannot write ${path}: ${cause}; check the folder and its free space`);
}
