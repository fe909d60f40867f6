// Finds where each file of a ZIP lies, so that it can be read by ranges.
import { type ByteSource, messageOf, PjError, viewOf } from "@pj/base";
import { ZipReader } from "@zip.js/zip.js/lib/zip-core-reader.js";
import { damaged } from "../format/manifest.js";

/** A file in a ZIP. */
export interface ZipEntry {
  readonly crc: number | undefined;
  open(): Promise<ByteSource>;
}

const LOCAL_HEADER_BYTES = 30;
const LOCAL_SIGNATURE = 0x04034b50;
const END_RECORD_BYTES = 22;
const END_SIGNATURE = 0x06054b50;
const ZIP64_END_BYTES = 76;

/** The library gives an entry only whole, so this finds where its bytes lie. */
async function openStored(zip: ByteSource, name: string, headerOffset: number, size: number): Promise<ByteSource> {
  const header = await zip.read(headerOffset, LOCAL_HEADER_BYTES);
  const view = viewOf(header);
  if (header.length < LOCAL_HEADER_BYTES || view.getUint32(0, true) !== LOCAL_SIGNATURE)
    throw damaged(`${name} does not start at byte ${headerOffset}`);
  const start = headerOffset + LOCAL_HEADER_BYTES + view.getUint16(26, true) + view.getUint16(28, true);
  return {
    name,
    size,
    read: (offset, length) => zip.read(start + offset, Math.max(0, Math.min(length, size - offset))),
  };
}

/**
 * The library looks through the last 64 KiB for a comment, which is more than most searches read in all. If the last
 * record shows that there is none, the entries' data in that tail is given as zeros, and not read.
 */
async function directoryReader(zip: ByteSource): Promise<(offset: number, length: number) => Promise<Uint8Array>> {
  const end = await zip.read(Math.max(0, zip.size - END_RECORD_BYTES), END_RECORD_BYTES);
  const view = viewOf(end);
  const isLast = end.length === END_RECORD_BYTES && view.getUint32(0, true) === END_SIGNATURE;
  const neededBytes = isLast ? view.getUint32(12, true) + ZIP64_END_BYTES + END_RECORD_BYTES : Infinity;
  return async (offset, length) => {
    if (offset + length !== zip.size || length <= neededBytes) return zip.read(offset, length);
    const tail = new Uint8Array(length);
    tail.set(await zip.read(zip.size - neededBytes, neededBytes), length - neededBytes);
    return tail;
  };
}

/** Reads a ZIP's directory. Only entries that are not compressed can be opened. */
export async function listZip(zip: ByteSource): Promise<Map<string, ZipEntry>> {
  const reader = { size: zip.size, readUint8Array: await directoryReader(zip) };
  const entries = await new ZipReader(reader as never).getEntries().catch((thrown: unknown) => {
    if (thrown instanceof PjError) throw thrown;
    throw damaged(`its ZIP directory cannot be read (${messageOf(thrown)}), so it may have been cut off`);
  });
  return new Map(
    entries.map(({ filename, offset, uncompressedSize, compressionMethod, encrypted, signature }) => {
      const open = async (): Promise<ByteSource> => {
        if (compressionMethod === 0 && !encrypted) return openStored(zip, filename, offset, uncompressedSize);
        throw new PjError("unsupported", `${filename} is compressed or encrypted; unzip it all, and open the folder`);
      };
      return [filename, { crc: signature, open }];
    }),
  );
}
