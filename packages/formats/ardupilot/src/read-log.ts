// Reads a DataFlash log piece by piece, and finds its way back to the messages after damage.
import { type ByteSource, fail, type LoadOptions, OK, type Result, type SourceView } from "@pj/base";
import { failureOf, type Piece, readPieces } from "@pj/format-kit";
import { findPadding } from "./find-padding.js";
import { endOfMessage, isHeader, LOOK_AHEAD_BYTES } from "./framing.js";
import { LogContents } from "./log-contents.js";
import { HEADER_BYTES } from "./message-format.js";

class Scanner {
  readonly #contents: LogContents;
  readonly #view: SourceView;
  readonly #size: number;
  readonly #paddingStart: number;
  /** Where in the file the next message, or the search for one, starts. */
  #byteOffset = 0;
  #damage: { readonly byteOffset: number; readonly isCutMessage: boolean } | undefined;

  constructor(contents: LogContents, view: SourceView, size: number, paddingStart: number) {
    this.#contents = contents;
    this.#view = view;
    this.#size = size;
    this.#paddingStart = paddingStart;
  }

  /** Reads the messages that start in the first `ownBytes` of a piece. */
  scan({ bytes, byteOffset }: Piece, ownBytes: number): void {
    const contents = this.#contents;
    const { lengths } = contents.definitions;
    const ownEnd = Math.min(ownBytes, this.#paddingStart - byteOffset);
    let at = this.#byteOffset - byteOffset;
    contents.usePiece(bytes);
    while (at < ownEnd) {
      const end = endOfMessage(bytes, at, lengths) || this.#endOfLastMessage(bytes, at, byteOffset);
      if (end === 0) {
        at++;
        continue;
      }
      if (this.#damage) this.#warnSkipped(byteOffset + at);
      contents.add(at, end);
      at = end;
    }
    contents.flush();
    this.#byteOffset = byteOffset + at;
  }

  /** Reports damage that lasts to the end. */
  finish(): void {
    if (!this.#damage?.isCutMessage) return this.#warnSkipped(this.#paddingStart);
    const message = `the file ends inside the message at byte ${this.#damage.byteOffset}; all before it was read`;
    this.#view.warn("truncated", message);
  }

  /** The end of a message that only padding follows. If there is none at `at`, it notes the damage and gives 0. */
  #endOfLastMessage(bytes: Uint8Array, at: number, pieceOffset: number): number {
    const length = at + HEADER_BYTES > bytes.length ? Infinity : this.#contents.definitions.lengths[bytes[at + 2]!]!;
    const byteEnd = isHeader(bytes, at) ? pieceOffset + at + length : 0;
    if (length > 0 && byteEnd >= this.#paddingStart && byteEnd <= this.#size && !this.#damage) return at + length;
    this.#damage ??= { byteOffset: pieceOffset + at, isCutMessage: byteEnd > this.#size };
    return 0;
  }

  #warnSkipped(byteEnd: number): void {
    if (!this.#damage) return;
    const start = this.#damage.byteOffset;
    this.#view.warn("corrupt", `the log is damaged at byte ${start}; ${byteEnd - start} bytes were skipped`);
    this.#damage = undefined;
  }
}

/** Reads a log. It holds two pieces and their columns at a time, whatever the size of the file. */
export async function readLog(
  source: ByteSource,
  view: SourceView,
  options: LoadOptions,
  pieceBytes: number = 2 << 20,
): Promise<Result> {
  const contents = new LogContents(view, options, Math.min(source.size, pieceBytes + LOOK_AHEAD_BYTES));
  const scanner = new Scanner(contents, view, source.size, await findPadding(source));
  try {
    for await (const piece of readPieces(source, { pieceBytes, overlapBytes: LOOK_AHEAD_BYTES })) {
      if (piece.byteOffset === 0) contents.preview(piece.bytes);
      scanner.scan(piece, pieceBytes);
      view.progress(Math.min(piece.byteOffset + pieceBytes, source.size), source.size);
    }
  } catch (thrown) {
    return failureOf(thrown);
  }
  if (!contents.definitions.formats.some(Boolean))
    return fail("corrupt", "not readable as a DataFlash log: the FMT messages at its start are missing");
  scanner.finish();
  return OK;
}
