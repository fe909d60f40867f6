import { closeSync, openSync, read } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";
import { type ByteSource, bytesSource, type FolderSource, messageOf, PjError } from "@pj/base";

/** The most that one system call is asked for. */
const MOST_READ_BYTES = 2 ** 30;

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
  return {
    name: basename(path),
    size: opened.size,
    async read(byteOffset, byteLength) {
      // Not zeroed first: every byte is overwritten, or the read fails.
      const { buffer } = Buffer.allocUnsafeSlow(Math.max(0, Math.min(byteLength, opened.size - byteOffset)));
      const bytes = new Uint8Array(buffer);
      // Opened at once, so that a read ahead is under way while the caller is busy, and not only when it next waits.
      const file = openSync(absolute, "r");
      try {
        for (let done = 0; done < bytes.length;) {
          const { bytesRead } = await promisify(read)(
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
}

/** A source over the files directly in a folder. */
export async function folderSource(path: string): Promise<FolderSource> {
  const files = await readdir(path).catch((thrown: unknown) => Promise.reject(explainPathError(path, thrown)));
  return { name: basename(resolve(path)), files, open: (file) => fileSource(join(path, file)) };
}
