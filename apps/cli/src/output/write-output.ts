import { createWriteStream, type Stats } from "node:fs";
import { realpath, rename, rm, stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { PjError } from "@pj/base";
import { UsageError } from "../exit.js";
import { systemCause } from "./human.js";

/** The pieces of some output. */
export type Pieces = Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string>;

const statOrNothing = (path: string): Promise<Stats | undefined> => stat(path).catch(() => undefined);

/** Refuses an output path that is one of the inputs. */
export async function checkNotAnInput(path: string | undefined, inputs: readonly string[]): Promise<void> {
  const output = path === undefined ? undefined : await statOrNothing(path);
  if (!output?.isFile()) return;
  for (const input of await Promise.all(inputs.map(statOrNothing))) {
    if (input?.ino === output.ino && input.dev === output.dev)
      throw new UsageError(`-o ${path} is also an input; name another file`);
  }
}

/** Writes to standard output (no path, or `-`), or to a file. That appears whole or not at all, sparing an older one. */
export async function writeOutput(path: string | undefined, pieces: Pieces): Promise<void> {
  if (path === undefined || path === "-") return pipeline(pieces, process.stdout, { end: false });
  const existing = await statOrNothing(path);
  const isDevice = existing !== undefined && !existing.isFile();
  const target = existing?.isFile() ? await realpath(path) : path;
  const partial = isDevice ? target : `${target}.${process.pid}.part`;
  try {
    await pipeline(pieces, createWriteStream(partial));
    if (!isDevice) await rename(partial, target);
  } catch (thrown) {
    if (!isDevice) await rm(partial, { force: true }).catch(() => {});
    if ((thrown as NodeJS.ErrnoException).syscall === undefined) throw thrown;
    throw new PjError(
      "write-failed",
      `cannot write ${path}: ${systemCause(thrown)}; check the folder and its free space`,
    );
  }
}
