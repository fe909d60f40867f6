// What the readers of text logs share: the frames' way to their topics, and counting the lines that give none.
import { type ByteSource, fail, type LoadOptions, OK, type Result, type SourceView } from "@pj/base";
import { failureOf, readLineBytes } from "@pj/format-kit";

/** What a line has turned out to be. `signalless` is a remote frame or an error frame, and `other` no frame of CAN. */
export type LineKind = "frame" | "signalless" | "other" | "note" | "damaged";

/** Reads the lines of one format. */
export interface LineReader {
  /** The line is `bytes[start..end)`. One that is not whole ends the file, and may have been cut off. */
  take(bytes: Uint8Array, start: number, end: number, isWhole: boolean): LineKind;
  finish(): void;
}

/** Hands each line to a reader. `format` names the format in messages. */
export async function readFrameLines(
  source: ByteSource,
  view: SourceView,
  options: LoadOptions,
  format: string,
  reader: LineReader,
): Promise<Result> {
  const counts: Record<LineKind, number> = { frame: 0, signalless: 0, other: 0, note: 0, damaged: 0 };
  let firstDamaged = "";
  const read = await readLineBytes(source, view, options, (bytes, start, end, isWhole) => {
    const kind = reader.take(bytes, start, end, isWhole);
    if (kind === "frame") counts.frame++;
    else if (kind !== "damaged") counts[kind]++;
    else if (!isWhole) view.warn("truncated", "the file ends inside a line; all before it was read");
    else if (counts.damaged++ === 0)
      firstDamaged = new TextDecoder().decode(bytes.subarray(start, Math.min(end, start + 60)));
  });
  if (!read.ok) return read;
  const example = `the first starts ${JSON.stringify(firstDamaged)}`;
  if (counts.damaged > 0 && counts.frame + counts.signalless === 0)
    return fail("corrupt", `not readable as ${format}: no line is a frame; ${example}`);
  if (counts.damaged > 0) view.warn("corrupt", `lines that are no frame are left out; ${example}`, counts.damaged);
  if (counts.signalless > 0)
    view.warn("unsupported", "remote frames and error frames hold no data, and are left out", counts.signalless);
  if (counts.other > 0)
    view.warn("unsupported", "frames of other buses than CAN and CAN FD are left out", counts.other);
  try {
    reader.finish();
    return OK;
  } catch (thrown) {
    return failureOf(thrown);
  }
}
