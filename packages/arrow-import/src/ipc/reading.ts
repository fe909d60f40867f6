// Lets one IPC reader run on bytes in memory and on a `ByteSource`.
import type { ByteSource } from "@pj/base";

/**
 * A computation that yields the ranges of bytes which it needs, and is handed each. So one reader serves both bytes in
 * memory, synchronously, and a file that is read in pieces.
 */
export type Reading<T> = Generator<readonly [byteOffset: number, byteLength: number], T, Uint8Array>;

export function readFromBytes<T>(reading: Reading<T>, bytes: Uint8Array): T {
  let step = reading.next();
  while (!step.done) step = reading.next(bytes.subarray(step.value[0], step.value[0] + step.value[1]));
  return step.value;
}

export async function readFromSource<T>(reading: Reading<T>, source: ByteSource): Promise<T> {
  let step = reading.next();
  while (!step.done) step = reading.next(await source.read(...step.value));
  return step.value;
}

export function int32At(bytes: Uint8Array, at: number): number {
  return bytes[at]! | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | (bytes[at + 3]! << 24);
}
