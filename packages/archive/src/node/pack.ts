// Writes an archive to disk, so that it appears whole or not at all.
import { chmod, mkdtemp, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fail, messageOf, OK, type Result, type Warning } from "@pj/base";
import type { DataReader } from "@pj/datastore";
import type { LoadedRecording } from "../loaded-recording.js";
import { ArchiveWriter } from "../write/archive-writer.js";
import { StagedFiles } from "./staged-files.js";

/** How to pack. */
export interface PackOptions {
  /** Leaves the files as a plain folder, and not in a ZIP. */
  readonly asFolder?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Takes the recordings of a new archive. */
export interface Packer {
  /** Adds one, whose name should be unique. Await it before the next. Gives a warning for what was not kept exactly. */
  add(recording: LoadedRecording, reader: DataReader): Promise<Warning[]>;
}

/**
 * Lets `fill` add recordings, and publishes the archive by rename, so that it appears whole or not at all. It replaces
 * a file at `path`, and keeps its mode. It fails if it cannot write. Whatever `fill` throws is thrown on.
 */
export async function packArchive(
  path: string,
  fill: (packer: Packer) => Promise<void>,
  { asFolder, signal }: PackOptions = {},
): Promise<Result> {
  const target = await realpath(path).catch(() => resolve(path));
  let scratch: string | undefined;
  try {
    // Hidden, so that a walk over the folder never takes its files for recordings.
    scratch = await mkdtemp(join(dirname(target), `.${basename(target)}.`));
    const folder = join(scratch, "files");
    const files = new StagedFiles(folder);
    const writer = new ArchiveWriter(async (file, bytes) => {
      signal?.throwIfAborted();
      await files.append(file, bytes);
    });
    await fill(writer);
    await writer.finish();
    const zipPath = join(scratch, "archive.zip");
    await (asFolder ? files.finishFolder(signal) : files.finishZip(zipPath, signal));
    const old = await stat(target).catch(() => undefined);
    if (old?.isFile() && !asFolder) await chmod(zipPath, old.mode);
    await rename(asFolder ? folder : zipPath, target);
    return OK;
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).syscall === undefined) throw thrown;
    const why = messageOf(thrown).replaceAll(/^\w+: |, \w+( '.*)?$/g, "");
    return fail("write-failed", `cannot write ${path}: ${why}; check the folder and its free space`);
  } finally {
    if (scratch) await rm(scratch, { recursive: true, force: true });
  }
}
