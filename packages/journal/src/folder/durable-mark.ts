// Publishes the durable offset in two slots, written in turn, so that a torn write spoils only one.
import { maxBigInt } from "@pj/base";
import type { Crc32, JournalPorts, ReadableFolder, WritableFile } from "../ports.js";
import { MARK_FILE, padOffset } from "./names.js";
import { changeFile, readText, writeAll } from "./small-files.js";

// The file has two slots, a page apart, which are overwritten in turn. A torn write or a read that races with one
// spoils only one of them, and publishing needs neither a new block nor a sync of the folder.
const SLOT_BYTES = 4096;

const encoder = new TextEncoder();

function lineOf(offset: bigint, crc32: Crc32): string {
  const digits = padOffset(offset);
  return `${digits} ${crc32(encoder.encode(digits)).toString(16).padStart(8, "0")}\n`;
}

/** The offset in each slot, or -1 for one that is spoilt. */
async function readSlots(folder: ReadableFolder, crc32: Crc32): Promise<[bigint, bigint]> {
  const text = (await readText(folder, MARK_FILE)) ?? "";
  const offsetIn = (slot: string): bigint => {
    const offset = /^\d{20}/.test(slot) ? BigInt(slot.slice(0, 20)) : -1n;
    return slot.startsWith(lineOf(offset, crc32)) ? offset : -1n;
  };
  return [offsetIn(text), offsetIn(text.slice(SLOT_BYTES))];
}

/** The published durable offset, unless the file is missing or damaged. */
export async function readMark(folder: ReadableFolder, crc32: Crc32): Promise<bigint | undefined> {
  const [a, b] = await readSlots(folder, crc32);
  return a < 0n && b < 0n ? undefined : maxBigInt(a, b);
}

/** Sets both slots, which can also lower the mark. The stale one goes first, so that a crash spares the other. */
export async function resetMark({ folder, crc32 }: JournalPorts, offset: bigint): Promise<void> {
  const slots = await readSlots(folder, crc32);
  const line = lineOf(offset, crc32);
  for (const slot of slots[0] > slots[1] ? [1, 0] : [0, 1]) {
    const bytes = encoder.encode(slot === 0 ? line.padEnd(SLOT_BYTES) : line);
    await changeFile(folder, MARK_FILE, (file) => writeAll(file, bytes, slot * SLOT_BYTES));
  }
  await folder.sync();
}

/** Raises the mark. It is synced, so that recovery can tell a torn tail from damage to what was called durable. */
export class MarkWriter {
  readonly #ports: JournalPorts;
  #file: WritableFile | undefined;
  #slot = 0;

  constructor(ports: JournalPorts) {
    this.#ports = ports;
  }

  async publish(offset: bigint): Promise<void> {
    this.#file ??= await this.#ports.folder.openForWriting(MARK_FILE);
    await writeAll(this.#file, encoder.encode(lineOf(offset, this.#ports.crc32)), this.#slot * SLOT_BYTES);
    await this.#file.sync();
    this.#slot ^= 1;
  }

  async close(): Promise<void> {
    await this.#file?.close();
  }
}
