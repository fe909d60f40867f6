// Decides which recordings of a streaming call are small enough to be read in one go, which is quickest.
import type { Recording, Runtime } from "@pj/runtime";

/** What a streaming call holds of its recordings, unless `maxMemoryBytes` says otherwise. */
export const STREAMING_BYTES: number = 256 * 2 ** 20;

/** A file is taken to need at most this many times its size. */
const GROWTH = 2;

async function sizeOf(recording: Recording): Promise<number> {
  if ("size" in recording) return recording.size;
  // An archive lists its recordings at no cost.
  if (!("files" in recording)) return Infinity;
  let size = 0;
  // Whoever reads the folder reports a file that cannot be opened.
  for (const file of recording.files) size += await recording.open(file).then(sizeOf, () => 0);
  return size;
}

/** Opens a recording, and tells whether all of it fits beside what a runtime holds. */
export async function openAndFit(
  runtime: Runtime,
  recording: Recording,
  maxMemoryBytes: number,
): Promise<{ opened: Recording; fits: boolean }> {
  if (!("write" in recording || "files" in recording || "read" in recording))
    return openAndFit(runtime, await recording.open(), maxMemoryBytes);
  const heldBytes = runtime.datasets.reduce((sum, { storedBytes }) => sum + storedBytes, 0);
  return { opened: recording, fits: heldBytes + GROWTH * (await sizeOf(recording)) <= maxMemoryBytes };
}
