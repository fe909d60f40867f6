// Reads files and folders on disk through the ports that plugins take.
import { closeSync, existsSync, openSync, read, type Stats } from "node:fs";
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";
import { type ByteSource, bytesSource, type FolderSource, messageOf, PjError } from "@pj/base";

/** The most that one system call is asked for. */
const MOST_READ_BYTES = 2 ** 30;
const END_BYTES = 256;
const readInto = promisify(read);

/** The buffers that reads have made, which are the only ones that they fill again. */
const ownBuffers = new WeakSet<ArrayBufferLike>();

/** Not zeroed: a read overwrites every byte, or fails. A caller that hands arrays back gets some room for longer reads. */
function roomFor(length: number, spare: Uint8Array | undefined): Uint8Array {
  const old = spare && ownBuffers.has(spare.buffer) ? spare.buffer : undefined;
  const buffer = old && old.byteLength >= length ? old : allocate(old ? length + (length >>> 4) : length);
  return new Uint8Array(buffer, 0, length);
}

function allocate(byteLength: number): ArrayBufferLike {
  const { buffer } = Buffer.allocUnsafeSlow(byteLength);
  ownBuffers.add(buffer);
  return buffer;
}

/** Says in plain words why a path cannot be opened. */
export function explainPathError(path: string, thrown: unknown): PjError {
  const { code } = thrown as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR")
    return new PjError("not-found", `${path}: no such file or folder; check the path`);
  if (code === "EACCES" || code === "EPERM")
    return new PjError("read-failed", `${path}: permission denied; check who may read it`);
  return new PjError("read-failed", `${path}: ${messageOf(thrown)}`);
}

/**
 * A source over a file. It holds no descriptor between reads, so it needs no closing, however long lazy payloads
 * refer to it. A pipe, which has no random access, is read whole.
 */
export async function fileSource(path: string): Promise<ByteSource> {
  const absolute = resolve(path);
  const opened = await stat(absolute).catch((thrown: unknown) => Promise.reject(explainPathError(path, thrown)));
  if (opened.isDirectory()) throw new PjError("read-failed", `${path}: this is a folder; name a file`);
  if (!opened.isFile()) return bytesSource(basename(path), await readFile(absolute));
  const source: ByteSource = {
    name: basename(path),
    size: opened.size,
    async openSidecar(suffix) {
      // A link's sidecar may lie beside the file that it leads to.
      const found = [absolute, await realpath(absolute)].map((each) => each + suffix).find((each) => existsSync(each));
      return found === undefined ? undefined : fileSource(found);
    },
    async read(byteOffset, byteLength, spare) {
      const bytes = roomFor(Math.max(0, Math.min(byteLength, opened.size - byteOffset)), spare);
      // Opened at once, so that a read ahead is under way while the caller is busy, and not only when it next waits.
      const file = openSync(absolute, "r");
      try {
        for (let done = 0; done < bytes.length;) {
          const { bytesRead } = await readInto(
            file,
            bytes,
            done,
            Math.min(MOST_READ_BYTES, bytes.length - done),
            byteOffset + done,
          );
          if (bytesRead === 0) throw new Error("the file has shrunk since it was opened; open it again");
          done += bytesRead;
        }
        return bytes;
      } finally {
        closeSync(file);
      }
    },
  };
  return { ...source, checkUnchanged: await watchForChange(absolute, opened, source) };
}

/** A file that has only been appended to, as by a recorder that still runs, counts as unchanged. Its old end tells. */
async function watchForChange(path: string, opened: Stats, source: ByteSource): Promise<() => Promise<void>> {
  const readEnd = (): Promise<Uint8Array> => source.read(Math.max(0, opened.size - END_BYTES), END_BYTES);
  // A file that cannot be read says so when it is loaded.
  const end = await readEnd().catch(() => new Uint8Array());
  return async () => {
    const now = await stat(path).catch(() => undefined);
    const isSame = now?.size === opened.size && now.mtimeMs === opened.mtimeMs;
    if (now?.ino === opened.ino && (isSame || (now.size > opened.size && Buffer.compare(end, await readEnd()) === 0)))
      return;
    throw new PjError("file-changed", `the file has ${now ? "changed" : "gone"} since it was opened; open it again`);
  };
}

/** A source over the files directly in a folder. */
export async function folderSource(path: string): Promise<FolderSource> {
  const files = await readdir(path).catch((thrown: unknown) => Promise.reject(explainPathError(path, thrown)));
  return { name: basename(resolve(path)), files, open: (file) => fileSource(join(path, file)) };
}

/** A source over whichever a path names: a file or a folder. */
export async function pathSource(path: string): Promise<ByteSource | FolderSource> {
  const found = await stat(path).catch((thrown: unknown) => Promise.reject(explainPathError(path, thrown)));
  return found.isDirectory() ? folderSource(path) : fileSource(path);
}
