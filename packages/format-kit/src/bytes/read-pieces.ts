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

/** Some bytes of a source, and where they start in it. They are borrowed: valid until the next piece is asked for. */
export interface Piece {
  readonly byteOffset: number;
  readonly bytes: Uint8Array;
}

/** A browser reads a file in steps of this size over twice as fast as in steps of 2 MiB, and a server answers fewer requests. */
const MOST_READ_BYTES = 8 << 20;

/** Pieces that follow each other, and are fetched in one read. */
interface Run {
  readonly byteOffset: number;
  readonly pieceCount: number;
  readonly bytes: Promise<Uint8Array>;
}

/**
 * Gives a source piece by piece, and fetches the next pieces while the caller works on the present ones. Reads start with
 * one piece and double, so a caller that stops early has fetched little in vain.
 */
export async function* readPieces(source: ByteSource, options: PieceOptions = {}): AsyncGenerator<Piece> {
  const { byteStart = 0, pieceBytes = 1 << 20, overlapBytes = 0, wantsPiece = () => true } = options;
  const byteEnd = Math.min(options.byteEnd ?? Infinity, source.size);
  const isWanted = (byteOffset: number): boolean => byteOffset < byteEnd && wantsPiece(byteOffset);
  const fetch = (from: number, mostPieces: number, spare?: Uint8Array): Run | undefined => {
    let byteOffset = from;
    while (byteOffset < byteEnd && !wantsPiece(byteOffset)) byteOffset += pieceBytes;
    if (byteOffset >= byteEnd) return undefined;
    let pieceCount = 1;
    const fits = (): boolean => pieceCount < mostPieces && (pieceCount + 1) * pieceBytes <= MOST_READ_BYTES;
    while (fits() && isWanted(byteOffset + pieceCount * pieceBytes)) pieceCount++;
    const bytes = source.read(
      byteOffset,
      Math.min(pieceCount * pieceBytes + overlapBytes, byteEnd - byteOffset),
      spare,
    );
    // A caller that stops early never awaits this read, and its failure must not count as unhandled.
    bytes.catch(() => {});
    return { byteOffset, pieceCount, bytes };
  };
  // Two arrays take turns, as fresh ones must be faulted in, and make V8 collect the whole heap after every 64 MB.
  let spare: Uint8Array | undefined;
  for (let run = fetch(byteStart, 1); run;) {
    const [{ byteOffset, pieceCount }, bytes] = [run, await run.bytes];
    run = fetch(byteOffset + pieceCount * pieceBytes, 2 * pieceCount, spare);
    spare = bytes;
    for (let start = 0; start < pieceCount * pieceBytes; start += pieceBytes)
      yield { byteOffset: byteOffset + start, bytes: bytes.subarray(start, start + pieceBytes + overlapBytes) };
  }
}
