// Reads a text file line by line, for formats in which a string for each line is quick enough.
import { type ByteSource, type LoadOptions, OK, type Result, type SourceView } from "@pj/base";
import { failureOf } from "../errors.js";
import { TextCache } from "./text-cache.js";
import { TextWindow } from "./text-window.js";
import { warnOfBadText } from "./to-utf8.js";

const LINE_FEED = 10;
const RETURN = 13;

/**
 * Hands `take` each line that is not empty, without its line end, and reports progress. `isWhole` is false for a last line
 * with no line end, which may have been cut off. A `PjError` that `take` throws ends the reading as a failure.
 */
export async function readLines(
  source: ByteSource,
  view: SourceView,
  options: Pick<LoadOptions, "textEncoding">,
  take: (line: string, isWhole: boolean) => void,
): Promise<Result> {
  const opened = await TextWindow.open(source, options.textEncoding);
  if (!opened.ok) return opened;
  const [window, texts] = [opened.value, new TextCache()];
  for (;;) {
    const { bytes, end, isLast } = window;
    let start = 0;
    try {
      // The window puts a line feed at `end`, which ends the file's last line.
      for (let at = 0; at < end + Number(isLast); at++) {
        if (bytes[at] !== LINE_FEED && bytes[at] !== RETURN) continue;
        if (at > start) take(texts.text(bytes, start, at), at < end);
        start = at + 1;
      }
    } catch (thrown) {
      return failureOf(thrown);
    }
    view.progress(isLast ? source.size : window.byteOffsetOf(start), source.size);
    if (isLast) break;
    const advanced = await window.advance(start);
    if (!advanced.ok) return advanced;
  }
  warnOfBadText(view, window.replacedCount + texts.replacedCount);
  return OK;
}
