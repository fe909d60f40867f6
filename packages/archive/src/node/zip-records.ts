// The records around the files of an uncompressed ZIP (APPNOTE 6.3, section 4.3). ZIP64 is used only where it must be.

/** A file whose size and checksum are known before it is written. */
export interface ZipFile {
  readonly path: string;
  readonly size: number;
  readonly crc: number;
}

/** A file, and where in the ZIP its local header starts. */
export interface PlacedFile extends ZipFile {
  readonly offset: number;
}

/** In a field of two or of four bytes, these say that the value is in a ZIP64 record. */
const [FULL_16, FULL_32] = [0xffff, 0xffffffff];
const [VERSION, ZIP64_VERSION] = [20, 45];
const UTF8_NAME_FLAG = 0x800;
/** 1 January 2000, so that the same recordings give the same bytes. */
const DOS_DATE = (20 << 9) | (1 << 5) | 1;

/** Little-endian numbers, each of as many bytes as `widths` gives for it. */
function numbers(widths: readonly number[], values: readonly number[]): Buffer {
  const bytes = Buffer.allocUnsafe(widths.reduce((sum, width) => sum + width, 0));
  let at = 0;
  for (const [i, width] of widths.entries())
    at = width === 8 ? bytes.writeBigUInt64LE(BigInt(values[i]!), at) : bytes.writeUIntLE(values[i]!, at, width);
  return bytes;
}

/** What both headers of a file hold. With `wide` numbers, they go in a ZIP64 extra field and the sizes point there. */
function sharedParts(
  { path, size, crc }: ZipFile,
  wide: readonly number[],
): [fields: Buffer, name: Buffer, extra: Buffer] {
  const name = Buffer.from(path);
  const isWide = wide.length > 0;
  const extra = isWide ? numbers([2, 2, ...wide.map(() => 8)], [1, 8 * wide.length, ...wide]) : Buffer.alloc(0);
  const [version, shortSize] = isWide ? [ZIP64_VERSION, FULL_32] : [VERSION, size];
  // The zeros are the method, which is "stored", and the time of day.
  const values = [version, UTF8_NAME_FLAG, 0, 0, DOS_DATE, crc, shortSize, shortSize, name.length, extra.length];
  return [numbers([2, 2, 2, 2, 2, 4, 4, 4, 2, 2], values), name, extra];
}

/** What comes just before a file's bytes. */
export function localHeader(file: ZipFile): Buffer {
  const parts = sharedParts(file, file.size >= FULL_32 ? [file.size, file.size] : []);
  return Buffer.concat([numbers([4], [0x04034b50]), ...parts]);
}

function centralHeader(file: PlacedFile): Buffer {
  const isWide = Math.max(file.size, file.offset) >= FULL_32;
  const [fields, name, extra] = sharedParts(file, isWide ? [file.size, file.size, file.offset] : []);
  // No comment, disk 0, and no attributes.
  const place = numbers([2, 2, 2, 4, 4], [0, 0, 0, 0, isWide ? FULL_32 : file.offset]);
  return Buffer.concat([numbers([4, 2], [0x02014b50, ZIP64_VERSION]), fields, place, name, extra]);
}

/** The directory and the end records, which start at `offset`, after the last file. */
export function directory(files: readonly PlacedFile[], offset: number): Buffer {
  const headers = Buffer.concat(files.map(centralHeader));
  const [count, size] = [files.length, headers.length];
  const end = (...values: number[]): Buffer => numbers([4, 2, 2, 2, 2, 4, 4, 2], [0x06054b50, 0, 0, ...values, 0]);
  if (count < FULL_16 && offset + size < FULL_32) return Buffer.concat([headers, end(count, count, size, offset)]);
  const wideEnd = [0x06064b50, 44, ZIP64_VERSION, ZIP64_VERSION, 0, 0, count, count, size, offset];
  return Buffer.concat([
    headers,
    numbers([4, 8, 2, 2, 4, 4, 8, 8, 8, 8], wideEnd),
    numbers([4, 4, 8, 4], [0x07064b50, 0, offset + size, 1]),
    end(FULL_16, FULL_16, FULL_32, FULL_32),
  ]);
}
