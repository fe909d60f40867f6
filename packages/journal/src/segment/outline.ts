// The start and the summary of a segment, which make it an MCAP file that other tools read.
import { McapIndexedReader, McapRecordBuilder, type McapTypes } from "@mcap/core";
import { type ByteSource, maxBigInt, minBigInt, viewOf } from "@pj/base";
import { type ChannelRecord, OPCODE, type SchemaRecord } from "@pj/mcap/records";
import type { Crc32 } from "../ports.js";
import { CHUNK_HEADER_BYTES, type FramedChunk } from "./chunk.js";

function buildPreamble(): Uint8Array {
  const builder = new McapRecordBuilder();
  builder.writeMagic();
  builder.writeHeader({ profile: "", library: "pj-journal" });
  return builder.buffer.slice();
}

/** What every segment starts with: the magic bytes and a header. */
export const PREAMBLE: Uint8Array = buildPreamble();

/** Notes where a segment's chunks lie, in order to write what ends the file. */
export class Outline {
  /** Where the next chunk goes. */
  byteLength: number = PREAMBLE.length;
  readonly #chunks: McapTypes.ChunkIndex[] = [];
  readonly #counts = new Map<number, bigint>();

  add({ bytes, recordBytes, startTime, endTime, channels }: FramedChunk): void {
    const chunkBytes = CHUNK_HEADER_BYTES + recordBytes;
    this.#chunks.push({
      messageStartTime: startTime,
      messageEndTime: endTime,
      chunkStartOffset: BigInt(this.byteLength),
      chunkLength: BigInt(chunkBytes),
      messageIndexOffsets: new Map(channels.map(({ id, indexAt }) => [id, BigInt(this.byteLength + indexAt)])),
      messageIndexLength: BigInt(bytes.length - chunkBytes),
      compression: "",
      compressedSize: BigInt(recordBytes),
      uncompressedSize: BigInt(recordBytes),
    });
    for (const { id, count } of channels) this.#counts.set(id, (this.#counts.get(id) ?? 0n) + BigInt(count));
    this.byteLength += bytes.length;
  }

  /** The end of the data, the summary and the footer. There must be a chunk. */
  trailer(schemas: readonly SchemaRecord[], channels: readonly ChannelRecord[], crc32: Crc32): Uint8Array {
    const builder = new McapRecordBuilder();
    const position = (): bigint => BigInt(this.byteLength + builder.length);
    const group = <T>(groupOpcode: number, records: readonly T[], write: (record: T) => void) => {
      const groupStart = position();
      for (const record of records) write(record);
      return { groupOpcode, groupStart, groupLength: position() - groupStart };
    };
    builder.writeDataEnd({ dataSectionCrc: 0 });
    const [summaryAt, summaryStart] = [builder.length, position()];
    const groups = [
      group(OPCODE.schema, schemas, (schema) => builder.writeSchema(schema)),
      group(OPCODE.channel, channels, (channel) => builder.writeChannel(channel)),
      group(OPCODE.statistics, [this.#statistics(schemas.length)], (all) => builder.writeStatistics(all)),
      group(OPCODE.chunkIndex, this.#chunks, (chunk) => builder.writeChunkIndex(chunk)),
    ];
    const summaryOffsetStart = position();
    for (const offset of groups) builder.writeSummaryOffset(offset);
    builder.writeFooter({ summaryStart, summaryOffsetStart, summaryCrc: 0 });
    // The CRC is the footer's last field, and covers the rest of the footer too.
    const crcAt = builder.length - 4;
    builder.writeMagic();
    const bytes = builder.buffer;
    viewOf(bytes).setUint32(crcAt, crc32(bytes.subarray(summaryAt, crcAt)), true);
    return bytes;
  }

  #statistics(schemaCount: number): McapTypes.Statistics {
    return {
      messageCount: [...this.#counts.values()].reduce((sum, count) => sum + count),
      schemaCount,
      channelCount: this.#counts.size,
      attachmentCount: 0,
      metadataCount: 0,
      chunkCount: this.#chunks.length,
      messageStartTime: this.#chunks.map((chunk) => chunk.messageStartTime).reduce(minBigInt),
      messageEndTime: this.#chunks.map((chunk) => chunk.messageEndTime).reduce(maxBigInt),
      channelMessageCounts: this.#counts,
    };
  }
}

/** What the summary of a segment says, if it is finished and the summary is valid. */
export async function readSummary(
  file: ByteSource,
): Promise<{ schemas: SchemaRecord[]; endTime: bigint | undefined } | undefined> {
  const readable = {
    size: () => Promise.resolve(BigInt(file.size)),
    read: (at: bigint, length: bigint) => file.read(Number(at), Math.min(Number(length), file.size)),
  };
  const reader = await McapIndexedReader.Initialize({ readable }).catch(() => undefined);
  return reader && { schemas: [...reader.schemasById.values()], endTime: reader.statistics?.messageEndTime };
}
