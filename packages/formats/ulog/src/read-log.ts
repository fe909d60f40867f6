// Reads a ULog file, section by section and piece by piece.
import { type ByteSource, DEFAULT_ARRAY_LIMIT, type LoadOptions, OK, type Result, type SourceView } from "@pj/base";
import { failureOf, readPieces } from "@pj/format-kit";
import { readFileHeader } from "./file-header.js";
import { LOOK_AHEAD_BYTES } from "./framing.js";
import { LogContents } from "./log-contents.js";
import { type IndexedPiece, type PieceIndex, planPieces } from "./piece-index.js";
import { SectionScanner } from "./section-scanner.js";

/** Takes the spans of the piece that has just been scanned. A section's last piece gives the next section its clock. */
function indexOf(
  { subscriptions: { topics }, clock }: LogContents,
  scanner: SectionScanner,
  isLast: boolean,
): IndexedPiece {
  const spans = new Map(topics.flatMap(({ name, span }) => (span ? [[name, span]] : [])));
  const maySkip = scanner.wasPlain && !isLast && !topics.some(({ span, wraps }) => span && wraps);
  for (const topic of topics) topic.span = undefined;
  return { spans, after: maySkip ? { byteOffset: scanner.byteOffset, clock: clock.state } : undefined };
}

/** Reads a log. It holds a few pieces, and the columns of one, at a time, whatever the size of the file or its count of topics. */
export async function readLog(
  source: ByteSource,
  view: SourceView,
  options: LoadOptions,
  pieceBytes: number = 2 << 20,
): Promise<Result> {
  const header = await readFileHeader(source, view);
  if (!header.ok) return header;
  const { startUs, sectionBounds } = header.value;
  const mostPieceBytes = Math.min(source.size, pieceBytes + LOOK_AHEAD_BYTES);
  const contents = new LogContents(view, options.arrayLimit ?? DEFAULT_ARRAY_LIMIT, startUs, mostPieceBytes);
  const { notes } = view.deferral ?? {};
  const known = notes?.get(source.name) as PieceIndex | undefined;
  const [index, plan] = [known ?? (new Map() as PieceIndex), known && planPieces(known, view)];
  contents.isIndexing = notes !== undefined && !known;

  for (const [i, byteEnd] of sectionBounds.slice(1).entries()) {
    const byteStart = sectionBounds[i]!;
    const scanner = new SectionScanner(contents, view, byteStart);
    const wantsPiece = plan && ((byteOffset: number) => plan.has(byteOffset));
    const pieces = readPieces(source, { byteStart, byteEnd, pieceBytes, overlapBytes: LOOK_AHEAD_BYTES, wantsPiece });
    for await (const piece of pieces) {
      if (plan) {
        const before = piece.byteOffset > byteStart ? index.get(piece.byteOffset - pieceBytes)!.after : undefined;
        if (before) [scanner.byteOffset, contents.clock.state] = [before.byteOffset, before.clock];
        contents.muteAllBut(plan.get(piece.byteOffset)!, index.get(piece.byteOffset)!.after !== undefined);
      }
      try {
        scanner.scan(piece, pieceBytes);
        contents.flush(piece.bytes);
      } catch (thrown) {
        // A limit, or a refusal by the host. The loops throw these, and so pay for no check on each record.
        return failureOf(thrown);
      }
      if (contents.isIndexing)
        index.set(piece.byteOffset, indexOf(contents, scanner, piece.byteOffset + pieceBytes >= byteEnd));
      view.progress(Math.min(piece.byteOffset + pieceBytes, byteEnd), source.size);
    }
    scanner.finish(byteEnd, byteEnd === source.size);
  }
  if (contents.isIndexing) notes!.set(source.name, index);
  contents.metadata.finish();
  return OK;
}
