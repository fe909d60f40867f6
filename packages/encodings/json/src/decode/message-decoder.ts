// What the decoders of the four encodings have in common.
import { ByteCursor } from "@pj/format-kit";

/** Reads whole messages in one encoding into the flat rows that it was made for. */
export interface MessageDecoder {
  /** Gives the bytes that the rows' `textStarts` point into. Throws a `PjError` for a bad message or a limit. */
  decode(payload: Uint8Array): Uint8Array;
}

/** A cursor on a message in CBOR or MessagePack, which are both big-endian. */
export function openMessage(payload: Uint8Array, encoding: string): ByteCursor {
  const input = new ByteCursor(payload, encoding);
  input.littleEndian = false;
  return input;
}

/** Reads an unsigned integer of 1, 2 or 4 bytes. */
export function readUnsigned(input: ByteCursor, byteLength: number): number {
  return byteLength === 1 ? input.uint8() : byteLength === 2 ? input.uint16() : input.uint32();
}
