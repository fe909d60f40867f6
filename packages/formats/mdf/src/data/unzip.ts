// Unpacks a DZ block, whose bytes may have been transposed so that like ones lie together.
import { PjError, unwrap } from "@pj/base";
import { decompress, inflate } from "@pj/format-kit/decompress";

/** What the start of a DZ block says. */
export interface Zipped {
  /** Even for deflate, zstd and LZ4, and one more for each after transposing. */
  readonly method: number;
  readonly recordBytes: number;
  readonly length: number;
}

/** The whole records were written a byte of each at a time. What is left over follows as it is. */
function untranspose(bytes: Uint8Array, recordBytes: number): Uint8Array {
  const rowCount = Math.floor(bytes.length / recordBytes);
  if (!(rowCount > 1) || recordBytes < 2) return bytes;
  const records = new Uint8Array(bytes.length);
  // In bands, so that the records that are being filled stay in the processor's cache.
  const bandRows = Math.ceil(16_384 / recordBytes);
  for (let first = 0; first < rowCount; first += bandRows) {
    const count = Math.min(bandRows, rowCount - first);
    for (let column = 0; column < recordBytes; column++) {
      const from = column * rowCount + first;
      for (let i = 0, to = first * recordBytes + column; i < count; i++, to += recordBytes)
        records[to] = bytes[from + i]!;
    }
  }
  records.set(bytes.subarray(rowCount * recordBytes), rowCount * recordBytes);
  return records;
}

/** Throws `corrupt` for damage, and `limit` for a block of over 1 GiB. */
export async function unzip(packed: Uint8Array, { method, recordBytes, length }: Zipped): Promise<Uint8Array> {
  if (method > 5) throw new PjError("corrupt", `its compression, number ${method}, is unknown`);
  const bytes = unwrap(
    method < 2 ? await inflate("deflate", packed, length) : decompress(method < 4 ? "zstd" : "lz4", packed, length),
  );
  return method % 2 === 1 ? untranspose(bytes, recordBytes) : bytes;
}
