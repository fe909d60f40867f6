// Writes a column chunk that has few values. hyparquet-writer makes several passes over every null, and for a handful of
// rows it spends more on buffers and on the page's header than on the values.
import type { Value } from "@pj/base";
import { ByteWriter, type ParquetWriter } from "hyparquet-writer";
import { writePlain } from "hyparquet-writer/src/plain.js";
import { snappyCompress } from "hyparquet-writer/src/snappy.js";
import { unconvert } from "hyparquet-writer/src/unconvert.js";
import type { HeldColumn } from "./held-column.js";

type SchemaElement = ParquetWriter["schema"][number];
type Writer = ParquetWriter["writer"];
type ColumnChunk = ParquetWriter["row_groups"][number]["columns"][number];

/** Up to here, values are stored as one Snappy literal, which has a header of two bytes. */
const MOST_LITERAL_BYTES = 60;
const MOST_KEPT_BYTES = 1 << 16;
const [DATA_PAGE_V2, PLAIN] = [3, 0];
/** In Thrift's compact protocol: an int32 field whose id is one more than the last, a struct that is five more, and an end. */
const [NEXT_INT32, STRUCT_AFTER_FIVE, STOP] = [0x15, 0x5c, 0];

let scratch = new ByteWriter();

function appendFields(file: Writer, counts: readonly number[]): void {
  for (const count of counts) {
    file.appendUint8(NEXT_INT32);
    file.appendVarInt(2 * count);
  }
}

/** Appends the chunk of a flat, optional column as one page of plain values, and gives its entry for the footer. */
export function writePlainChunk(file: Writer, element: SchemaElement, column: HeldColumn): ColumnChunk {
  const { rowCount, valueCount } = column;
  const page = scratch;
  page.offset = page.index = 0;
  // Definition levels come first, in runs: twice the length as a varint, then 1 for values or 0 for nulls.
  const appendRun = (length: number, level: number): void => {
    if (length === 0) return;
    page.appendVarInt(2 * length);
    page.appendUint8(level);
  };
  const values: Value[] = [];
  let [runStart, runEnd] = [0, 0];
  column.forEach((value, row) => {
    values.push(value);
    if (row > runEnd) {
      appendRun(runEnd - runStart, 1);
      appendRun(row - runEnd, 0);
      runStart = row;
    }
    runEnd = row + 1;
  });
  appendRun(runEnd - runStart, 1);
  appendRun(rowCount - runEnd, 0);
  const levelBytes = page.offset;
  writePlain(page, unconvert(element, values), element.type!, undefined);
  const valueBytes = page.offset - levelBytes;
  const plain = page.getBytes();
  const packed = valueBytes > MOST_LITERAL_BYTES ? snappyCompress(plain.subarray(levelBytes)) : undefined;
  const literalHeader = valueBytes === 0 ? [0] : [valueBytes, (valueBytes - 1) << 2];
  if (page.buffer.byteLength > MOST_KEPT_BYTES) scratch = new ByteWriter();

  // A `PageHeader`, and in it a `DataPageHeaderV2`.
  const start = file.offset;
  appendFields(file, [DATA_PAGE_V2, page.offset, levelBytes + (packed?.length ?? literalHeader.length + valueBytes)]);
  file.appendUint8(STRUCT_AFTER_FIVE);
  appendFields(file, [rowCount, rowCount - valueCount, rowCount, PLAIN, levelBytes, 0]);
  file.appendUint8(STOP);
  file.appendUint8(STOP);
  const headerBytes = file.offset - start;
  file.appendBytes(plain.subarray(0, levelBytes));
  if (!packed) for (const byte of literalHeader) file.appendUint8(byte);
  file.appendBytes(packed ?? plain.subarray(levelBytes));
  return {
    file_offset: BigInt(start),
    meta_data: {
      type: element.type!,
      encodings: ["PLAIN"],
      path_in_schema: [element.name],
      codec: "SNAPPY",
      num_values: BigInt(rowCount),
      total_compressed_size: BigInt(file.offset - start),
      total_uncompressed_size: BigInt(headerBytes + page.offset),
      data_page_offset: BigInt(start),
    },
  };
}
