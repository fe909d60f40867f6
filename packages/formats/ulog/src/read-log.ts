// Reads a ULog file, section by section and piece by piece.
import { type ByteSource, DEFAULT_ARRAY_LIMIT, type LoadOptions, OK, type Result, type SourceView } from "@pj/base";
import { failureOf, readPieces } from "@pj/format-kit";
import { readFileHeader } from "./file-header.js";
import { LOOK_AHEAD_BYTES } from "./framing.js";
import { LogContents } from "./log-contents.js";
import { SectionScanner } from "./section-scanner.js";

/** Reads a log. It holds two pieces and their columns at a time, whatever the size of the file or its count of topics. */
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

  for (const [i, byteEnd] of sectionBounds.slice(1).entries()) {
    const byteStart = sectionBounds[i]!;
    const scanner = new SectionScanner(contents, view, byteStart);
    for await (const piece of readPieces(source, { byteStart, byteEnd, pieceBytes, overlapBytes: LOOK_AHEAD_BYTES })) {
      try {
        scanner.scan(piece, pieceBytes);
        contents.flush(piece.bytes);
      } catch (thrown) {
        // A limit, or a refusal by the host. The loops throw these, and so pay for no check on each record.
        return failureOf(thrown);
      }
      view.progress(Math.min(piece.byteOffset + pieceBytes, byteEnd), source.size);
    }
    scanner.finish(byteEnd, byteEnd === source.size);
  }
  contents.metadata.finish();
  return OK;
}
