// Packs a batch of samples into the bytes that the driver reads.
import type { TransformArray, TransformOutput } from "@pj/base";

/** Samples as Lua's `string.unpack` reads them. */
export interface Packed {
  readonly format: string;
  readonly bytes: Uint8Array;
}

/** Lua's integers are signed, so a uint64 past int64 has to be a float. */
export function isPastInt64(column: TransformArray, row: number): boolean {
  return column instanceof BigUint64Array && column[row]! >= 2n ** 63n;
}

/** An integer as a double, with a warning if that rounds it. */
export function toDouble(value: bigint, output: TransformOutput): number {
  if (BigInt(Number(value)) !== value)
    output.warn("precision-lost", "a script's 64-bit integer was rounded to a double");
  return Number(value);
}

/** Packs a row for each of `seconds`, from `start` on. In those rows, `isPastInt64` must not change within a column. */
export function packSamples(
  seconds: Float64Array,
  columns: readonly TransformArray[],
  start: number,
  output: TransformOutput,
): Packed {
  const encoder = new TextEncoder();
  const codes = columns.map((column) => {
    if (Array.isArray(column)) return "s4";
    return column instanceof Float64Array || isPastInt64(column, start) ? "d" : "j";
  });
  const texts = columns
    .filter((column) => Array.isArray(column))
    .flatMap((column) => column.slice(start, start + seconds.length) as string[]);
  const bytes = new Uint8Array(
    texts.reduce((sum, text) => sum + 3 * text.length, 8 * seconds.length * (columns.length + 1)),
  );
  const view = new DataView(bytes.buffer);
  let offset = 0;
  for (let i = 0; i < seconds.length; i++) {
    view.setFloat64(offset, seconds[i]!, true);
    offset += 8;
    for (let c = 0; c < columns.length; c++) {
      const value = columns[c]![start + i]!;
      if (typeof value === "string") {
        const { written } = encoder.encodeInto(value, bytes.subarray(offset + 4));
        view.setUint32(offset, written, true);
        offset += 4 + written;
        continue;
      }
      if (typeof value === "number") view.setFloat64(offset, value, true);
      else if (codes[c] === "j") view.setBigInt64(offset, value, true);
      else view.setFloat64(offset, toDouble(value, output), true);
      offset += 8;
    }
  }
  return { format: `<d${codes.join("")}`, bytes: bytes.subarray(0, offset) };
}
