// Checks Parquet's metadata before hyparquet decodes it.
import { messageOf, PjError } from "@pj/base";
import { assertValid, ByteCursor } from "@pj/format-kit";

// The types of Thrift's compact protocol that Parquet uses. In a struct, a bool is told by its type alone.
const [TRUE, FALSE, BYTE, I16, I32, I64, DOUBLE, BINARY, LIST, STRUCT] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 12];
const LONG_LIST = 15;
const DEEPEST = 32;

/**
 * Has hyparquet decode the struct at the start of `bytes`, once every length in it is known to fit: it would allocate
 * whatever a damaged one says. `decode` is given the struct's length in bytes.
 */
export function decodeThrift<T>(bytes: Uint8Array, decode: (byteLength: number) => T): T {
  const reader = new ByteCursor(bytes);
  skipValue(reader, STRUCT, 0);
  try {
    return decode(reader.offset);
  } catch (thrown) {
    throw new PjError("corrupt", `its metadata cannot be decoded (${messageOf(thrown)})`);
  }
}

function skipValue(reader: ByteCursor, type: number, depth: number): void {
  assertValid(depth < DEEPEST, "its metadata is nested too deeply");
  if (type === STRUCT) {
    for (let header = reader.uint8(); (header & 0x0f) !== 0; header = reader.uint8()) {
      if (header >> 4 === 0) reader.varint();
      const member = header & 0x0f;
      if (member !== TRUE && member !== FALSE) skipValue(reader, member, depth + 1);
    }
  } else if (type === LIST) {
    const header = reader.uint8();
    const length = header >> 4 === LONG_LIST ? reader.varint() : header >> 4;
    for (let i = 0; i < length; i++) skipValue(reader, header & 0x0f, depth + 1);
  } else if (type === I16 || type === I32 || type === I64) reader.varint();
  else if (type === BINARY) reader.skip(reader.varint());
  else if (type === DOUBLE) reader.skip(8);
  else {
    assertValid(type === TRUE || type === FALSE || type === BYTE, "its metadata has a value of no known type");
    reader.skip(1);
  }
}
