import type { ReportView } from "@pj/base";
import { uniqueNames } from "@pj/format-kit";
import { TextCache, type TextWindow } from "@pj/format-kit/internal/text";
import type { Layout } from "./find-layout.js";
import type { SampleRow } from "./sample-rows.js";

function entryOf(row: SampleRow, delimiter: string, line: string): [string, string] {
  const cells = row.cells.filter(Boolean);
  const isPair = delimiter !== " " && cells.length === 2 && !/[:=]./.test(cells[0]!);
  if (isPair) return [cells[0]!.replace(/[:=]$/, ""), cells[1]!];
  const text = (cells.length === 1 ? cells[0]! : line.trim()).replace(/^[#%/]+\s*/, "");
  const pair = /^([^:=]{0,59}[^:=\d])(?::\s|=|:(?!\/))(.+)$/s.exec(text);
  return pair ? [pair[1]!.trim(), pair[2]!.trim()] : ["note", text];
}

/** The notes above a header as keys and values. One such as `gain: 4` has its own key; the others are `note`. */
export function readNotes({ notes, delimiter }: Layout, window: TextWindow): [string, string][] {
  const texts = new TextCache();
  const entries = notes
    .map((row) => entryOf(row, delimiter, texts.text(window.bytes, row.start, Math.min(row.end, window.end))))
    .filter(([, value]) => /[\p{L}\d]/u.test(value));
  const silent: Pick<ReportView, "warn"> = { warn: () => {} };
  const keys = uniqueNames(
    entries.map(([key]) => key),
    silent,
  );
  return entries.map(([, value], i) => [keys[i]!, value]);
}
