// Reads and safely replaces the small files beside the segments.
import { PjError } from "@pj/base";
import type { Folder, ReadableFolder, WritableFile } from "../ports.js";

const MOST_TEXT_BYTES = 8192;

/** Writes all of the bytes, however few each call takes. */
export async function writeAll(file: WritableFile, bytes: Uint8Array, byteOffset: number): Promise<void> {
  for (let done = 0; done < bytes.length;) {
    const written = await file.write(bytes.subarray(done), byteOffset + done);
    if (written === 0) throw new PjError("write-failed", "a file takes no more bytes; check the disk");
    done += written;
  }
}

/** Opens a file, lets `change` at it, syncs it and closes it. */
export async function changeFile(
  folder: Folder,
  name: string,
  change?: (file: WritableFile) => Promise<void>,
): Promise<void> {
  const file = await folder.openForWriting(name);
  try {
    await change?.(file);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Replaces a file, so that a crash leaves the old one or the new one. */
export async function replaceJson(folder: Folder, name: string, value: object): Promise<void> {
  const draft = `${name}.${crypto.randomUUID()}.tmp`;
  try {
    await changeFile(folder, draft, (file) =>
      writeAll(file, new TextEncoder().encode(`${JSON.stringify(value)}\n`), 0),
    );
    await folder.rename(draft, name);
  } catch (thrown) {
    await folder.remove(draft).catch(() => {});
    throw thrown;
  }
  await folder.sync();
}

/** The text of a small file, if it exists. */
export async function readText(folder: ReadableFolder, name: string): Promise<string | undefined> {
  const file = await folder.open(name);
  return file && new TextDecoder("latin1").decode(await file.read(0, Math.min(file.size, MOST_TEXT_BYTES)));
}

/** The members of a JSON object. Anything else has none. */
export function membersOf(json: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(json) as object) };
  } catch {
    return {};
  }
}
