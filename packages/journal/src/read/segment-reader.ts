// Turns the chunks of a segment into entries.
import { type ByteSource, type LogEntry, type PayloadFetcher, viewOf } from "@pj/base";
import { OPCODE, PREFIX_BYTES } from "@pj/mcap/records";
import type { Crc32 } from "../ports.js";
import { CHUNK_HEADER_BYTES, MESSAGE } from "../segment/chunk.js";
import { Definitions, type SegmentStamp } from "../segment/definitions.js";
import { readSummary } from "../segment/outline.js";
import { SegmentScanner, type ValidChunk } from "../segment/segment-scanner.js";

/** A smaller payload is cheaper to copy than to fetch again. */
const LEAST_REFETCHED_BYTES = 1024;

// Made here, so that the closure cannot keep a chunk alive.
function refetcher(file: ByteSource, byteOffset: number, byteLength: number): PayloadFetcher {
  return () => file.read(byteOffset, byteLength);
}

/** Reads the entries of one segment, a chunk at a time. */
export class SegmentReader {
  readonly firstOffset: bigint;
  readonly scanner: SegmentScanner;
  readonly #definitions: Definitions;
  #file: ByteSource;
  #hasSummary = false;

  constructor(file: ByteSource, stamp: SegmentStamp, crc32: Crc32) {
    this.firstOffset = stamp.firstOffset;
    this.scanner = new SegmentScanner(file, stamp.firstOffset, crc32);
    this.#definitions = new Definitions(stamp);
    this.#file = file;
  }

  /** Goes on in a newer state of the file. */
  refresh(file: ByteSource): void {
    this.scanner.refresh((this.#file = file));
  }

  /** The next valid chunk. */
  async next(): Promise<ValidChunk | undefined> {
    const expected = this.scanner.nextOffset;
    const chunk = await this.scanner.next();
    if (chunk && chunk.firstOffset > expected && !this.#hasSummary) {
      // A lost chunk may have held schemas that later ones use.
      this.#hasSummary = true;
      for (const schema of (await readSummary(this.#file))?.schemas ?? []) this.#definitions.addSchema(schema);
    }
    for (const record of chunk?.survey.definitions ?? []) this.#definitions.add(record);
    return chunk;
  }

  entriesOf({ records, firstOffset, byteOffset }: ValidChunk): LogEntry[] {
    const view = viewOf(records);
    const entries: LogEntry[] = [];
    let offset = firstOffset;
    for (let at = 0, end; at < records.length; at = end) {
      end = at + PREFIX_BYTES + view.getUint32(at + 1, true);
      if (records[at] !== OPCODE.message) continue;
      const start = at + MESSAGE.payload;
      const isLarge = end - start >= LEAST_REFETCHED_BYTES;
      entries.push({
        offset: offset++,
        channel: this.#definitions.channel(view.getUint16(at + MESSAGE.channel, true)),
        time: view.getBigInt64(at + MESSAGE.time, true),
        publishTime: view.getBigInt64(at + MESSAGE.publishTime, true),
        payload: records.subarray(start, end),
        refetch: isLarge ? refetcher(this.#file, byteOffset + CHUNK_HEADER_BYTES + start, end - start) : undefined,
      });
    }
    return entries;
  }
}
