// Finds the messages of Arrow IPC data. Each is the mark 0xFFFFFFFF, the length of its metadata (int32), that metadata
// and a body. A file puts its magic before them, and a footer with their offsets after.
import { LIMITS, PjError } from "@pj/base";
import { assertValid, isDamage } from "@pj/format-kit";
import type { Schema } from "apache-arrow";
import { decodeFooter, decodeMessage, type IpcMessage } from "./metadata.js";
import { int32At, type Reading } from "./reading.js";

const MAGIC = "ARROW1";
const CONTINUATION = -1;
const MOST_PADDING_BYTES = 64;
const SCAN_BYTES = 1 << 20;

/** A message, with the offset of its body. */
export type FramedMessage = IpcMessage & { readonly byteOffset: number };

/** How to go through IPC data: by the offsets in a file's footer, or else message by message from `next`. */
export interface Layout {
  readonly schema: Schema;
  readonly byteOffsets?: readonly number[];
  readonly next: number;
  /** Set for the file format, if its footer cannot be read. */
  readonly lacksFooter?: boolean;
}

export function* readLayout(size: number): Reading<Layout> {
  if (size === 0) throw new PjError("empty-file", "it is empty");
  const head = yield [0, MOST_PADDING_BYTES + 8];
  if (hasMagic(head, 0)) {
    const footer = yield* readFooter(size);
    if (footer) return { ...footer, next: size };
  } else if (new TextDecoder().decode(head.subarray(0, 4)) === "FEA1") {
    throw new PjError("unsupported", "it is in Feather version 1; save it as version 2, which is Arrow");
  }
  // Only streams from before Arrow 0.15 start with a bare length, and no schema is 16 MiB long.
  if (!hasMagic(head, 0) && head.length >= MAGIC.length && int32At(head, 0) !== CONTINUATION && head[3] !== 0) {
    throw new PjError("unknown-format", "it is not Arrow, and in no other known format");
  }
  let start = hasMagic(head, 0) ? 8 : 0;
  while (start > 0 && start < MOST_PADDING_BYTES && int32At(head, start) === 0) start += 8;
  const first = yield* readMessage(start, size);
  assertValid(
    first?.kind === "schema",
    start > 0 ? "its end, which has its schema, is lost" : "it does not start with a schema",
  );
  return { schema: first.schema, next: first.byteOffset + first.bodyLength, lacksFooter: start > 0 };
}

function hasMagic(bytes: Uint8Array, at: number): boolean {
  return String.fromCharCode(...bytes.subarray(at, at + MAGIC.length)) === MAGIC;
}

function* readFooter(size: number): Reading<ReturnType<typeof decodeFooter> | undefined> {
  const tailOffset = size - 4 - MAGIC.length;
  if (tailOffset < 8) return undefined;
  const tail = yield [tailOffset, size - tailOffset];
  const length = int32At(tail, 0);
  if (!hasMagic(tail, 4) || length <= 0 || length > Math.min(tailOffset, LIMITS.fileMessageBytes)) return undefined;
  const metadata = yield [tailOffset - length, length];
  try {
    return decodeFooter(metadata);
  } catch (thrown) {
    if (isDamage(thrown)) return undefined;
    throw thrown;
  }
}

/** Gives `undefined` at the mark that ends a stream. */
export function* readMessage(at: number, size: number): Reading<FramedMessage | undefined> {
  const cutOff = (): PjError => new PjError("truncated", "it ends in the middle of a message");
  assertValid(at >= 0, "a message has a negative offset");
  if (at + 4 > size) throw cutOff();
  const prefix = yield [at, 8];
  // Before Arrow 0.15, the length came without a mark in front.
  const start = int32At(prefix, 0) === CONTINUATION ? at + 8 : at + 4;
  if (start > size) throw cutOff();
  const length = int32At(prefix, start - at - 4);
  if (length === 0) return undefined;
  assertValid(length > 0 && length <= LIMITS.fileMessageBytes, "a message has an impossible length");
  if (start + length > size) throw cutOff();
  const message = decodeMessage(yield [start, length]);
  if (start + length + message.bodyLength > size) throw cutOff();
  return { ...message, byteOffset: start + length };
}

/** The offset of the first whole record batch after `from`, or `size` if there is none. */
export function* findNextBatch(from: number, size: number): Reading<number> {
  for (let pieceOffset = from - (from % 8) + 8; pieceOffset < size; pieceOffset += SCAN_BYTES) {
    const piece = yield [pieceOffset, SCAN_BYTES + 16];
    for (let i = 0; i < SCAN_BYTES && i + 16 <= piece.length; i += 8) {
      // The metadata ends on a multiple of 8, with or without a mark in front, and its root table comes early.
      const at = int32At(piece, i) === CONTINUATION ? i + 4 : i;
      const [length, root] = [int32At(piece, at), int32At(piece, at + 4)];
      if ((at + 4 + length) % 8 !== 0 || length < 32 || length > SCAN_BYTES || root < 4 || root > 64) continue;
      try {
        if ((yield* readMessage(pieceOffset + i, size))?.kind === "rows") return pieceOffset + i;
      } catch (thrown) {
        if (!(thrown instanceof PjError)) throw thrown;
      }
    }
  }
  return size;
}
