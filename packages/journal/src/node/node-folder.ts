// The journal's ports on Node's file system.
import { constants, type FileHandle, mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { crc32 } from "node:zlib";
import { messageOf, PjError } from "@pj/base";
import { type Folder, type JournalPorts, type StoredFile, SYSTEM_CLOCK, type WritableFile } from "../ports.js";
import { lockFolder } from "./lock.js";

const FULL: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is full",
  EFBIG: "a file has reached the largest size allowed, as on a full disk",
};

const codeOf = (thrown: unknown): string => (thrown as NodeJS.ErrnoException).code ?? "";

function explain(thrown: unknown): never {
  if (thrown instanceof PjError) throw thrown;
  const full = FULL[codeOf(thrown)];
  if (full) throw new PjError("disk-full", `${full}; what was durable can be read, so free some space and go on`);
  throw new PjError(
    "write-failed",
    `cannot write (${messageOf(thrown)}); check the path, its permissions and the disk`,
  );
}

function unlessMissing(thrown: unknown): undefined {
  if (codeOf(thrown) === "ENOENT") return undefined;
  if (codeOf(thrown) === "ENOTDIR") throw new PjError("not-a-journal", "this is a file; name a journal's folder");
  throw new PjError("read-failed", `cannot read (${messageOf(thrown)}); check the permissions and the disk`);
}

async function withFile<T>(path: string, use: (file: FileHandle) => Promise<T>): Promise<T> {
  const file = await open(path);
  try {
    return await use(file);
  } finally {
    await file.close();
  }
}

async function syncFolder(path: string): Promise<void> {
  // Windows has no way to sync a folder.
  if (process.platform !== "win32") await withFile(path, (folder) => folder.sync());
}

async function makeFolder(path: string): Promise<void> {
  const outermost = await mkdir(path, { recursive: true });
  if (outermost === undefined) return;
  for (let made = path; made.length >= outermost.length; made = dirname(made)) await syncFolder(dirname(made));
}

async function readRange(file: FileHandle, byteOffset: number, byteLength: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(Buffer.allocUnsafeSlow(byteLength).buffer);
  let done = 0;
  for (let read = -1; done < byteLength && read !== 0; done += read)
    read = (await file.read(bytes, done, byteLength - done, byteOffset + done)).bytesRead;
  return bytes.subarray(0, done);
}

async function openStored(path: string, name: string): Promise<StoredFile | undefined> {
  const found = await stat(path, { bigint: true }).catch(unlessMissing);
  const read: StoredFile["read"] = (at, length) => withFile(path, (file) => readRange(file, at, length));
  return found && { name, size: Number(found.size), modified: found.mtimeNs, read };
}

async function openWritable(path: string): Promise<WritableFile> {
  const file = await open(path, constants.O_WRONLY | constants.O_CREAT).catch(explain);
  return {
    write: async (bytes, at) => (await file.write(bytes, 0, bytes.length, at).catch(explain)).bytesWritten,
    truncate: (byteLength) => file.truncate(byteLength).catch(explain),
    sync: () => file.datasync().catch(explain),
    close: () => file.close().catch(explain),
  };
}

function nodeFolder(path: string, root: string): Folder {
  return {
    path,
    list: () => readdir(root).catch(unlessMissing),
    open: (name) => openStored(join(root, name), name),
    make: () => makeFolder(root).catch(explain),
    subfolder: (name) => nodeFolder(join(path, name), join(root, name)),
    openForWriting: (name) => openWritable(join(root, name)),
    rename: (from, to) => rename(join(root, from), join(root, to)).catch(explain),
    remove: (name) => rm(join(root, name), { force: true }).catch(explain),
    sync: () => syncFolder(root).catch(explain),
    lock: () => lockFolder(root).catch(explain),
  };
}

/** The ports for a journal in a folder of the file system. */
export function nodePorts(path: string): JournalPorts {
  return { folder: nodeFolder(path, resolve(path)), clock: SYSTEM_CLOCK, crc32 };
}
