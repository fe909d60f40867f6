// The records of a group that has its data to itself, so that any of them can be reached by its number.
import type { ChannelGroup } from "../blocks/groups.js";
import type { DataBlocks, ListedBlock } from "./data-blocks.js";
import { DataStream, type Segment } from "./data-stream.js";
import { evenStarts, type Records, recordsAt } from "./records.js";

const MOST_BATCH_ROWS = 16_384;
const MOST_BATCH_BYTES = 4 << 20;

/** The stream of a list of columns' invalidation bytes. A block of values that has no block of them is all valid. */
async function openInvalidation(
  data: DataBlocks,
  entries: readonly ListedBlock[],
  { dataBytes, invalidationBytes }: ChannelGroup,
  values: DataStream,
): Promise<DataStream> {
  const segments: Segment[] = [];
  // After a lost block it is unknown which of the others belong together.
  for (const [i, { offset, length }] of (values.segments.length === entries.length ? values.segments : []).entries()) {
    const at = entries[i]!.invalidationAt;
    const bits = at ? await data.open([{ at, offset: 0 }]) : undefined;
    segments.push({
      offset: Math.floor(offset / dataBytes) * invalidationBytes,
      length: Math.floor(length / dataBytes) * invalidationBytes,
      read: async (start, count) => {
        const bytes = bits ? await bits.read(start, count) : new Uint8Array(count);
        return bytes.length === count ? bytes : undefined;
      },
    });
  }
  return new DataStream(segments);
}

/** Reads a sorted group in batches. */
export class SortedRecords {
  readonly count: number;
  readonly #group: ChannelGroup;
  readonly #values: DataStream;
  readonly #invalidation: DataStream | undefined;
  readonly #stride: number;

  private constructor(
    group: ChannelGroup,
    values: DataStream,
    stride: number,
    invalidation: DataStream | undefined,
    count: number,
  ) {
    this.#group = group;
    this.#values = values;
    this.#stride = stride;
    this.#invalidation = invalidation;
    this.count = count;
  }

  /** `statedCount` is how many records there should be, if that is known. */
  static async open(
    data: DataBlocks,
    link: number,
    group: ChannelGroup,
    statedCount: number | undefined,
  ): Promise<SortedRecords> {
    const { entries, isColumns } = await data.list(link);
    const stride = group.dataBytes + (isColumns ? 0 : group.invalidationBytes);
    const values = await data.open(entries, isColumns ? stride : 1);
    const isApart = isColumns && group.invalidationBytes > 0 && stride > 0;
    const invalidation = isApart ? await openInvalidation(data, entries, group, values) : undefined;
    const held = stride > 0 ? Math.floor(values.size / stride) : (statedCount ?? 0);
    return new SortedRecords(group, values, stride, invalidation, Math.min(held, statedCount || held));
  }

  /** Whether the data ends inside a record. */
  get isCut(): boolean {
    return this.#values.size % this.#stride > 0;
  }

  /** All records that can be read, from `firstRow` up to `rowEnd`. */
  async *batches(firstRow: number, rowEnd: number): AsyncGenerator<Records> {
    const rowsAtOnce = Math.max(1, Math.min(MOST_BATCH_ROWS, Math.floor(MOST_BATCH_BYTES / this.#stride)));
    for (let row = firstRow; row < rowEnd;) {
      const wanted = Math.min(rowsAtOnce, rowEnd - row);
      const records = await this.read(row, wanted);
      if (records.count > 0) yield records;
      row += records.count;
      if (records.count < wanted)
        row = Math.max(row + 1, Math.ceil(this.#values.resumeAfter(row * this.#stride) / this.#stride));
    }
  }

  /** Gives fewer records than were asked for only where damage or the end comes first. */
  async read(firstRow: number, rowCount: number): Promise<Records> {
    const stride = this.#stride;
    const bytes = await this.#values.read(firstRow * stride, rowCount * stride);
    const count = stride > 0 ? Math.floor(bytes.length / stride) : rowCount;
    if (!this.#invalidation) return recordsAt(bytes, evenStarts(count, stride), firstRow);

    const bitBytes = this.#group.invalidationBytes;
    const bits = await this.#invalidation.read(firstRow * bitBytes, count * bitBytes);
    const starts = evenStarts(Math.floor(bits.length / bitBytes), stride + bitBytes);
    const joined = new Uint8Array(starts.length * (stride + bitBytes));
    for (const [row, start] of starts.entries()) {
      for (let i = 0; i < stride; i++) joined[start + i] = bytes[row * stride + i]!;
      for (let i = 0; i < bitBytes; i++) joined[start + stride + i] = bits[row * bitBytes + i]!;
    }
    return recordsAt(joined, starts, firstRow);
  }
}
