// Reads a source from start to end in bounded memory.
import type { ByteSource } from "@pj/base";

/** Which bytes {@link readPieces} gives, and how it cuts them. */
export interface PieceOptions {
  /** Default: 0. */
  readonly byteStart?: number;
  /** Exclusive. Default: the end of the source. */
  readonly byteEnd?: number;
  /** From the start of one piece to the start of the next. Default: 1 MiB. */
  readonly pieceBytes?: number;
  /** How far a piece runs on into the next, so that a record which starts in it lies wholly in it. Default: 0. */
  readonly overlapBytes?: number;
  /** Picks pieces by where they start. Default: all. */
  readonly wantsPiece?: ((byteOffset: number) => boolean) | undefined;
}

/** Some bytes of a source, and where they start in it. */
export interface Piece {
  readonly byteOffset: number;
  readonly bytes: Uint8Array;
}

/** Gives a source piece by piece, and fetches the next piece while the caller works on the present one. */
export async function* readPieces(source: ByteSource, options: PieceOptions = {}): AsyncGenerator<Piece> {
  const { byteStart = 0, pieceBytes = 1 << 20, overlapBytes = 0, wantsPiece } = options;
  const byteEnd = Math.min(options.byteEnd ?? Infinity, source.size);
  const fetch = (byteOffset: number): Promise<Uint8Array> | undefined => {
    if (byteOffset >= byteEnd) return undefined;
    const pending = source.read(byteOffset, Math.min(pieceBytes + overlapBytes, byteEnd - byteOffset));
    // A caller that stops early never awaits this read, and its failure must not count as unhandled.
    pending.catch(() => {});
    return pending;
  };
  const firstFrom = (byteOffset: number): number => {
    while (byteOffset < byteEnd && wantsPiece?.(byteOffset) === false) byteOffset += pieceBytes;
    return byteOffset;
  };
  for (let next = firstFrom(byteStart), pending = fetch(next); pending;) {
    const piece = { byteOffset: next, bytes: await pending };
    pending = fetch((next = firstFrom(next + pieceBytes)));
    yield piece;
  }
}
