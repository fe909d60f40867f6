import type { RowBlock } from "@pj/pipeline/internal/decode";

/** Some rows of a block, with their objects. Objects that came after the last row go with the last rows. */
export function sliceBlock(block: RowBlock, rowStart: number, rowEnd: number): RowBlock {
  const rowCount = block.times.length;
  if (rowStart === 0 && rowEnd === rowCount) return block;
  return {
    topic: block.topic,
    times: block.times.subarray(rowStart, rowEnd),
    columns: block.columns.map(({ values, validity, ...field }) => ({
      ...field,
      values: values.slice(rowStart, rowEnd),
      validity: validity && { bytes: validity.bytes, bitOffset: validity.bitOffset + rowStart },
    })),
    objects: block.objects
      .filter(({ row }) => row >= rowStart && (row < rowEnd || rowEnd === rowCount))
      .map((object) => ({ ...object, row: object.row - rowStart })),
  };
}
