// Hands decoded blocks to the splitter in the order of their messages, which the blocks of several topics have lost.

import type { RowBlock } from "@pj/pipeline/internal/decode";
import TinyQueue from "tinyqueue";
import { roughTime } from "./rough-time.js";
import { type Rows, sliceColumn, sliceTimes, valuesOfColumns } from "./rows.js";
import type { Stretch } from "./held-rows.js";

/** The rows of a block, and the objects that came with them. */
export class BlockRows implements Rows {
  readonly topic: string;
  readonly times: BigInt64Array;
  readonly cellsPerRow: number;
  readonly block: RowBlock;
  readonly #nowNs: number;

  /** `nowNs` stands in for a time of arrival of 0, and is NaN for a file. */
  constructor(block: RowBlock, nowNs: number) {
    const objectBytes = block.objects.reduce((sum, { payload }) => sum + payload.length, 0);
    this.topic = block.topic;
    this.times = block.times;
    this.cellsPerRow = block.columns.length + 3 + objectBytes / 8 / Math.max(1, block.times.length);
    this.block = block;
    this.#nowNs = nowNs;
  }

  arrivalAt(row: number): number {
    const { arrivals, orders, objects } = this.block;
    if (Number.isNaN(this.#nowNs)) return Number.NaN;
    return roughTime(arrivals[row] ?? objects[0]!.time) || this.#nowNs + (orders[row] ?? 0);
  }

  valuesAt(row: number): ReturnType<Rows["valuesAt"]> {
    return valuesOfColumns(this.block.columns, row);
  }

  /** Objects that came after the last row go with the last rows. */
  slice(rowStart: number, rowEnd: number, shiftNs: bigint): RowBlock {
    const { block } = this;
    const rowCount = block.times.length;
    if (rowCount === 0 || (rowStart === 0 && rowEnd === rowCount && shiftNs === 0n)) return block;
    return {
      ...block,
      times: sliceTimes(block.times, rowStart, rowEnd, shiftNs),
      columns: block.columns.map((column) => sliceColumn(column, rowStart, rowEnd)),
      objects: block.objects
        .filter(({ row }) => row >= rowStart && (row < rowEnd || rowEnd === rowCount))
        .map((object) => ({ ...object, time: object.time + shiftNs })),
    };
  }
}

const orderOf = (block: RowBlock, row: number): number => block.orders[row] ?? block.objects[0]!.at;

/** Cuts the blocks of one batch into stretches of one topic, in the order of their messages. */
export function* inMessageOrder(blocks: readonly RowBlock[], nowNs: number): Generator<Stretch<BlockRows>> {
  const whole = blocks
    .flatMap((block) => (block.times.length > 0 ? [block] : block.objects.map((one) => ({ ...block, objects: [one] }))))
    .map((block, index) => ({
      rows: new BlockRows(block, nowNs),
      start: 0,
      end: block.times.length,
      index,
      order: orderOf(block, 0),
    }));
  const heads = new TinyQueue(whole, (a, b) => a.order - b.order || a.index - b.index);
  for (let head; (head = heads.pop());) {
    const { rows, start } = head;
    const limit = heads.peek()?.order ?? Infinity;
    let end = Math.min(start + 1, head.end);
    while (end < head.end && rows.block.orders[end]! < limit) end++;
    yield { rows, start, end };
    head.start = end;
    if (end === head.end) continue;
    head.order = orderOf(rows.block, end);
    heads.push(head);
  }
}
