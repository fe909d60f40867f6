// Picks the decoder for a page's values, and holds the plain ones.
import { messageOf, PjError } from "@pj/base";
import { assertValid, ByteCursor } from "@pj/format-kit";
import type { Encoding, SchemaElement } from "hyparquet";
import { alpDecode } from "hyparquet/src/alp.js";
import { bitsAt, readHybrid } from "./bit-packing.js";
import { type ByteStrings, readDeltas, readDeltas32, readLengthsThenBytes, readPrefixed } from "./delta.js";

/** Values in a column's physical type. Bools are 0 and 1. */
export type Stored = Uint8Array | Int32Array | BigInt64Array | Float32Array | Float64Array | ByteStrings;

const NUMBER_ARRAYS = { INT32: Int32Array, INT64: BigInt64Array, FLOAT: Float32Array, DOUBLE: Float64Array };

function numberArrayOf({ type }: SchemaElement): (typeof NUMBER_ARRAYS)[keyof typeof NUMBER_ARRAYS] | undefined {
  return NUMBER_ARRAYS[type as keyof typeof NUMBER_ARRAYS];
}

/** The size of every value, or 0 if they have none in common. */
function widthOf(element: SchemaElement): number {
  if (element.type === "FIXED_LEN_BYTE_ARRAY") return element.type_length ?? 0;
  return element.type === "INT96" ? 12 : (numberArrayOf(element)?.BYTES_PER_ELEMENT ?? 0);
}

/** Decodes the values of a page that does not use a dictionary. */
export function readValues(reader: ByteCursor, encoding: Encoding, element: SchemaElement, count: number): Stored {
  const { type } = element;
  if (encoding === "PLAIN" || count === 0) return readPlain(reader, element, count);
  if (encoding === "BYTE_STREAM_SPLIT") return readPlain(joinStreams(reader, widthOf(element), count), element, count);
  if (encoding === "RLE" && type === "BOOLEAN")
    return readHybrid(new ByteCursor(reader.take(reader.uint32())), 1, new Uint8Array(count));
  if (encoding === "DELTA_BINARY_PACKED" && type === "INT32") return readDeltas32(reader, count);
  if (encoding === "DELTA_BINARY_PACKED" && type === "INT64") return readDeltas(reader, count);
  if (encoding === "DELTA_LENGTH_BYTE_ARRAY" && type === "BYTE_ARRAY") return readLengthsThenBytes(reader, count);
  if (encoding === "DELTA_BYTE_ARRAY" && type?.endsWith("BYTE_ARRAY")) return readPrefixed(reader, count);
  if (encoding === "ALP" && (type === "FLOAT" || type === "DOUBLE")) return readAlp(reader, type, count);
  throw new PjError("unsupported", `a page of ${type} has the encoding ${encoding ?? "of a later version"}`);
}

function readPlain(reader: ByteCursor, element: SchemaElement, count: number): Stored {
  if (element.type === "BOOLEAN") {
    const packed = reader.take(Math.ceil(count / 8));
    return new Uint8Array(count).map((_, i) => bitsAt(packed, i, 1));
  }
  const width = widthOf(element);
  const NumberArray = numberArrayOf(element);
  if (NumberArray) {
    const bytes = reader.take(count * width);
    // A copy aligns the values, unless they start a buffer, as those of a decompressed page do.
    return new NumberArray((bytes.byteOffset === 0 ? bytes : new Uint8Array(bytes)).buffer as ArrayBuffer, 0, count);
  }

  const isFixed = element.type !== "BYTE_ARRAY";
  assertValid(!isFixed || width > 0, "a column has values of no length");
  assertValid(count * (width || 4) <= reader.left, "a page has fewer values than it says");
  const starts = new Int32Array(count);
  const ends = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    starts[i] = reader.skip(isFixed ? width : reader.uint32());
    ends[i] = reader.offset;
  }
  return { bytes: reader.bytes, starts, ends };
}

/** BYTE_STREAM_SPLIT has the first byte of every value, then the second of every value, and so on. */
function joinStreams(reader: ByteCursor, width: number, count: number): ByteCursor {
  const streams = reader.take(count * width);
  const joined = new Uint8Array(streams.length);
  for (let byte = 0; byte < width; byte++) {
    for (let i = 0; i < count; i++) joined[i * width + byte] = streams[byte * count + i]!;
  }
  return new ByteCursor(joined);
}

function readAlp(reader: ByteCursor, type: "FLOAT" | "DOUBLE", count: number): Stored {
  const page = new ByteCursor(new Uint8Array(reader.take(reader.left)));
  page.skip(3);
  assertValid(page.uint32() === count, "a page has another number of values than it says");
  try {
    return alpDecode({ view: page.view, offset: 0 }, count, type) as Stored;
  } catch (thrown) {
    throw new PjError("corrupt", messageOf(thrown));
  }
}
