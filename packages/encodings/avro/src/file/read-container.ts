// Reads an object container file. A block is taken together with the marker before it, by which it is found after damage.
import { type ByteSource, type LoadOptions, PjError, type Result, type SourceView, withoutExtension } from "@pj/base";
import { assertValid, ByteCursor, type ByteWindow, failureOf, isDamage, readRecords } from "@pj/format-kit";
import { Router } from "../decode/router.js";
import { readInt, skipValue } from "../decode/wire.js";
import type { Plan } from "../schema/plan.js";
import { CODECS } from "./codecs.js";
import { readHeader, SYNC_BYTES } from "./header.js";
import { RecordFeed } from "./record-feed.js";

/** The marker, and two varints. */
const BLOCK_HEADER_BYTES = SYNC_BYTES + 20;

interface Block {
  readonly count: number;
  readonly start: number;
  readonly end: number;
}

/** The marker at the end of a file counts as an empty block. */
function blockAt(window: ByteWindow, at: number, sync: Uint8Array): Block | undefined {
  for (let i = 0; i < SYNC_BYTES; i++) if (window.uint8(at + i) !== sync[i]) return undefined;
  const input = window.cursor(at + SYNC_BYTES, Math.min(at + BLOCK_HEADER_BYTES, window.size));
  try {
    const [count, size] = input.left === 0 ? [0, 0] : [readInt(input), readInt(input)];
    const start = at + SYNC_BYTES + input.offset;
    return count >= 0 && size >= 0 ? { count, start, end: start + size } : undefined;
  } catch (thrown) {
    return (thrown as PjError).code === "truncated" ? { count: 0, start: window.size, end: Infinity } : undefined;
  }
}

/** Adds the records of a block to a list, and throws where they do not fit the schema. */
function split(plan: Plan, bytes: Uint8Array, count: number, records: Uint8Array[]): void {
  const input = new ByteCursor(bytes);
  while (records.length < count && plan.kind !== "null") {
    const start = input.offset;
    skipValue(plan, input);
    records.push(bytes.subarray(start, input.offset));
  }
  assertValid(input.left === 0, "a block has more bytes than records");
}

async function read(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  const { metadata, sync, syncOffset } = await readHeader(source);
  const textOf = (key: string): string => new TextDecoder().decode(metadata.get(key));
  const codecName = textOf("avro.codec") || "null";
  const codec = CODECS.get(codecName);
  if (!codec)
    throw new PjError(
      "unsupported",
      `its blocks are compressed with ${codecName}; write it with one of ${[...CODECS.keys()].join(", ")}`,
    );
  const schema = metadata.get("avro.schema");
  assertValid(schema, "its header has no schema");
  const router = new Router(schema);
  for (const key of metadata.keys()) if (!key.startsWith("avro.")) view.setMetadata(key, textOf(key));
  const feed = new RecordFeed(view, withoutExtension(source.name), router, options);

  const takeBlock = async (window: ByteWindow, at: number, isCut: boolean): Promise<boolean> => {
    const { count = 0, start = 0, end = 0 } = blockAt(window, at, sync) ?? {};
    if (count === 0) return true;
    await window.load(start, Math.min(end, window.size));
    const records: Uint8Array[] = [];
    try {
      split(router.plan, codec(window.bytes(start, Math.min(end, window.size))), count, records);
    } catch (thrown) {
      if (!isDamage(thrown)) throw thrown;
      // Avro has no tags, so damage may lie well before the record at which it shows.
      if (!isCut) records.length = 0;
      if (!isCut) view.warn("corrupt", `records of a damaged block are left out: ${thrown.message}`, count);
    }
    await feed.push(records, count);
    return true;
  };
  return readRecords(
    source,
    view,
    {
      headerBytes: BLOCK_HEADER_BYTES,
      endOf: (window, at) => blockAt(window, at, sync)?.end,
      take: (window, at) => takeBlock(window, at, false),
      async takeCutOff(file, at) {
        await file.load(at, at + BLOCK_HEADER_BYTES);
        if (at + SYNC_BYTES < file.size) await takeBlock(file, at, true);
      },
    },
    { start: syncOffset },
  );
}

/** See `readFile`. */
export function readContainer(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  return read(source, view, options).catch((thrown: unknown) => failureOf(thrown, "Avro"));
}
