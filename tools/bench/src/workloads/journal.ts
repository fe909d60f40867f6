import { mkdir, open, rm } from "node:fs/promises";
import { join } from "node:path";
import { assert, type LogMessage, unwrap } from "@pj/base";
import type { JournalOptions } from "@pj/journal";
import { nodePorts, openWriter } from "@pj/journal/node/ports";
import { openJournal, openJournalWriter } from "@pj/journal/node";
import { seededRandom } from "../signals.js";
import { inScratchFolder } from "../scratch-folder.js";
import { race, type Side } from "../timing.js";
import type { Workload } from "../workload.js";

const MESSAGE_BYTES = 256;
const BATCH = 1000;
const BATCHES = 500;
const SYNC_MS = 100;

const random = seededRandom();

/** The messages' payloads lie end to end in `bytes`. */
function makeBatch(): { bytes: Uint8Array; messages: LogMessage[] } {
  const bytes = Uint8Array.from({ length: BATCH * MESSAGE_BYTES }, () => random() * 256);
  const channel = { topic: "udp", encoding: "cbor" };
  const messages = Array.from({ length: BATCH }, (_, i) => ({
    channel,
    time: 1_700_000_000_000_000_000n + BigInt(i),
    payload: bytes.subarray(i * MESSAGE_BYTES, (i + 1) * MESSAGE_BYTES),
  }));
  return { bytes, messages };
}

async function record(path: string, messages: LogMessage[], batches: number, options?: JournalOptions): Promise<void> {
  const writer = unwrap(await openJournalWriter(path, options));
  for (let i = 0; i < batches; i++) unwrap(await writer.append(messages));
  unwrap(await writer.close());
}

/** One write for each batch, with no framing and no copy. */
async function writePlainly(path: string, bytes: Uint8Array): Promise<number> {
  const file = await open(join(path, "plain"), "w");
  let written = 0;
  for (let i = 0, syncedMs = performance.now(); i < BATCHES; i++) {
    written += (await file.write(bytes)).bytesWritten;
    if (performance.now() - syncedMs < SYNC_MS) continue;
    syncedMs = performance.now();
    await file.datasync();
  }
  await file.datasync();
  await file.close();
  return written;
}

/** Appends 256-byte messages with grouped syncs, against plain writes of their payloads that are synced as often. */
export const journalAppend: Workload = {
  name: "journal_append",
  kind: "speed",
  unit: "ns/message",
  target: 0.25,
  measure: () =>
    inScratchFolder((path) => {
      const { bytes, messages } = makeBatch();
      const prepare = async (): Promise<void> => {
        await rm(path, { recursive: true });
        await mkdir(path);
      };
      const checkJournal = async (): Promise<void> => {
        let count = 0;
        for await (const batch of unwrap(await openJournal(path)).read()) {
          const entries = unwrap(batch);
          const isRight = Buffer.compare(entries[0]!.payload, messages[count % BATCH]!.payload) === 0;
          assert(isRight, "a message is read as it was written");
          count += entries.length;
        }
        assert(count === BATCH * BATCHES, "every message is durable");
      };
      const checkPlain = (written: number): void => assert(written === bytes.length * BATCHES, "every byte is written");
      return race(
        BATCH * BATCHES,
        { prepare, run: () => record(path, messages, BATCHES), check: checkJournal },
        { prepare, run: () => writePlainly(path, bytes), check: checkPlain },
      );
    }),
};

async function reopening(path: string, messages: LogMessage[], segments: number): Promise<Side<bigint>> {
  const batches = 16;
  for (let i = 0; i < segments; i++) await record(path, messages, batches);
  const ports = nodePorts(path);
  const { folder } = ports;
  const read = new Set<string>();
  const openNoting: typeof folder.open = (name) => (name.endsWith(".mcap") && read.add(name), folder.open(name));
  return {
    async run() {
      const writer = unwrap(await openWriter({ ...ports, folder: { ...folder, open: openNoting } }));
      const next = unwrap(await writer.sync());
      unwrap(await writer.close());
      return next;
    },
    check: (next) =>
      assert(next === BigInt(segments * batches * BATCH) && read.size === 1, "one segment gives the end"),
  };
}

/** Reopens a journal of 30 segments, against one of a single segment. */
export const growReopen: Workload = {
  name: "grow_reopen",
  kind: "growth",
  unit: "ns/open",
  target: 1.5,
  measure: () =>
    inScratchFolder(async (path) => {
      const { messages } = makeBatch();
      return race(1, await reopening(join(path, "a"), messages, 30), await reopening(join(path, "b"), messages, 1));
    }),
};
