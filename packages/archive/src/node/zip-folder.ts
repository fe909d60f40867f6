import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { ZipWriter } from "@zip.js/zip.js/lib/zip-core-writer.js";

/** A fixed date, so that the same recordings give the same bytes. */
const OPTIONS = { level: 0, useWebWorkers: false, extendedTimestamp: false, lastModDate: new Date(2000, 0, 1) };

/** Moves files, given by their paths in a folder, into an uncompressed ZIP, and syncs it. */
export async function zipFolder(
  folder: string,
  paths: readonly string[],
  zipPath: string,
  signal: AbortSignal | undefined,
): Promise<void> {
  const output = await open(zipPath, "wx");
  try {
    const zip = new ZipWriter(new WritableStream<Uint8Array>({ write: (bytes) => output.writeFile(bytes) }), OPTIONS);
    for (const path of paths) {
      signal?.throwIfAborted();
      const file = await open(join(folder, path));
      // Told the size, the library uses ZIP64 only where it must.
      const { size } = await file.stat();
      const readable = Readable.toWeb(file.createReadStream({ highWaterMark: 2 ** 20 })) as ReadableStream;
      const entry = { readable, size };
      await zip.add(path, entry);
      await rm(join(folder, path));
    }
    await zip.close();
    await output.sync();
  } finally {
    await output.close();
  }
}
