// Tells the messages of a log from damage.
import { HEADER_BYTES } from "./message-format.js";

/** The longest message, and the header after it. */
export const LOOK_AHEAD_BYTES: number = 255 + HEADER_BYTES;

/** Whether a header starts at `at`, as far as there are bytes. */
export function isHeader(bytes: Uint8Array, at: number): boolean {
  if (at + 1 < bytes.length) return bytes[at] === 0xa3 && bytes[at + 1] === 0x95;
  return at === bytes.length || bytes[at] === 0xa3;
}

/**
 * Where the message at `at` ends, or 0 if none is there. One is believed only if a header follows it, since damage that
 * starts inside a message nearly always takes the next header too.
 */
export function endOfMessage(bytes: Uint8Array, at: number, lengths: Uint8Array): number {
  if (at + HEADER_BYTES > bytes.length || bytes[at] !== 0xa3 || bytes[at + 1] !== 0x95) return 0;
  const end = at + lengths[bytes[at + 2]!]!;
  return end > at && isHeader(bytes, end) ? end : 0;
}
