// Decompression as the task of a thread.
import type { PackedBlock } from "@pj/base";
import { type Codec, decompress } from "./decompress.js";

/** The handler of a runtime's `decompressWorkers`. It gives nothing for damaged data, and moves what it gives. */
export function decompressTask(
  task: PackedBlock & { readonly codec: Codec },
  transfer: ArrayBuffer[],
): Uint8Array | undefined {
  const records = decompress(task.codec, task.packed, task.statedBytes);
  if (!records.ok || records.value.length === 0) return undefined;
  transfer.push(records.value.buffer as ArrayBuffer);
  return records.value;
}
