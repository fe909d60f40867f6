/** Turns a chunk back into rows that can be edited, for merging, truncating and copying. */
import { is64BitInteger, wordsOf } from "@pj/base";
import type { RowBuffer } from "../rows/row-buffer.js";
import type { Chunk } from "./chunk.js";

/** Decodes a chunk's rows onto the end of `rows`, and gives `rows`. */
export function unseal(chunk: Chunk, rows: RowBuffer, rowStart = 0, rowEnd: number = chunk.rowCount): RowBuffer {
  const firstRow = rows.addRows(rowEnd - rowStart);
  chunk.readTimes(rowStart, rowEnd, rows.timeWords, firstRow);
  for (let slot = 0; slot < chunk.columnCount; slot++) {
    const sealed = chunk.columnInSlot(slot);
    const start = sealed.rank(rowStart);
    const end = sealed.rank(rowEnd);
    if (start === end) continue;
    const column = rows.column(sealed.id, sealed.type);
    const index = sealed.nullCount === 0 ? column.addRun(firstRow, end - start) : column.addScattered(end - start);
    if (sealed.nullCount > 0) {
      const rowList = column.listRows();
      sealed.readRows(start, end, rowList, index);
      for (let i = index; i < column.count; i++) rowList[i]! += firstRow - rowStart;
    }
    if (sealed.type === "string") sealed.readTexts(start, end, column.texts, index);
    else if (is64BitInteger(sealed.type)) sealed.readWords(start, end, wordsOf(column.bigints), index);
    else sealed.readCodes(start, end, column.doubles, index);
  }
  return rows;
}
